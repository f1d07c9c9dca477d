"""The dates of one table, in ISO 8601."""

import re
from collections.abc import Collection
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

_NUMERIC = re.compile(r"(\d{1,2})([./-])(\d{1,2})\2(\d{4}|\d\d)(?:,? +(.*))?")
_SHORT_ISO = re.compile(r"[23]\d-\d\d-[0-3]\d(?!\d)")
_SERIAL = re.compile(r"[3-7]\d{4}(?:[.,]\d+)?")
_SPREADSHEET_ZERO = datetime(1899, 12, 30)


def is_day_first(cells: Collection[str]) -> bool | None:
    """Whether 01/02/2026 is in February, if another date of the table shows it."""
    found = (each for cell in cells if (each := _NUMERIC.fullmatch(cell)))
    orders = {int(each[1]) > 12 for each in found if (int(each[1]) > 12) != (int(each[3]) > 12)}
    return orders.pop() if len(orders) == 1 else None


def iso_date(cell: str, day_first: bool | None) -> str:
    """With its time, if it has one. Raises ValueError with the cause."""
    if _SHORT_ISO.match(cell):
        raise ValueError(f'in the date "{cell}", the first or the last number may be the year')
    try:
        moment = _moment(cell, day_first)
    except (ValueError, OverflowError):
        raise ValueError(f'"{cell}" cannot be read as a date') from None
    if moment is None:
        raise ValueError(f'in the date "{cell}", either number may be the month')
    moment = moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment
    # A spreadsheet writes midnight for a day with no time.
    return moment.isoformat().removesuffix("T00:00:00")


def _moment(cell: str, day_first: bool | None) -> datetime | None:
    if numeric := _NUMERIC.fullmatch(cell):
        first, second, year = int(numeric[1]), int(numeric[3]), int(numeric[4])
        is_plain = numeric[2] == "." or first == second or first > 12
        if day_first is None and not is_plain and second <= 12:
            return None
        day, month = (first, second) if is_plain or day_first else (second, first)
        start = date(year + 2000 * (year < 100), month, day).isoformat()
        return _parsed(f"{start} {numeric[5]}" if numeric[5] else start)
    if _SERIAL.fullmatch(cell):
        return _SPREADSHEET_ZERO + timedelta(seconds=round(float(cell.replace(",", ".")) * 86400))
    return _parsed(cell.replace("/", "-"))


@lru_cache(maxsize=1024)
def _parsed(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        from dateutil.parser import parse

        # The parser takes what a date lacks from the default.
        moment, other = (parse(text, default=datetime(year, year % 10, year % 10)) for year in (2001, 2003))
        if moment != other:
            raise
        return moment
