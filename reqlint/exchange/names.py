"""Other people's names for fields and values, from names.yml."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import yaml

# Before a type of link that a project declares. Other tools have columns such as "Links: Jira".
OWN_LINKS = "Own links: "


def plain(name: str) -> str:
    """A name without its case, spaces and punctuation."""
    return re.sub(r"[^\w#]|_", "", unicodedata.normalize("NFKC", name).casefold())


def slug(name: str, joint: str) -> str:
    return joint.join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).lower()))


@cache
def _tables() -> Any:
    return yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes())


@cache
def _meanings(table: str) -> dict[str, str]:
    rows = _tables().get(table, {})
    if isinstance(rows, list):
        rows = {table: rows}
    return {plain(name): meant for meant, names in rows.items() for name in names}


def meaning(table: str, written: str) -> str | None:
    return _meanings(table).get(plain(written))


def column_keys() -> list[str]:
    return list(_tables()["columns"])


def bare_label(label: str) -> str:
    """A column's name without what a tool wraps around it: "Custom field (Owner)", "ReqIF.Text"."""
    wrapped = re.fullmatch(r"(?i)custom[\W_]*field[\s_]*\(?(.+?)\)?|(?:reqif|system)\.(.+)", label.strip())
    return wrapped[1] or wrapped[2] if wrapped else label.strip()


def own_link_key(label: str) -> str | None:
    named = re.fullmatch(rf"(?i){OWN_LINKS}?(\S+)", label.strip())
    return f"links/{named[1]}" if named else None


def column_key(label: str) -> str | None:
    """The cell that a column or an attribute of this name holds, if it is one of reqlint's own."""
    bare = bare_label(label)
    unqualified = re.sub(r"\s*\([^()]*\)$", "", bare)
    return meaning("columns", bare) or meaning("columns", unqualified) or own_link_key(bare)
