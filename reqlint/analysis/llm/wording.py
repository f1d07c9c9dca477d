"""The answer to a question in a model's words, from the facts that the graph gave."""

from typing import Annotated

from pydantic import Field

from reqlint.analysis.llm.grounding import numbers_in, on_one_line
from reqlint.engines.llm.engine import Engine
from reqlint.engines.llm.replies import BadReplyError, Question, Reply, Text
from reqlint.model.answers import Answer
from reqlint.model.llm import Wording

_MOST_FACTS = 50


class CitedAnswer(Reply):
    answer: Text
    sources: Annotated[list[str], Field(min_length=1)]


def word_answer(engine: Engine, answer: Answer) -> Wording | None:
    """With no facts there is nothing to word, and the model is not asked."""
    facts, sources = [], {}
    for number, fact in enumerate(answer.facts[:_MOST_FACTS], 1):
        # A line number would change the question with every edit above it.
        id = fact.requirement or f"fact {number}"
        sources[id] = fact.requirement or f"{fact.location.path}:{fact.location.line}"
        facts.append({"id": id, "text": on_one_line(fact.text)})
    if not facts:
        return None
    given = [answer.question, answer.summary, *sources, *(fact["text"] for fact in facts)]

    def check(reply: CitedAnswer) -> None:
        if unknown := [id for id in reply.sources if id not in sources]:
            raise BadReplyError(f'"{unknown[0]}" is not the ID of a fact; cite only {", ".join(sources)}')
        if invented := numbers_in(reply.answer) - numbers_in(" ".join(given)):
            raise BadReplyError(f"no fact has the figure {min(invented)}; copy figures as they are written")

    inputs = {"question": answer.question, "conclusion": answer.summary, "facts": facts}
    reply = engine.try_ask(Question("answer", inputs, CitedAnswer, check))
    if reply is None:
        return None
    cited = tuple(dict.fromkeys(sources[id] for id in reply.sources))
    return Wording(on_one_line(reply.answer), cited, engine.settings.model)
