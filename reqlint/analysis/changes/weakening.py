"""Whether a requirement binds less than it did, whatever its numbers."""

from reqlint.model import Project, Requirement

_BINDING, _ADVISED, _FREE = 2, 1, 0
_FORCE = {
    **dict.fromkeys(
        ("shall", "shan't", "must", "mustn't", "has", "have", "needs", "need", "required"), _BINDING
    ),
    **dict.fromkeys(("should", "shouldn't", "will", "won't", "ought", "expected", "supposed"), _ADVISED),
}
_BINDING_PHRASES = ("is to", "are to")


def is_weakened(old: Project, new: Project, before: Requirement, after: Requirement) -> bool:
    """A demand must have given way to a weaker one. To drop or add a sentence is to reword."""
    if not before.demands_something or after.is_retired:
        return False
    if not after.demands_something:
        return True
    was, now = _forces(old, before), _forces(new, after)
    return any(
        sum(each >= force for each in now) < sum(each >= force for each in was)
        and (max(now) < force or sum(each < force for each in now) > sum(each < force for each in was))
        for force in (_BINDING, _ADVISED)
    )


def _forces(project: Project, requirement: Requirement) -> list[int]:
    statement = project.statement(requirement)
    modals = filter(None, (statement.modal, *statement.further_modals))
    return [_force([token.lower for token in modal.tokens]) for modal in modals] or [_FREE]


def _force(words: list[str]) -> int:
    if " ".join(words) in _BINDING_PHRASES:
        return _BINDING
    return next((_FORCE[word] for word in words if word in _FORCE), _FREE)
