"""What a change to a named parameter would reach."""

from reqlint.analysis.changes.impact import impact
from reqlint.model import Project, Requirement
from reqlint.report.impact import render_impact
from reqlint.report.styles import counted, printable
from reqlint.sources.records.meaning import meaning_of, plain, variant_suffix


def render_parameter_impact(project: Project, name: str, output_format: str) -> str:
    """The impact of each requirement that uses it, in its own words or through formulas."""
    chains = [impact(project, each) for each in _users(project, name)]
    if output_format == "json":
        reached = sorted((entry for chain in chains for entry in chain), key=lambda entry: entry.depth)
        nearest = {entry.id: entry for entry in reversed(reached)}
        return render_impact([entry for entry in reached if nearest[entry.id] is entry], project, "json")
    summary = f"{name} is used by {counted(len(chains), 'requirement')}"
    reports = [render_impact(chain, project, output_format) for chain in chains]
    return "\n".join([*reports, printable(summary) + "\n"])


def _users(project: Project, name: str) -> list[Requirement]:
    spellings = [(term.term, *term.aliases) for term in project.terms]
    own = [each for names in spellings if name in names for each in names]
    suffixes = [variant_suffix(variant) for variant in ("", *project.config.variants)]
    keys = {f"parameter {plain(each)}{suffix}" for each in own for suffix in suffixes}
    return [
        each
        for each in project.requirements.values()
        if not each.is_retired and not keys.isdisjoint(meaning_of(project, each))
    ]
