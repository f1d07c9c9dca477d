"""The words for what is known of a requirement. Each has a tone, which gives it a sign and a colour."""

from collections.abc import Sequence
from typing import NamedTuple

from reqlint.model import Basis, Finding, RelationType
from reqlint.model.compliance import Compliance, Verdict
from reqlint.model.consistency import Clash, ClashKind
from reqlint.model.trace import Trace

_STATES = {
    "good": (
        "linked", "covered", "reviewed", "verified", "conforms", "passed", "pass",
        "within budget", "tightened", "guarded",
    ),
    "bad": (
        "error", "violates", "failed", "fail", "not linked", "not covered", "not addressed", "overrun",
        "loosened", "conflict", "expired", "invalid",
    ),
    "warn": (
        "warning", "changed", "suspect", "near", "shifted", "removed", "lapsed", "likely conflict",
        "duplicate", "maps to nothing", "disagree", "question", "unjudged", "may be overrun",
        "unapproved", "unused",
    ),
    "open": (
        "undecided", "unreviewed", "not verified", "skipped", "no result", "ignored", "incomplete",
        "not guarded", "unpaired", "superseded", "not measured",
    ),
    "suggested": ("suggested", "may conform", "may violate", "may apply", "nothing found", "wrong parent?"),
}  # fmt: skip
TONES = {state: tone for tone, states in _STATES.items() for state in states}
TONES |= {"approved": "good", "signed": "good", "objected": "bad", "not trusted": "bad"}
TONES |= {"not counted": "warn", "unconfirmed": "warn", "waiting": "open", "unsigned": "open"}
TONES |= {f"{kind}?": "suggested" for kind in RelationType}
BASES = {
    Basis.DECLARED: "a person",
    Basis.RULE: "a rule",
    Basis.SIMILARITY: "similarity",
    Basis.LLM: "a language model",
}
_WORST_FIRST = (Verdict.VIOLATES, Verdict.UNDECIDED, Verdict.CONFORMS)
_SUGGESTED = {
    Verdict.CONFORMS: "may conform",
    Verdict.VIOLATES: "may violate",
    Verdict.UNDECIDED: "may apply",
    Verdict.IRRELEVANT: "nothing found",
}


class Standing(NamedTuple):
    """Separate facts about one requirement. Each is empty where its question does not arise."""

    linked: str = ""
    covered: str = ""
    reviewed: str = ""
    verified: str = ""
    compliant: str = ""


def standing_of(trace: Trace, verdicts: Sequence[Compliance], *, is_reference: bool) -> Standing:
    if not trace.is_counted:
        return Standing()
    covered = _has(trace.coverage.covered, "covered")
    if is_reference:
        return Standing(covered=covered)
    linked = _has(trace.coverage.linked, "linked")
    return Standing(
        linked, covered, str(trace.review.state), str(trace.verification.state), worst_verdict(verdicts)
    )


def worst_verdict(verdicts: Sequence[Compliance]) -> str:
    """Of those that a rule or a person gave. Empty if there is none."""
    settled = [each.verdict for each in verdicts if not each.basis.is_suggestion]
    return next((str(each) for each in _WORST_FIRST if each in settled), "")


def verdict_reason(entry: Compliance) -> str:
    """A rule's and similarity's reasons speak for themselves; other words are attributed."""
    is_quoted = entry.basis in (Basis.DECLARED, Basis.LLM)
    return f"From {BASES[entry.basis]}: {entry.rationale}" if is_quoted else entry.rationale


def verdict_state(entry: Compliance) -> str:
    """A suggestion never shares its words with a verdict."""
    if entry.basis.is_suggestion or entry.verdict is Verdict.IRRELEVANT:
        return _SUGGESTED[entry.verdict]
    return str(entry.verdict)


def clash_state(clash: Clash) -> str:
    if clash.kind is ClashKind.DUPLICATE:
        return "duplicate"
    return "conflict" if clash.is_certain else "likely conflict"


def finding_state(finding: Finding) -> str:
    return "waived" if finding.waiver else str(finding.severity)


def _has(fact: bool | None, word: str) -> str:
    return "" if fact is None else word if fact else f"not {word}"
