from collections.abc import Mapping, Sequence
from typing import NamedTuple

from reqlint.model.classes import Classification
from reqlint.model.compliance import Compliance
from reqlint.model.elements import Extraction
from reqlint.model.findings import Finding
from reqlint.model.llm import LlmResults
from reqlint.model.project import Project
from reqlint.model.relations import Relation
from reqlint.model.suggestions import Suggestions


class Results(NamedTuple):
    """What `analyze` found, which the JSON, the site and the exports show."""

    project: Project
    findings: Sequence[Finding] = ()  # those of `check`, waived ones too
    relations: Sequence[Relation] = ()  # of every basis
    compliance: Sequence[Compliance] = ()  # of every basis
    extractions: Mapping[str, Extraction] = {}  # by ID
    classes: Mapping[str, Classification] = {}  # by ID
    suggestions: Suggestions = Suggestions()
    engines: tuple[str, ...] = ("rules",)
    llm: LlmResults | None = None  # under `--llm`
