from collections.abc import Iterable
from pathlib import Path

import click

from reqlint.cli.output import show
from reqlint.cli.record import article_option, method_option
from reqlint.cli.review_stamps import decide_as, list_waiting, stamp
from reqlint.cli.review_waivers import decide_on_waivers
from reqlint.cli.review_walk import walk
from reqlint.model import Project, Requirement
from reqlint.model.compliance import Verdict
from reqlint.model.reviews import Keep
from reqlint.report.proofs import describe_pairing
from reqlint.report.styles import counted, printable
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.lookup import document_named, require_whole, requirement_named
from reqlint.workflows.pairing import declare_pairing
from reqlint.workflows.record import Provenance, record_results
from reqlint.workflows.review import declare_verdict


@click.command()
@click.argument("ids", metavar="[ID]...", nargs=-1)
@click.option("--document", "documents", multiple=True, metavar="NAME", help="All of this document's.")
@click.option("--all", "everything", is_flag=True, help="All of the project's.")
@click.option("--by", metavar="NAME", help="The reviewer. By default, git's user.name.")
@click.option("--as", "role", metavar="ROLE", help="Also approve in this role, as git's user.email.")
@click.option("--reject", "rejects", is_flag=True, help="With --as and --reason: object; do not stamp.")
@click.option("--waiver", metavar="RULE", help="With --as: decide on this waiver, not on the requirement.")
@click.option("--waiting", is_flag=True, help="List what waits for you.")
@click.option("--against", metavar="ID", help="The parent or clause that a verdict or a pairing is about.")
@click.option("--verdict", type=click.Choice(["conforms", "violates"]), help="Declare this; do not stamp.")
@click.option("--same", is_flag=True, help="Declare that a limit and the parent's are one parameter.")
@click.option("--different", is_flag=True, help="Declare that they are two.")
@click.option("--limit", metavar="TEXT", help="Which limit, if there are several: its value or name.")
@click.option("--parent-limit", metavar="TEXT", help="Which of the parent's.")
@click.option("--keep", type=click.Choice([*map(str, Keep)]), help="Which way the parent's value binds.")
@click.option("--open", "walks", is_flag=True, help="Go through the open questions and undecided links.")
@click.option("--reason", metavar="TEXT", help="Why the verdict, the pairing or the objection holds.")
@click.option("--result", type=click.Choice(["pass", "fail"]), help="Record this outcome; do not stamp.")
@click.option("--reference", metavar="TEXT", help="The report that shows the result.")
@article_option
@method_option
def review(
    ids: tuple[str, ...],
    documents: tuple[str, ...],
    everything: bool,
    by: str | None,
    role: str | None,
    rejects: bool,
    waiver: str | None,
    waiting: bool,
    against: str | None,
    verdict: str | None,
    same: bool,
    different: bool,
    limit: str | None,
    parent_limit: str | None,
    keep: str | None,
    walks: bool,
    reason: str | None,
    result: str | None,
    reference: str | None,
    article: str | None,
    method: str | None,
) -> None:
    """Record that you have reviewed requirements and their links.

    That record is a stamp, and it lapses when the requirement changes. With options, record an approval, a
    verdict on a link, or a pairing, which says whether two numbers are one parameter.
    """
    is_pairing = same or different or keep or limit is not None or parent_limit is not None
    if waiver is not None and (waiting or not role):
        raise click.UsageError("--waiver takes the requirements and --as ROLE")
    if role is not None or rejects or waiting:
        if is_pairing or walks or against or verdict or result or reference or article or method:
            raise click.UsageError("--as, --reject and --waiting take no verdict, pairing or result")
        if by is not None:
            raise click.UsageError("who approves is git's user.email, which --by cannot change")
        _in_role(ids, documents, everything, role, rejects, waiting, reason or "", waiver)
        return
    if walks:
        if is_pairing or against or verdict or result or reference:
            raise click.UsageError("--open asks for each answer, and takes none")
        project = load_project(find_root(Path.cwd()))
        require_whole(project)
        chosen = _chosen(project, ids, documents, False) if ids or documents else []
        walk(project, {each.id for each in chosen}, reason, by)
        return
    if is_pairing:
        if (
            same == different
            or not against
            or len(ids) != 1
            or verdict
            or result
            or reference
            or documents
            or everything
        ):
            raise click.UsageError("a pairing takes one ID, --against, and either --same or --different")
        project = load_project(find_root(Path.cwd()))
        pair = requirement_named(project, ids[0]), requirement_named(project, against)
        pairing = declare_pairing(
            project,
            *pair,
            is_same=same,
            limit=limit,
            parent_limit=parent_limit,
            keep=Keep(keep) if keep else None,
            reason=reason or "",
            by=by,
        )
        is_open = same and pairing.outcome.comparison.lacks_direction
        show(f"{describe_pairing(*pair, pairing)}{'. Say which way it binds with --keep' * is_open}\n")
        return
    if (against or verdict or reason) and not (against and verdict and reason and len(ids) == 1):
        raise click.UsageError("a verdict takes one ID, --against, --verdict and --reason")
    if (result or reference or article or method) and not (result and reference):
        raise click.UsageError("a result takes --result and --reference")
    if verdict and (result or documents or everything):
        raise click.UsageError("a verdict is about one pair; give it a command of its own")

    project = load_project(find_root(Path.cwd()))
    chosen = _chosen(project, ids, documents, everything)
    if against and verdict and reason:
        declare_verdict(project, chosen[0], requirement_named(project, against), Verdict(verdict), reason, by)
        lines = [f"Declared: {ids[0]} {'conforms to' if verdict == 'conforms' else verdict} {against}"]
    elif result and reference:
        record_results(
            project, chosen, result == "pass", Provenance(reference, article or "", method or "", by)
        )
        lines = [f"Recorded a {result} for {counted(len(chosen), 'requirement')}"]
    else:
        lines = list(stamp(project, chosen, by))
    _show_lines(lines)


def _in_role(
    ids: tuple[str, ...],
    documents: tuple[str, ...],
    everything: bool,
    role: str | None,
    rejects: bool,
    waiting: bool,
    reason: str,
    waiver: str | None,
) -> None:
    if waiting and (rejects or reason):
        raise click.UsageError("--waiting only lists, and takes no decision")
    if rejects and not (role and reason.strip()):
        raise click.UsageError("an objection takes --as ROLE, --reject and --reason")
    project = load_project(find_root(Path.cwd()))
    if waiting:
        require_whole(project)
        chosen = _chosen(project, ids, documents, False) if ids or documents else []
        _show_lines(list_waiting(project, {each.id for each in chosen}, role))
    elif waiver is not None:
        chosen = _chosen(project, ids, documents, everything)
        _show_lines(
            decide_on_waivers(project, chosen, ids, waiver, role or "", rejects=rejects, reason=reason)
        )
    else:
        _show_lines(
            decide_as(project, _chosen(project, ids, documents, everything), role or "", rejects, reason)
        )


def _show_lines(lines: Iterable[str]) -> None:
    show("".join(f"{printable(line)}\n" for line in lines))


def _chosen(
    project: Project, ids: tuple[str, ...], names: tuple[str, ...], everything: bool
) -> list[Requirement]:
    if not (ids or names or everything):
        raise click.UsageError("name the requirements: ID..., --document NAME or --all")
    chosen = {id: requirement_named(project, id) for id in ids}
    for document in project.documents if everything else [document_named(project, name) for name in names]:
        chosen |= {each.id: each for each in document.requirements if each.is_traced}
    if not chosen:
        require_whole(project)
        raise click.UsageError("there are no requirements to review")
    return list(chosen.values())
