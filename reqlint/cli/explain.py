import click

from reqlint.cli.output import show
from reqlint.report.explanations import explain_rules


@click.command()
@click.argument("rule", required=False)
def explain(rule: str | None) -> None:
    """Say what a rule checks and why. With a group or nothing, list the rules."""
    show(explain_rules(rule))
