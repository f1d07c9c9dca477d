"""The decisions that a branch once held."""

from contextlib import suppress
from pathlib import Path

from reqlint.model.approvals import Decision
from reqlint.sources.records.store import FOLDERS, parse_record
from reqlint.storage.git import Git


def decisions_since(root: Path, base: str) -> list[Decision]:
    """Those that commits since the base have added, and whose files are gone."""
    git, decisions = Git(root), []
    options = ("--raw", "--no-abbrev", "--no-renames", "--full-history", "--relative", "--diff-filter=A")
    commits = f"{git.commit(base)}..HEAD"
    listed = git.run("log", *options, "--no-show-signature", "--format=", commits, "--", FOLDERS[Decision])
    for line in filter(None, listed.splitlines()):
        change, _, path = line.partition("\t")
        if not (root / path).exists():
            with suppress(ValueError, RecursionError):
                decisions.append(parse_record(path, git.blob(change.split()[3]), Decision))
    return decisions
