"""`import --administrative`, and the warning that tells when it would help."""

import shlex
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from reqlint.analysis.gate.reviews import reviews
from reqlint.exchange.cells import field_name, typed_field
from reqlint.exchange.names import plain
from reqlint.exchange.reading import some
from reqlint.model import Document, Project, ReqlintError
from reqlint.model.fields import FieldDeclaration
from reqlint.model.reviews import ReviewState
from reqlint.model.spelling import did_you_mean
from reqlint.sources.records.meaning import differences, meaning_of


def fields_named(
    columns: Sequence[str], documents: Sequence[Document], project: Project, mapped: Mapping[str, str]
) -> set[str]:
    """The fields that keep the columns. `mapped` is what --map says."""
    known = [name for document in documents for name in project.fields_of(document)]
    by_spelling = {plain(name): name for name in known}
    by_spelling |= {
        plain(label): key.removeprefix("fields/")
        for key, label in mapped.items()
        if key.startswith("fields/")
    }
    names = set()
    for column in columns:
        typed = typed_field(column)
        spellings = (typed[0] if typed else column, field_name(column))
        if not (name := next(filter(None, (by_spelling.get(plain(each)) for each in spellings)), None)):
            hint = did_you_mean(field_name(column), known) or f"there are {some(known) or 'none'}"
            raise ReqlintError(
                f'--administrative takes a column that fills a field of your own, not "{column}"; {hint}'
            )
        names.add(name)
    return names


def marked(declared: Mapping[str, FieldDeclaration], names: set[str]) -> dict[str, FieldDeclaration]:
    """The named ones that are not yet administrative, as they are to be declared."""
    due = {name: field for name, field in declared.items() if name in names and not field.administrative}
    for name, field in due.items():
        if cause := field.bar_to_administrative:
            raise ReqlintError(f"{name} is {cause}, so it cannot be administrative")
    return {name: field._replace(administrative=True) for name, field in due.items()}


def lapse_warnings(before: Project, after: Project, changed: Sequence[str]) -> Iterator[str]:
    """A line for each field whose new values would lapse reviews that nothing else in the import lapses."""
    by_field: dict[str, set[str]] = defaultdict(set)
    for id in changed:
        review, now = reviews(before)[id], after.requirements.get(id)
        if not (now and review.stamp and review.state is not ReviewState.CHANGED):
            continue
        declared = after.fields_of(after.document_of(now))
        optional = {f"field {name}" for name, field in declared.items() if not field.bar_to_administrative}
        parts = {each.name for each in differences(review.stamp.meaning, meaning_of(after, now))}
        # A field may bring in the definitions that it names.
        if all(
            part in optional for part in parts if not part.startswith(("parameter ", "unit ", "setting "))
        ):
            for part in parts & optional:
                by_field[part.removeprefix("field ")].add(id)
    for name, ids in by_field.items():
        stamps = (review.stamp for review in reviews(before).values() if review.state is ReviewState.REVIEWED)
        below = sum(each.id not in ids and not ids.isdisjoint(each.links) for each in stamps if each)
        also = f", and make the links of {below} more suspect" if below else ""
        yield (
            f"the values of {name} lapse {len(ids)} review{'s' * (len(ids) > 1)}{also}; "
            f"if they demand nothing, avoid that by importing with --administrative {shlex.quote(name)}"
        )
