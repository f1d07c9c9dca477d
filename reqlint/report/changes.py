"""The report of `diff`."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from click import style

from reqlint.analysis.changes.differences import describe
from reqlint.model import Requirement
from reqlint.model.change import Change, ChangeKind, WordRun
from reqlint.report.json_report import Json, render_json
from reqlint.report.markdown import escape, table
from reqlint.report.measurements import measurement_json, measurement_lines, source_json
from reqlint.report.styles import printable

_COLOURS = {
    **dict.fromkeys((ChangeKind.LOOSENED, ChangeKind.WEAKENED, ChangeKind.SHIFTED), "red"),
    **dict.fromkeys((ChangeKind.REMOVED, ChangeKind.RETIRED), "yellow"),
}
_MOST_TOUCHES = 20


def render_changes(changes: Sequence[Change], output_format: str) -> str:
    if output_format == "json":
        return render_json({"changes": [_change_json(change) for change in changes]})
    counts = Counter(change.kinds[0] for change in changes)
    summary = ", ".join(f"{count} {kind}" for kind, count in counts.items()) or "No change in meaning"
    if output_format == "markdown":
        return f"## reqlint: {summary.lower()}\n" + (f"\n{changes_table(changes)}" if changes else "")
    return "\n\n".join([*map(_text_block, changes), style(summary, bold=True)]) + "\n"


def changes_table(changes: Sequence[Change]) -> str:
    rows = []
    for change in changes:
        wording = _wording(change, escape, "<del>{}</del>".format, "<ins>{}</ins>".format)
        lines = filter(None, [wording, *map(escape, (*details_of(change), *_touch_lines(change)))])
        rows.append([escape(change.id), ", ".join(change.kinds), "<br>".join(lines)])
    return table(["ID", "Change", "Details"], rows)


def _text_block(change: Change) -> str:
    kinds = style(", ".join(change.kinds), fg=_COLOURS.get(change.kinds[0]), bold=True)
    wording = _wording(
        change,
        printable,
        lambda words: style(f"[-{words}-]", fg="red"),
        lambda words: style(f"{{+{words}+}}", fg="green"),
    )
    lines = filter(None, [wording, *map(printable, (*details_of(change), *_touch_lines(change)))])
    return "\n  ".join([f"{printable(change.id)}: {kinds}", *lines])


def _wording(
    change: Change, clean: Callable[[str], str], removed: Callable[[str], str], added: Callable[[str], str]
) -> str:
    runs = change.words
    if not (change.old and change.new):
        runs = (WordRun(change.old.text if change.old else "", change.new.text if change.new else ""),)
    parts = []
    for old, new in runs:
        if old == new:
            parts.append(clean(old))
        else:
            parts += [mark(clean(words)) for mark, words in ((removed, old), (added, new)) if words]
    return " ".join(parts)


def details_of(change: Change) -> Iterator[str]:
    for limit in change.limits:
        yield f"{limit.kind}: {limit.parameter or 'a limit'}, {limit.old or 'none'} → {limit.new or 'none'}"
    yield from measurement_lines(change)
    yield from (describe([difference]) for difference in change.fields)
    yield from (f"link added: {link.type} {link.target}" for link in change.added_links)
    yield from (f"link removed: {link.type} {link.target}" for link in change.removed_links)
    if change.old and change.new:
        if ChangeKind.RENAMED in change.kinds:
            yield f"it was {change.old.id}"
        if ChangeKind.MOVED in change.kinds:
            yield f"from {_place(change.old)} to {_place(change.new)}"


def _touch_lines(change: Change) -> Iterator[str]:
    for each in change.touches[:_MOST_TOUCHES]:
        remark = each.remark or each.outcome
        yield f"touches {each.name}" + (f": {remark}" if remark else "")
    if len(change.touches) > _MOST_TOUCHES:
        yield f"touches {len(change.touches) - _MOST_TOUCHES} more, which --format json lists"


def _place(requirement: Requirement) -> str:
    return requirement.location.path + (f" ({requirement.section})" if requirement.section else "")


def _change_json(change: Change) -> Json:
    def side(requirement: Requirement | None) -> Json | None:
        if requirement is None:
            return None
        path, line = requirement.location[:2]
        return {"id": requirement.id, "text": requirement.text, "path": path, "line": line}

    parts = ("words", "limits", "fields", "added_links", "removed_links")
    return {
        "id": change.id,
        "kinds": list(change.kinds),
        "old": side(change.old),
        "new": side(change.new),
        **{name: [entry._asdict() for entry in getattr(change, name)] for name in parts},
        "touches": [
            {
                "kind": each.kind,
                "name": each.name,
                "remark": each.remark or None,
                "outcome": each.outcome or None,
            }
            for each in change.touches
        ],
        "failed_measurements": [measurement_json(each) for each in change.failed],
        "lapsed_measurements": [source_json(each) for each in change.lapsed],
    }
