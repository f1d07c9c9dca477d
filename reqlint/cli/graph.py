from pathlib import Path

import click

from reqlint.analysis.knowledge.terms import term_suggestions
from reqlint.cli.output import show, tell
from reqlint.report.json_report import render_json
from reqlint.report.knowledge import render_terms, terms_json
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.graph import FORMATS, format_of, render_graph, select_graph
from reqlint.workflows.saving import save_output


@click.command()
@click.argument("node", nargs=-1)
@click.option(
    "--format", "output_format", type=click.Choice(FORMATS), help="Default: by the output's ending, or text."
)
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Default: stdout.")
@click.option("--depth", type=click.IntRange(0), help="Follow at most this many edges from NODE.")
@click.option("--physical", is_flag=True, help="Only what the physical requirements say.")
@click.option("--terms", is_flag=True, help="Suggest glossary entries instead.")
def graph(
    node: tuple[str, ...],
    output_format: str | None,
    output: Path | None,
    depth: int | None,
    physical: bool,
    terms: bool,
) -> None:
    """Show a node of the knowledge graph with all that hangs below it.

    NODE is the name of a system, a part or an attribute. Without one, the whole graph is shown.
    """
    output_format = output_format or format_of(output)
    if depth is not None and not node:
        raise click.UsageError("--depth needs a NODE to start from")
    if terms and output_format not in ("text", "json"):
        raise click.UsageError("--terms gives text or json")
    project = load_project(find_root(Path.cwd()))
    name = " ".join(node) if node else None
    selected = select_graph(project, name, depth=depth, physical=physical)
    if terms:
        suggestions = term_suggestions(project, selected)
        content = (
            render_json(terms_json(suggestions)) if output_format == "json" else render_terms(suggestions)
        )
    else:
        content = render_graph(project, selected, output_format, name or "Knowledge graph")
    if output:
        save_output(project, output, click.unstyle(content).encode())
        tell(f"wrote {output}")
    else:
        show(content)
    if selected.unplaced and output_format == "text" and not terms:
        tell(f"not in the graph, for want of a named subject: {' '.join(selected.unplaced[:20])}")
