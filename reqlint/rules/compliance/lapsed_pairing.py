from collections.abc import Iterator

from reqlint.analysis.numbers.precedents.declared import paired_indexes, pairings_by_child
from reqlint.model import Finding, Place, Requirement, Severity
from reqlint.rules.registry import RuleContext, family_rule
from reqlint.sources.records.store import path_of


@family_rule("compliance/lapsed-pairing", default=Severity.WARNING)
def lapsed_pairing(requirement: Requirement, context: RuleContext) -> Iterator[Finding]:
    """A pairing no longer counts, because a rewording leaves it open which limit it meant.

    So it is for a `--different` that met a `--same` about the same two limits in a merge.

    Answer again with `reqlint review`, which replaces the record. If the limit is gone, delete the file.
    """
    project = context.project
    records = pairings_by_child(project).get(requirement.id, ())
    above = project.with_ancestors([requirement.id]) if records else set()
    pairs = [(record, (record.reference, paired_indexes(project, record))) for record in records]
    joined = {pair for record, pair in pairs if record.is_same}
    for record, pair in pairs:
        is_overruled = pair[1] is not None and pair in joined and not record.is_same
        if record.reference in above and (pair[1] is None or is_overruled):
            limit, parents = record.limit.get("written"), record.reference_limit.get("written")
            answer = "--same" if record.is_same else "--different"
            command = f"reqlint review {record.id} --against {record.reference} {answer}"
            yield context.finding(
                Place(requirement.id),
                f"the pairing of {limit} with {parents} in {record.reference} has lapsed"
                + ", since another says --same" * is_overruled,
                related=[record.reference],
                hint=f"run `{command}`, or delete {path_of(record)}",
            )
