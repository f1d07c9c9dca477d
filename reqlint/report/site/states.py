"""The words for what is known of a requirement. Each has a tone, which gives it a sign and a colour."""

from reqlint.analysis.gate.waived import as_waived
from reqlint.model import Basis, Finding, RelationType
from reqlint.model.compliance import Compliance, Verdict

_STATES = {
    "good": (
        "linked", "covered", "reviewed", "verified", "conforms", "passed", "pass",
        "within budget", "tightened", "guarded", "decided",
    ),
    "bad": (
        "error", "violates", "failed", "fail", "not linked", "not covered", "not addressed", "overrun",
        "loosened", "conflict", "expired", "invalid", "weakened", "missing", "below the minimum",
    ),
    "warn": (
        "warning", "changed", "suspect", "near", "shifted", "removed", "lapsed", "likely conflict",
        "duplicate", "maps to nothing", "disagree", "question", "unjudged", "may be overrun",
        "unapproved", "unused", "retired",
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
_WAIVABLE = (
    "violates", "conflict", "likely conflict", "duplicate", "not covered", "not addressed", "overrun",
    "may be overrun",
)  # fmt: skip
TONES |= {as_waived(state, True): "warn" for state in _WAIVABLE}
BASES = {
    Basis.DECLARED: "a person",
    Basis.RULE: "a rule",
    Basis.SIMILARITY: "similarity",
    Basis.LLM: "a language model",
}
_SUGGESTED = {
    Verdict.CONFORMS: "may conform",
    Verdict.VIOLATES: "may violate",
    Verdict.UNDECIDED: "may apply",
    Verdict.IRRELEVANT: "nothing found",
}


def verdict_reason(entry: Compliance) -> str:
    """A rule's and similarity's reasons speak for themselves; other words are attributed."""
    is_quoted = entry.basis in (Basis.DECLARED, Basis.LLM)
    return f"From {BASES[entry.basis]}: {entry.rationale}" if is_quoted else entry.rationale


def verdict_state(entry: Compliance) -> str:
    """A suggestion never shares its words with a verdict."""
    if entry.basis.is_suggestion or entry.verdict is Verdict.IRRELEVANT:
        return _SUGGESTED[entry.verdict]
    return str(entry.verdict)


def finding_state(finding: Finding) -> str:
    return "waived" if finding.waiver else str(finding.severity)
