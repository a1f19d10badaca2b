"""Each `case_...` is given a box, and must do the same to it compiled as interpreted."""

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from sample.parts.things import Box, Labelled, Plain, Tracked, Wider


def case_more_instances_than_are_kept_spare(box: Box) -> list[Plain]:
    plains: list[Plain] = []
    for size in range(0, 140, 7):
        plains = [Plain(box) for _plain in range(size)]
    return plains[:3]


def case_overridden_methods(box: Box) -> list[object]:
    seen: list[object] = []
    for _again in range(3):
        for plain in [Plain(box), Wider(box, Box(5)), Tracked(box)]:
            seen.append(plain.worth())
            seen.append(plain.label() if isinstance(plain, Labelled) else plain)
    return seen


def case_a_cycle_is_collected(box: Box) -> Box:
    first, second = Box(2), Box(3)
    first.next, second.next = second, first
    return box


def case_lists_of_every_size(box: Box) -> list[object]:
    seen: list[object] = []
    for size in range(0, 200, 9):
        grown: list[Box] = []
        for _item in range(size):
            grown.append(box)
        seen.append(len([[each, box] for each in grown]))
        seen.append(grown[-2:])
    return seen


def case_lists_that_python_resizes(box: Box) -> list[object]:
    emptied, longer, shorter, ordered = [box], [box], [box, box], [3, 1, 2]
    emptied.clear()
    emptied.append(box)
    longer.extend([box] * 40)
    shorter.pop()
    ordered.sort()
    return [emptied, len(longer), shorter, ordered]


def case_an_error_in_a_half_filled_list(box: Box) -> list[Box]:
    boxes = [box, box]
    return [boxes[place] for place in [0, 1, 2, 0]]


def case_immortal_objects(box: Box) -> list[object]:
    constants: list[object] = [None, True, 1, "", ()]
    for _again in range(500):
        constants = [constant for constant in constants]
    return constants


def case_vecs_of_numbers(box: Box) -> list[object]:
    seen: list[object] = []
    for size in range(0, 140, 3):
        numbers, shares = vec[i64](), vec[float]()
        for number in range(i64(size)):
            numbers = append(numbers, number)
            shares = append(shares, float(number - 9) / 4)
        seen += [numbers[1:], numbers[-3:], numbers[2:900], numbers[5:2], shares[1:4], extend(numbers[:2], [7, 8])]
        seen += [vec[i64]([7] * size), vec[float]([0.5] * size)]
    return seen


def case_nested_vecs(box: Box) -> list[object]:
    rows = vec[vec[i64]]([vec[i64]([1, 2]), vec[i64](), vec[i64]([3] * 100)])
    first = rows[0]
    rows[0] = rows[2]
    return [first, rows, vec[Box]([box, box])]


def case_an_index_out_of_range(box: Box) -> i64:
    return vec[i64]([1, 2])[box.value + 1]


def case_texts(box: Box) -> list[bool]:
    texts = ["", "door", "DOOR".lower(), "doom", "doors", "dóor", "DÓOR".lower(), "dôor", "doőr", "doőR".lower()]
    texts += ["潤牯ab", "潤牯cd"]  # in memory, these begin with the bytes of "door"
    return [text == other for text in texts for other in texts] + [text == "door" for text in texts]


def case_whole_numbers(box: Box) -> list[int]:
    wholes = [int(number) for number in vec[float]([0.9, -0.9, 2.5, -2.5, 1e15, -1e15, 5e18, -1e30])]
    return wholes + [whole for whole in wholes if whole < wholes[2]]
