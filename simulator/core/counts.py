"""Sums and comparisons that a `vec` lacks, or is slow at once compiled."""

from librt.vecs import vec
from mypy_extensions import i64


def sum_of(counts: vec[i64]) -> i64:
    total: i64 = 0
    for count in counts:
        total += count
    return total


def count_of(numbers: vec[i64], wanted: i64) -> i64:
    count: i64 = 0
    for number in numbers:
        if number == wanted:
            count += 1
    return count


def same_numbers(first: vec[i64], second: vec[i64]) -> bool:
    if len(first) != len(second):
        return False
    for place in range(len(first)):
        if first[place] != second[place]:
            return False
    return True
