"""What a job works out for each requirement before it starts, so that processes can share that."""

from typing import Any

from reqlint.analysis.gate.guarded import guards_query
from reqlint.analysis.numbers.compliance.verdicts import verdicts_query
from reqlint.analysis.numbers.consistency.index_entries import INDEX_ENTRIES
from reqlint.analysis.queries import work_ahead
from reqlint.model import Project
from reqlint.model.queries import Query
from reqlint.rules.requirement_checks import findings_query
from reqlint.rules.settings import check_rule_settings


def prepare_gate(project: Project, *others: Query[Any]) -> None:
    whole = project.whole
    check_rule_settings(whole)
    # Each variant has guards of its own.
    guards = [] if whole.variants else [guards_query(whole)]
    work_ahead(whole, findings_query(whole), INDEX_ENTRIES, verdicts_query(whole), *guards, *others)
