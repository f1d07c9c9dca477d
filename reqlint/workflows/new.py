"""Give out the next ID, and add a requirement under it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from reqlint.analysis.gate.former_ids import stored_former_ids
from reqlint.analysis.gate.measurements.recorded import stored_values
from reqlint.analysis.gate.recorded_results import stored_results
from reqlint.analysis.gate.reviews import stored_stamps
from reqlint.model import Document, DocumentKind, Project, ReqlintError, Requirement
from reqlint.sources.editing import Edits
from reqlint.sources.ids.history import past_ids
from reqlint.workflows.lookup import require_valid_id, require_whole, requirement_named

_NUMBERED = re.compile(r"(.*?)([0-9]{1,18})")


class NextId(NamedTuple):
    id: str
    knows_history: bool  # without git, an ID that was deleted may come again


def next_id(project: Project, document: Document, prefix: str | None = None) -> NextId:
    """One more than the highest number that the prefix has ever had. By default, it is the last ID's."""
    require_whole(project)
    if document.kind not in (DocumentKind.REQUIREMENTS, DocumentKind.REFERENCE, DocumentKind.REGISTER):
        raise ReqlintError(f"{document.name} is of kind {document.kind}, which holds no requirements")
    if prefix is None:
        numbered = (_NUMBERED.fullmatch(each.id) for each in reversed(document.requirements))
        prefix = next(
            (match[1] for match in numbered if match), "-".join(document.name.upper().split()) + "-"
        )
    past = past_ids(project.root)
    used = {
        *project.requirements,
        *(id for each in project.documents for id in each.unread_ids),
        *(stamp.id for stamp in stored_stamps(project)[0]),
        *(result.id for result in stored_results(project)[0]),
        *(value.id for value in stored_values(project)[0]),
        *(id for record in stored_former_ids(project)[0] for id in record),
        *(past or ()),
    }
    numbers = [match[2] for id in used if (match := _NUMBERED.fullmatch(id)) and match[1] == prefix]
    highest = max(numbers, key=lambda digits: (int(digits), len(digits)), default="000")
    id = f"{prefix}{int(highest) + 1:0{len(highest)}}"
    require_valid_id(project, document, id)
    return NextId(id, past is not None)


def add_requirement(
    project: Project, document: Document, id: str, text: str, title: str = "", parents: Sequence[str] = ()
) -> None:
    if not text.strip():
        raise ReqlintError("the requirement's text is empty")
    known = tuple(requirement_named(project, parent).id for parent in dict.fromkeys(parents))
    edits = Edits(project)
    edits.append_requirement(document.path, Requirement(id, text.strip(), title=title, parents=known))
    edits.apply()
