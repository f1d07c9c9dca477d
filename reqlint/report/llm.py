"""A language model's part in a run: what it would be sent, what it cost, and what it said."""

from collections import Counter
from collections.abc import Iterator, Mapping

from click import style

from reqlint.engines.llm.ledger import Ledger
from reqlint.model.llm import Lapse, LlmResults
from reqlint.report.json_report import Json
from reqlint.report.styles import counted, printable

_CHARACTERS_PER_TOKEN = 4
_MOST_LISTED = 20
_WAYS_OUT = {
    Lapse.INVALID: "--retry-failed asks again, and a stronger model may do better",
    Lapse.REFUSED: "--retry-failed asks again",
    Lapse.CUT_OFF: "raise llm.max_tokens",
    Lapse.TIMED_OUT: "run again, or raise llm.timeout",
    Lapse.SERVER_ERROR: "run again",
    Lapse.NOT_ASKED: "no answer is kept, and --max-calls was reached or no server is named",
}


def render_plan(ledger: Ledger, system_prompt: str, model: str, server: str) -> str:
    planned = ledger.planned
    lines = []
    texts = [("The system message of every call", system_prompt)] if planned else []
    texts += [(f"Call {number}: {call.prompt}", call.text) for number, call in enumerate(planned, 1)]
    for heading, text in texts:
        lines += [style(f"--- {heading}", bold=True), *map(printable, text.split("\n")), ""]
    tokens = sum(len(system_prompt) + len(call.text) for call in planned) // _CHARACTERS_PER_TOKEN
    heading = f"{counted(len(planned), 'call')} would go to {model} at {server}, with about {tokens} tokens"
    lines.append(style(printable(heading), bold=True))
    lines += [f"  {count} {prompt}" for prompt, count in Counter(call.prompt for call in planned).items()]
    if later := sum(call.follow_ups for call in planned):
        lines.append(f"Up to {counted(later, 'further call')} would build on the replies.")
    if any(call.prompt in ("entities", "gleaning") for call in planned):
        lines.append("The replies also shape the graph: its summaries, reports and clauses are an estimate.")
    lines.append(f"{counted(ledger.reused, 'kept answer')} would be used. Nothing was sent.")
    return "\n".join(lines) + "\n"


def render_totals(ledger: Ledger, model: str) -> str:
    spent = f"{counted(ledger.calls, 'call')}, {ledger.input_tokens} tokens in and {ledger.output_tokens} out"
    answers = f"{counted(ledger.fresh, 'new answer')}, {ledger.reused} reused"
    lines = [f"{model}: {spent}; {answers}" + (f", {ledger.saved} saved" if ledger.saved else "")]
    for lapse, count in sorted(ledger.lapses.items()):
        lines.append(f"  {count} undecided ({lapse}): {_WAYS_OUT[lapse]}")
    if ledger.complaint:
        lines.append(f"  the server's last failure: {ledger.complaint}")
    return "\n".join(map(printable, lines))


def describe_answers(said: LlmResults) -> str:
    return printable(f"{said.model}: {said.answered} answered{_undecided(said.lapses)}")


def _undecided(lapses: Mapping[Lapse, int]) -> str:
    reasons = ", ".join(f"{count} {lapse}" for lapse, count in lapses.items())
    return f", {sum(lapses.values())} undecided ({reasons})" if lapses else ""


def llm_lines(said: LlmResults) -> Iterator[str]:
    """Disagreements and rewrites, for the summary of `analyze`."""
    disagreements = [
        f"{rule.requirement} against {rule.reference}: the rules say {rule.verdict}, "
        f"the model says {model.verdict}: {model.rationale}"
        for rule, model in said.disagreements
    ]
    rewrites = [f"{each.requirement}: {' '.join(each.sentences)}" for each in said.rewrites]
    for heading, entries in (("The model disagrees", disagreements), ("The model proposes", rewrites)):
        if entries:
            yield from ("", style(heading, bold=True))
            yield from (f"  {printable(entry)}" for entry in entries[:_MOST_LISTED])
        if len(entries) > _MOST_LISTED:
            yield f"  and {len(entries) - _MOST_LISTED} more, which --format json lists"


def llm_json(said: LlmResults) -> Json:
    """Without calls and tokens, which differ between two runs with the same answers."""
    return {
        "model": said.model,
        "answered": said.answered,
        "undecided": dict(said.lapses),
        "disagreements": [
            {
                "requirement": rule.requirement,
                "reference": rule.reference,
                "rule": rule.verdict,
                "llm": model.verdict,
            }
            for rule, model in said.disagreements
        ],
        "unrelated": [pair._asdict() for pair in said.unrelated],
        "rewrites": [rewrite._asdict() for rewrite in said.rewrites],
        "communities": [
            {
                "title": report.community.title,
                "summary": report.community.summary,
                "rating": report.rating,
                "rating_reason": report.rating_reason,
                "findings": report.findings,
                "entities": report.community.entities,
                "clauses": report.community.clauses,
            }
            for report in said.reports
        ],
    }
