"""Lines that no hazard makes mypyc write, but which must still count against a variable."""

import pytest

from simulator.native.borrowing import borrowed

FUNCTION = """char CPyDef_read(PyObject *cpy_r_owner) {{
    cpy_r_box = ((OwnerObject *)cpy_r_owner)->_box;
    CPy_INCREF(cpy_r_box);
    {}
    CPy_DECREF(cpy_r_box);
    return 1;
}}
"""


def test_counting_goes_where_the_line_only_looks():
    [code] = borrowed([FUNCTION.format("cpy_r_value = ((BoxObject *)cpy_r_box)->_value;")])
    assert "REF" not in code


@pytest.mark.parametrize(
    "line",
    [
        "cpy_r_box = PyList_New(0);",
        "if (unlikely(cpy_r_flag)) cpy_r_box = PyList_New(0);",
        "cpy_r_done = CPyDef_read(&cpy_r_box);",
        "cpy_r_pair.f0 = cpy_r_box;",
        "cpy_r_shorter = (VecI64) { 0, cpy_r_box.items };",
    ],
)
def test_counting_stays_where_the_line_may_set_the_variable_or_take_its_reference(line):
    assert borrowed([FUNCTION.format(line)]) == [FUNCTION.format(line)]
