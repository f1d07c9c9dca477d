"""Which of an article's records count."""

from collections.abc import Sequence


def are_latest(moments: Sequence[tuple[str, int]]) -> list[bool]:
    """For each ISO date with its record's sequence number, whether none is surely later.

    What has no date, or only the day of another's time, may be the last. So a failure is never hidden by a
    pass that merely stands below it in a file.
    """
    last = max(date for date, _ in moments)
    highest = max(sequence for date, sequence in moments if last.startswith(date))
    return [last.startswith(date) and sequence in (0, highest) for date, sequence in moments]
