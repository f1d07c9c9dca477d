"""An answer as text or JSON."""

import click

from reqlint.model import Basis
from reqlint.model.answers import Answer, Fact
from reqlint.model.llm import Wording
from reqlint.report.json_report import Json, render_json
from reqlint.report.styles import printable

_MOST_FACTS = 50


def render_answer(answer: Answer, output_format: str) -> str:
    return render_json(answer_json(answer)) if output_format == "json" else _text(answer)


def answer_json(answer: Answer) -> Json:
    return {
        "question": answer.question,
        "kind": answer.kind,
        "answer": answer.summary,
        "facts": [_fact_json(fact) for fact in answer.facts],
        "matches": [match._asdict() for match in answer.matches],
        "engines": answer.engines,
        **({"wording": {**answer.wording._asdict(), "basis": Basis.LLM}} if answer.wording else {}),
    }


def _fact_json(fact: Fact) -> Json:
    return {
        "text": fact.text,
        "requirement": fact.requirement,
        "subject": fact.subject or None,
        "parameter": fact.parameter or None,
        "value": fact.value or None,
        "canonical": fact.canonical or None,
        "path": fact.location.path,
        "line": fact.location.line,
    }


def _text(answer: Answer) -> str:
    lines = _wording_lines(answer.wording) if answer.wording else []
    lines.append(click.style(printable(answer.summary), bold=True))
    for fact in answer.facts[:_MOST_FACTS]:
        source = printable(f"{fact.location.path}:{fact.location.line}")
        if fact.text == answer.summary:
            lines.append(
                click.style(
                    f"  {printable(fact.requirement)}, {source}" if fact.requirement else f"  {source}",
                    dim=True,
                )
            )
        else:
            said = f"{fact.requirement}: {fact.text}" if fact.requirement else fact.text
            lines += [f"  {printable(said)}", click.style(f"    {source}", dim=True)]
    if len(answer.facts) > _MOST_FACTS:
        lines.append(f"  and {len(answer.facts) - _MOST_FACTS} more, which --format json lists")
    for match in answer.matches:
        reason = f"similarity {match.score:.2f}" if match.basis.is_suggestion else "a synonym"
        lines.append(printable(f'note: "{match.asked}" was taken as "{match.taken}" ({reason})'))
    return "\n".join(lines) + "\n"


def _wording_lines(wording: Wording) -> list[str]:
    return [
        click.style(printable(f"{wording.text} [{', '.join(wording.sources)}]"), bold=True),
        click.style(printable(f"  worded by {wording.model} from what follows"), dim=True),
        "",
    ]
