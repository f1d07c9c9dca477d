import sys
from collections.abc import Sequence
from pathlib import Path

import click

from reqlint.cli.options import embeddings_option
from reqlint.cli.output import show, tell
from reqlint.model import Project, Relation, RelationType, ReqlintError
from reqlint.model.relations import LinkType, link_type
from reqlint.model.suggestions import accept_command
from reqlint.report.styles import counted, printable
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.accept import (
    accept_link,
    link_type_named,
    link_types,
    open_suggestions,
    suggested_link,
)
from reqlint.workflows.dismiss import dismiss_pair
from reqlint.workflows.lookup import require_whole

_TYPE_HELP = (
    f"The link's type: {', '.join(RelationType)}, or one of the project's own."
    " Without IDs, offer only this type."
)
_QUESTION = "[a]ccept, [d]ismiss, [s]kip, change the [t]ype, [r]everse or [q]uit"


@click.command()
@click.argument("source", required=False)
@click.argument("target", required=False)
@click.option("--type", "type_name", metavar="TYPE", help=_TYPE_HELP)
@embeddings_option
def accept(source: str | None, target: str | None, type_name: str | None, embeddings: bool) -> None:
    """Write a suggested link into the sources.

    Without IDs, walk through the suggestions, the best first. Outside a terminal, list them.
    """
    if source and not target:
        raise click.UsageError("name both ends of the link, or neither")
    project = load_project(find_root(Path.cwd()))
    chosen = None if type_name is None else link_type_named(project, type_name)
    if source and target:
        if chosen:
            _accept(project, source, target, chosen)
        else:
            _accept(project, *suggested_link(project, source, target, embeddings=embeddings))
        return
    require_whole(project)
    offered = [
        each for each in open_suggestions(project, embeddings=embeddings) if chosen in (None, each.type)
    ]
    if not offered:
        show("Nothing is suggested.\n")
    elif sys.stdin.isatty() and sys.stdout.isatty():
        _walk(project, offered)
    else:
        for each in offered:
            command = printable(accept_command(each.source, each.target, each.type))
            show(f"{_describe(project, each)}  {command}\n\n")
        tell(f"{counted(len(offered), 'suggestion')}. In a terminal, reqlint accept asks about each.")


def _accept(project: Project, source: str, target: str, relation_type: LinkType) -> None:
    is_new = accept_link(project, source, target, relation_type)
    link, path = _link(source, target, relation_type), printable(project.requirements[source].location.path)
    show(f"Wrote to {path}: {link}.\n" if is_new else f"Already declared: {link}.\n")


def _walk(project: Project, suggestions: Sequence[Relation]) -> None:
    for number, suggestion in enumerate(suggestions, 1):
        show(f"\n{number} of {len(suggestions)}\n")
        answer, relation = _ask(project, suggestion)
        if answer == "q":
            return
        if answer == "s":
            continue
        # Each answer is written at once, to the files as they are now.
        current = load_project(project.root)
        try:
            if answer == "a":
                _accept(current, relation.source, relation.target, relation.type)
            else:
                show(f"Dismissed. Commit {dismiss_pair(current, relation.source, relation.target)}.\n")
        except ReqlintError as error:
            tell(f"Skipped: {error}")


def _ask(project: Project, relation: Relation) -> tuple[str, Relation]:
    """The answer, and the relation as it stands after any change of type or direction."""
    while True:
        show(_describe(project, relation))
        answer = click.prompt(
            _QUESTION, type=click.Choice(list("adstrq"), False), default="s", show_choices=False
        )
        if answer == "t":
            types = click.Choice([each.value for each in link_types(project)])
            relation = relation._replace(type=link_type(click.prompt("Type", type=types)))
        elif answer == "r":
            relation = relation._replace(source=relation.target, target=relation.source)
        else:
            return answer, relation


def _describe(project: Project, relation: Relation) -> str:
    heading = click.style(_link(relation.source, relation.target, relation.type), bold=True)
    lines = [f"{id}: {project.requirements[id].text}" for id in (relation.source, relation.target)]
    body = "".join(f"  {printable(line)}\n" for line in (*lines, f"why: {relation.rationale}"))
    return f"{heading} ({relation.score:.2f})\n{body}"


def _link(source: str, target: str, relation_type: LinkType) -> str:
    verbs = {
        "parent": "has the parent",
        "conflicts": "conflicts with",
        "similar": "is similar to",
        "variant": "is a variant of",
    }
    return printable(f"{source} {verbs.get(relation_type, relation_type)} {target}")
