"""Code for mypyc to compile. A function named `safe_...` needs no reference counting. One named `risky_...` does."""

from collections.abc import Callable, Iterable, Iterator

from librt.vecs import append, extend, remove, vec
from mypy_extensions import i64
from owners import Box, Holder, Owner, Plain, replace_box, row


def safe_attributes(owner: Owner) -> i64:
    box, plain, numbers = owner.box, owner.plain, owner.row
    return _value(box) + _value(plain.box) + numbers[0]


def safe_loops(owner: Owner) -> i64:
    total: i64 = 0
    for box in owner.boxes:
        total += _value(box)
    for box in owner.fixed:
        total += _value(box)
    for numbers in owner.rows:
        total += numbers[0]
    return total


def safe_indexes(owner: Owner) -> i64:
    small: i64 = 1
    return _value(owner.boxes[0]) + _value(owner.boxes[small]) + _value(owner.boxes[int(small)])


def safe_choice(owner: Owner) -> i64:
    box = owner.maybe
    if box is None:
        box = owner.other
    return _value(box)


def safe_error(owner: Owner) -> i64:
    box = owner.box
    return _value(owner.boxes[9]) + _value(box)


def _value(box: Box) -> i64:
    return box.value


# What is read is then replaced.


def risky_attribute(owner: Owner) -> i64:
    box = owner.box
    owner.box = Box(0)
    return box.value


def risky_vec_attribute(owner: Owner) -> i64:
    numbers = owner.row
    owner.row = append(owner.row, 0)
    return numbers[0]


def risky_tuple_attribute(owner: Owner) -> i64:
    box = owner.pair[0]
    owner.pair = Box(0), Box(0)
    return box.value


def risky_parent(owner: Owner) -> i64:
    box = owner.plain.box
    owner.plain = Plain(Box(0))
    return box.value


def risky_chosen_parent(owner: Owner) -> i64:
    plain = owner.plain if owner.box.value else Plain(owner.box)
    box = plain.box
    owner.plain = Plain(Box(0))
    return box.value


def risky_whole_list(owner: Owner) -> i64:
    box = owner.boxes[0]
    owner.boxes = _nothing()
    return box.value


def _nothing() -> list[Box]:
    return []


def risky_callee(owner: Owner) -> i64:
    box = owner.box
    _have_replaced(owner)
    return box.value


def _have_replaced(owner: Owner) -> None:
    _pass_on(owner)


def _pass_on(owner: Owner) -> None:
    replace_box(owner)


def risky_setter(owner: Owner) -> i64:
    box = owner.box
    owner.front = Box(0)
    return box.value


def risky_trait(owner: Owner) -> i64:
    box = owner.held
    _replace_held(owner)
    return box.value


def _replace_held(holder: Holder) -> None:
    holder.held = Box(0)


class Visitor:
    def visit(self, owner: Owner) -> None:
        pass


class Thief(Visitor):
    def visit(self, owner: Owner) -> None:
        replace_box(owner)


def risky_override(owner: Owner) -> i64:
    return _visited(owner, Thief())


def _visited(owner: Owner, visitor: Visitor) -> i64:
    box = owner.box
    visitor.visit(owner)
    return box.value


def risky_callback(owner: Owner) -> i64:
    return _called_back(owner, replace_box)


def _called_back(owner: Owner, callback: Callable[[Owner], None]) -> i64:
    box = owner.box
    callback(owner)
    return box.value


def risky_list_item(owner: Owner) -> i64:
    box = owner.boxes[0]
    owner.boxes[0] = Box(0)
    return box.value


def risky_list_pop(owner: Owner) -> i64:
    box = owner.boxes[1]
    owner.boxes.pop()
    return box.value


def risky_list_remove(owner: Owner) -> i64:
    box = owner.boxes[0]
    owner.boxes.remove(owner.boxes[0])
    return box.value


def risky_list_clear(owner: Owner) -> i64:
    box = owner.boxes[0]
    owner.boxes.clear()
    return box.value


def risky_dict_item(owner: Owner) -> i64:
    box = owner.named["key"]
    owner.named["key"] = Box(0)
    return box.value


def risky_nested_item(owner: Owner) -> i64:
    numbers = owner.rows[0]
    owner.rows[0] = owner.row
    return numbers[0]


def risky_packed_item(owner: Owner) -> i64:
    box = owner.packed[0]
    owner.packed[0] = Box(0)
    return box.value


def risky_packed_remove(owner: Owner) -> i64:
    box = owner.packed[0]
    remove(owner.packed, owner.packed[0])
    return box.value


def risky_shared_append(owner: Owner) -> i64:
    shorter = vec[vec[i64]](capacity=2)
    return _appended_to_shorter(shorter, append(shorter, row(1)), owner.row)


def _appended_to_shorter(shorter: vec[vec[i64]], longer: vec[vec[i64]], numbers: vec[i64]) -> i64:
    first = longer[0]
    append(shorter, numbers)
    return first[0]


def risky_argument(owner: Owner) -> i64:
    return _reassigned(owner.box, True) + _reassigned(owner.box, False)


def _reassigned(box: Box, anew: bool) -> i64:
    if anew:
        box = Box(20)
    return box.value


def risky_new_parent(owner: Owner) -> i64:
    box = Plain(Box(20)).box
    return box.value


# What is read is then given away.


def risky_return(owner: Owner) -> Box:
    return owner.box


def risky_copy(owner: Owner) -> Box:
    box = owner.box
    copy = box
    return copy if copy.value else box


def risky_original(owner: Owner) -> Box:
    box = owner.box
    copy = box if box.value else owner.other
    box.value += copy.value
    return box


def risky_store(owner: Owner) -> None:
    owner.other = owner.box


def risky_list_store(owner: Owner) -> None:
    owner.boxes[0] = owner.box


def risky_tuple(owner: Owner) -> tuple[Box, Box]:
    return owner.box, owner.other


def risky_display(owner: Owner) -> list[Box]:
    return [owner.box, owner.other]


def risky_comprehension(owner: Owner) -> list[Box]:
    return [box for box in owner.fixed]


def risky_vec_append(owner: Owner) -> i64:
    return append(owner.row, 20)[100]


def risky_vec_box(owner: Owner) -> object:
    return owner.row


# The replacing is done by code that the C does not name.


def _replacing(owner: Owner) -> Iterator[i64]:
    replace_box(owner)
    yield 0


def risky_generator_listed(owner: Owner) -> i64:
    return _listed(owner, _replacing(owner))


def _listed(owner: Owner, numbers: Iterable[i64]) -> i64:
    box = owner.box
    return len(list(numbers)) + box.value


def risky_generator_extending(owner: Owner) -> i64:
    return _extending(owner, [], _replacing(owner))


def _extending(owner: Owner, found: list[i64], numbers: Iterable[i64]) -> i64:
    box = owner.box
    found.extend(numbers)
    return box.value


def risky_generator_added(owner: Owner) -> i64:
    return _added(owner, [], _replacing(owner))


def _added(owner: Owner, found: list[i64], numbers: Iterable[i64]) -> i64:
    box = owner.box
    found += numbers
    return box.value


def risky_generator_in_vec(owner: Owner) -> i64:
    return _in_vec(owner, _replacing(owner))


def _in_vec(owner: Owner, numbers: Iterable[i64]) -> i64:
    box = owner.box
    return len(extend(vec[i64](), numbers)) + box.value


class Parting:
    def __init__(self, owner: Owner) -> None:
        self.owner = owner

    def __del__(self) -> None:
        self.owner.late = Box(0)


def risky_finalizer(owner: Owner) -> i64:
    box = owner.late
    Parting(owner)
    return box.value


class Meddling:
    def __init__(self, owner: Owner) -> None:
        self.owner = owner

    def __eq__(self, other: object) -> bool:
        self.owner.later = Box(0)
        return False

    def __hash__(self) -> int:
        return 0


def risky_comparison(owner: Owner) -> i64:
    return _compared(owner, Meddling(owner))


def _compared(owner: Owner, sought: object) -> i64:
    box = owner.later
    return 0 if sought in owner.boxes else box.value


# The shortcuts' own paths, on both sides of their limits.


def risky_spares(owner: Owner) -> i64:
    total: i64 = 0
    for size in range(0, 140, 3):
        plains = [Plain(owner.box) for _plain in range(size)]
        lists = [[owner.box] for _list in plains]
        numbers = vec[i64]()
        for number in range(size):
            numbers = append(numbers, number)
        total += len(lists)
        for part in numbers[1:], numbers[-3:], numbers[2:900], numbers[5:2]:
            for item in part:
                total += item
    return total


def risky_texts(owner: Owner) -> list[bool]:
    texts = ["", "door", "DOOR".lower(), "doom", "doors", "dóor", "DÓOR".lower(), "dôor"]
    return [text == other for text in texts for other in texts] + [text == "door" for text in texts]


def risky_whole_numbers(owner: Owner) -> list[int]:
    return [int(number) for number in vec[float]([0.9, -0.9, 2.5, -2.5, 1e15, -1e15, 5e18, -1e30])]
