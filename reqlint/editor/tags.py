"""The `@req` tags of the open files. The rest of the code is read only when a request needs it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from reqlint.analysis.gate.verification import tags
from reqlint.editor.session import Session
from reqlint.editor.trees import is_named_by
from reqlint.model import Finding, Project
from reqlint.model.trace import Tag
from reqlint.rules.registry import RuleContext, all_rules
from reqlint.rules.runner import finished

_RULES = ("trace/unknown-tag", "trace/retired-tag")


def tags_in(session: Session, path: str) -> list[Tag]:
    return [tag for found in tags(_with_code(session, [path])).values() for tag in found]


def tag_findings(session: Session) -> Mapping[str, Sequence[Finding]]:
    """By path, what `check` says of the tags in the open files of `gate.code`."""
    code = session.project.config.gate.code if session.project else ()
    if not (
        paths := [path for path in session.buffers if is_named_by(path, code) and _has_tags(session, path)]
    ):
        return {}
    project, rules = _with_code(session, paths), [all_rules()[name] for name in _RULES]
    raw = [each for rule in rules for each in rule.check(project, RuleContext(rule, project))]
    by_path = defaultdict(list)
    for finding in finished(project, raw, ()):
        by_path[finding.location.path].append(finding)
    return by_path


def _has_tags(session: Session, path: str) -> bool:
    assert session.project
    return not session.project.document_at(path) and "req" in session.text(path).content


def _with_code(session: Session, paths: Iterable[str]) -> Project:
    assert session.project
    config = session.project.config
    return session.with_evidence(config._replace(gate=config.gate._replace(code=tuple(paths), results=())))
