"""Finds a table's header and guesses what each column holds."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from reqlint.exchange.cells import field_name, is_link, typed_field
from reqlint.exchange.names import column_key, column_keys, meaning, plain
from reqlint.exchange.reading import some
from reqlint.model import ReqlintError

_HEADER_DEPTH = 50
_DEMAND = re.compile(r"\b(shall|must|should|will|muss|müssen|soll|doit|doivent|debe|deberá)\b", re.IGNORECASE)
_ID = re.compile(r"[^\W\d][\w.\-/]{0,30}[ ]?\d[\w.\-]*")


class Column(NamedTuple):
    position: int
    label: str  # "" under an empty header
    values: Sequence[str]  # those that are not empty
    letter: str = ""  # in a spreadsheet

    @property
    def name(self) -> str:
        return f'"{self.label}"' if self.label else f"column {self.letter}"

    def share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(value)) for value in self.values) / max(len(self.values), 1)

    @property
    def holds_demands(self) -> bool:
        return self.share(is_demand) >= 0.5

    @property
    def holds_sentences(self) -> bool:
        return self.share(is_sentence) >= 0.5

    @property
    def holds_ids(self) -> bool:
        return self.share(_ID.fullmatch) >= 0.7 and len(set(self.values)) >= 0.9 * len(self.values)


def is_demand(cell: str) -> bool:
    return bool(_DEMAND.search(cell))


def is_sentence(cell: str) -> bool:
    # Chinese and Japanese have no spaces to count.
    return len(cell.split()) >= 4 or cell.endswith("。")


def parse_mapping(pairs: Sequence[str]) -> dict[str, str]:
    """The values of --map. A field that reqlint does not have becomes one that the document declares."""
    mapping = {}
    for pair in (part for joined in pairs for part in re.split(r",\s*(?=[\w/]+=)", joined)):
        name, equals, label = (part.strip() for part in pair.partition("="))
        if not name or not equals:
            raise ReqlintError(f'--map takes FIELD=COLUMN, such as "text=Description", and got "{pair}"')
        key = name.lower() if name.lower() in column_keys() else f"links/{name.lower()}"
        if key not in column_keys():
            key = {"parent": "parents"}.get(name.lower(), f"fields/{field_name(name)}")
        mapping[key] = label
    return mapping


def known_labels(row: Sequence[str]) -> int:
    return len({key for cell in row if 0 < len(cell) < 60 and (key := _known_key(cell))})


def _known_key(label: str) -> str | None:
    return column_key(label) or meaning("lesser ids", label)


def find_header(rows: Sequence[Sequence[str]], mapped: Sequence[str] = ()) -> int | None:
    """The row of column names, below any titles. None if the table starts with its data."""
    wanted = {plain(label) for label in mapped}
    best, best_score = None, (0, 0)
    for index, row in enumerate(rows[:_HEADER_DEPTH]):
        filled = [cell for cell in row if cell]
        known = known_labels(filled) + sum(plain(cell) in wanted for cell in filled)
        if known < 2 and any(is_sentence(cell) and is_demand(cell) for cell in filled):
            if len(filled) > 1 or len(row) == 1:
                break
        elif known > 1 or ((len(filled) > 1 or known) and not any(map(_is_data, filled))):
            # A name such as "Status" or "Title" also occurs in the block of details above a table.
            names_entries = any(
                plain(cell) in wanted or column_key(cell) in ("id", "text") for cell in filled
            )
            score = (known if names_entries else 0, len(filled))
            if score > best_score:
                best, best_score = index, score
    return best


def _is_data(cell: str) -> bool:
    return len(cell) > 60 or cell.replace(".", "").isdigit()


def guess_keys(columns: Sequence[Column], mapping: Mapping[str, str], place: str) -> dict[int, str]:
    """The key of the cell that each column fills. It has no "text" if no column looks like it."""
    keys = {
        column.position: f"fields/{typed[0]}" for column in columns if (typed := typed_field(column.label))
    }
    for key, label in mapping.items():
        if column := find_column(columns, label):
            keys[column.position] = key

    def free() -> list[Column]:
        return [column for column in columns if column.position not in keys]

    for key, choose in (("text", _text_candidates), ("id", _id_candidates)):
        if key not in keys.values() and mapping.get(key) != "":
            candidates = choose(free())
            if len(candidates) > 1:
                names = " or ".join(column.name for column in candidates)
                example = candidates[0].label or candidates[0].letter
                raise ReqlintError(
                    f'{place}: the {key} could be {names}; choose with --map "{key}={example}"'
                )
            keys.update((column.position, key) for column in candidates)

    is_export = any(column_key(column.label) == "document/title" for column in columns)
    for column in sorted(free(), key=lambda column: plain(column.label) != column_key(column.label)):
        named = column_key(column.label)
        # Elsewhere, "Document" names where a row came from, and must not split the table.
        is_foreign = named in ("id", "text") or (named == "document" and not is_export)
        # Jira writes a column for each label and each link.
        is_open = named not in keys.values() or named == "tags" or is_link(named or "")
        if named and is_open and not is_foreign and named not in mapping:
            keys[column.position] = named
    for column in free():
        key = f"fields/{field_name(column.label or column.name)}"
        keys[column.position] = f"{key}_{column.letter.lower()}" if key in keys.values() else key
    return keys


def describe_keys(columns: Sequence[Column], keys: Mapping[int, str]) -> str:
    used = [(keys[column.position], column.name) for column in columns if column.values]
    own = ", ".join(f"{key} = {name}" for key, name in used if not key.startswith("fields/"))
    fields = [key.removeprefix("fields/") for key, _ in used if key.startswith("fields/")]
    return f"{own}; kept as fields: {some(fields, 20)}" if fields else own


def find_column(columns: Sequence[Column], label: str) -> Column | None:
    """By its header, or else by its letter."""
    named = [column for column in columns if plain(label) and plain(column.label) == plain(label)]
    named.sort(key=lambda column: column.label != label)
    return next(iter(named or [c for c in columns if c.letter == label.upper()]), None)


def _text_candidates(columns: Sequence[Column]) -> list[Column]:
    filled = [column for column in columns if column.values]
    if exact := [column for column in filled if plain(column.label) in ("text", "objecttext")]:
        return exact
    named = [column for column in filled if column_key(column.label) == "text" and not column.holds_ids]
    if demanding := [column for column in named if column.holds_demands]:
        return demanding
    named = [column for column in named if column.holds_sentences] or named
    # Some tools have the statement under "Summary" or "Name".
    others = [column for column in filled if column_key(column.label) in (None, "title")]
    demanding = [column for column in others if column.holds_demands]
    if named:
        return named + demanding
    candidates = demanding or [column for column in others if column.holds_sentences]
    size = {column.position: sum(map(len, column.values)) for column in candidates}
    # Without a telling name, the column with by far the most words is taken.
    return [column for column in candidates if size[column.position] * 1.5 >= max(size.values())]


def _id_candidates(columns: Sequence[Column]) -> list[Column]:
    named = [c for c in columns if column_key(c.label) == "id"]
    if filled := [c for c in named if c.values]:
        # Beside "REQ-7", a plain 7 is the row's number in some database.
        return [c for c in filled if c.holds_ids] or filled
    lesser = [c for c in columns if meaning("lesser ids", c.label) and c.values and not c.holds_sentences]
    unnamed = [c for c in columns if column_key(c.label) in (None, "text") and c.holds_ids]
    return (named or [c for c in lesser if c.holds_ids] or unnamed or lesser)[:1]
