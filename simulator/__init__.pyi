# The public names, one to a line. None may share its name with a subpackage, which would replace it once imported.

from .errors import IllegalChoiceError as IllegalChoiceError
from .errors import InputError as InputError
from .errors import PlayError as PlayError
