"""Which of an article's records count."""

from collections.abc import Sequence

BEFORE_ALL = -1  # in the place of a sequence number, which a record of version 1 lacks


def are_latest(moments: Sequence[tuple[str, int]]) -> list[bool]:
    """For each ISO date with its record's sequence number, whether none is surely later.

    What has no date, or only the day of another's time, may be the last. So a failure is never hidden by a
    pass that merely stands below it in a file.
    """
    last = max(date for date, _ in moments)
    numbers = sorted(sequence for _, sequence in moments if sequence > 0)
    # With more records below it than its number allows for, it was made on a branch that lacked some.
    informed = {number for number in numbers if numbers.index(number) < number}
    of_last_day = {sequence for date, sequence in moments if last.startswith(date)}
    lowest = max(informed & of_last_day, default=BEFORE_ALL)
    return [last.startswith(date) and (not sequence or sequence >= lowest) for date, sequence in moments]


def next_sequence(rivals: Sequence[int]) -> int:
    """For a record that is to replace those with these numbers. After a merge, they outnumber the highest."""
    numbers = [each for each in rivals if each > 0]
    return max([len(numbers), *numbers]) + 1
