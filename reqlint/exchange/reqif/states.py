"""What a requirement said when it was last exchanged, by which each side's changes are told apart."""

import json
import uuid
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from reqlint.exchange.cells import cells_of, digest, is_link, parse_map, values_of
from reqlint.model import Project, Requirement

# Our own objects carry their state in an attribute, which other tools hand back.
STATE_ATTRIBUTE = "reqlint.Baseline"
# A customer's object gets no attribute for that, so its state is in an extension of the file.
STATE_EXTENSION = "{urn:reqlint:baseline:1}BASELINE"


class State(NamedTuple):
    cells: Mapping[str, str] = {}  # digests
    links: Mapping[str, Sequence[str]] = {}

    @classmethod
    def of(cls, requirement: Requirement) -> "State":
        cells, values = cells_of(requirement), values_of(requirement)
        return cls(
            {key: digest(cell) for key, cell in cells.items() if key != "id" and not is_link(key)},
            {key: list(values[key]) for key in values if is_link(key)},
        )

    @classmethod
    def read(cls, written: Mapping[str, Any]) -> "State":
        links = {key: [str(id) for id in ids] for key, ids in written["links"].items()}
        return cls({key: str(cell) for key, cell in written["cells"].items()}, links)

    def signed(self, project: Project, identifier: str) -> str:
        return json.dumps({"of": _signature(project, identifier), **self._asdict()}, separators=(",", ":"))


def signed_state(written: str, project: Project, identifier: str) -> State | None:
    """None if another project wrote it, if it was copied from another object, or if a tool has mangled it."""
    content = parse_map(written)
    try:
        return State.read(content) if content["of"] == _signature(project, identifier) else None
    except (KeyError, TypeError, AttributeError):
        return None


def _signature(project: Project, identifier: str) -> str:
    return digest(f"{project.config.project_id} {identifier}")


def own_identifier(project: Project, *name: str) -> str:
    """It follows from the project's ID and the name, so the other side's next import updates what it has."""
    return _hashed(f"reqlint {project.config.project_id}".strip(), *name)


@lru_cache
def _hashed(*name: str) -> str:
    return f"_{uuid.uuid5(uuid.NAMESPACE_OID, repr(name))}"


def object_identifier(project: Project, id: str) -> str:
    return own_identifier(project, "SPEC-OBJECT", "Requirement", id)
