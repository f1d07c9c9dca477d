from pathlib import Path

import click

from reqlint.analysis.gate.declared_verdicts import standing_verdict
from reqlint.cli.options import variant_option
from reqlint.cli.output import show
from reqlint.report.explanations import explain_rules
from reqlint.report.proofs import explain_verdict
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.lookup import require_common_variant, requirement_named, variant_named


@click.command()
@click.argument("name", metavar="[RULE | ID]", required=False)
@click.option("--against", metavar="ID", help="Show how the verdict on ID against this one comes about.")
@variant_option
def explain(name: str | None, against: str | None, variant: str | None) -> None:
    """Say what a rule checks and why, or how a verdict comes about. With no rule, list the rules."""
    if against is None:
        show(explain_rules(name))
        return
    if name is None:
        raise click.UsageError("name the requirement: reqlint explain ID --against ID")
    project = variant_named(load_project(find_root(Path.cwd())), variant)
    requirement, reference = requirement_named(project, name), requirement_named(project, against)
    require_common_variant(project, requirement, reference)
    show(explain_verdict(requirement, reference, standing_verdict(project, requirement, reference)))
