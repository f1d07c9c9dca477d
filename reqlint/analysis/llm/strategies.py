"""A model's verdict on one pair: at once, by a chain of thought, or by a tree of thought."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Generic, Literal, NamedTuple

from pydantic import Field

from reqlint.analysis.llm.grounding import find_quote, glossary_for, on_one_line, shown_text
from reqlint.engines.llm.engine import Engine
from reqlint.engines.llm.replies import AnyCase, BadReplyError, Question, R, Reply, Text, UnansweredError
from reqlint.model import Basis, Project, Requirement
from reqlint.model.compliance import Compliance, Verdict
from reqlint.model.llm import Lapse
from reqlint.model.settings.llm import Strategy


class Parts(Reply):
    purpose: str
    action: str
    conditions: str


class Breakdown(Reply):
    requirement: Parts
    reference: Parts


class Judgement(Reply):
    rationale: Text
    verdict: Annotated[Literal["conforms", "violates", "undecided"], AnyCase]
    requirement_quote: str = ""
    reference_quote: str = ""


class Panel(Reply, Generic[R]):
    agents: Annotated[list[Text], Field(min_length=3, max_length=3)]
    arbiter: R


class Case(NamedTuple):
    requirement: Requirement
    reference: Requirement
    background: Sequence[str] = ()  # from community reports


def judge_case(project: Project, engine: Engine, case: Case, strategy: Strategy) -> Compliance | Lapse:
    hearing = _Hearing(project, engine, case, strategy)
    try:
        judgement = hearing.judgement()
    except UnansweredError as error:
        return error.lapse
    return Compliance(
        case.requirement.id,
        case.reference.id,
        Verdict(judgement.verdict),
        Basis.LLM,
        on_one_line(judgement.rationale),
        find_quote(judgement.requirement_quote, case.requirement.text),
        find_quote(judgement.reference_quote, case.reference.text),
        tuple(map(on_one_line, hearing.steps)),
    )


class _Hearing:
    def __init__(self, project: Project, engine: Engine, case: Case, strategy: Strategy) -> None:
        self.steps: list[str] = []
        self._engine = engine
        self._strategy = strategy
        self._background = list(case.background)
        self._texts = {
            "requirement": shown_text(project, case.requirement),
            "reference": shown_text(project, case.reference),
        }
        self._inputs: dict[str, Any] = {
            **self._texts,
            "glossary": glossary_for(project, *self._texts.values()),
            "has_background": bool(case.background),
        }

    def judgement(self) -> Judgement:
        if self._strategy is Strategy.IO:
            return self._ask("io", Judgement, {}, self._check_quotes, follow_ups=0)
        breakdown = self._step("breakdown", Breakdown, {}, follow_ups=2)
        for side, parts in breakdown:
            self.steps.append(f"The {side}. " + "; ".join(f"{name}: {text}" for name, text in parts))
        comparison = self._step("comparison", Parts, {"breakdown": breakdown.model_dump()}, follow_ups=1)
        self.steps += [f"{name.capitalize()} compared: {text}" for name, text in comparison]
        return self._step("verdict", Judgement, {"comparison": comparison.model_dump()}, self._check_quotes)

    def _step(
        self,
        name: str,
        reply: type[R],
        earlier: dict[str, Any],
        check: Callable[[R], None] = lambda reply: None,
        follow_ups: int = 0,
    ) -> R:
        prompt = f"{self._strategy}-{name}"
        if self._strategy is Strategy.COT:
            return self._ask(prompt, reply, earlier, check, follow_ups)
        panel_type: type[Panel[R]] = Panel[reply]  # type: ignore[valid-type]
        panel = self._ask(prompt, panel_type, earlier, lambda panel: check(panel.arbiter), follow_ups)
        self.steps += [
            f"Agent {agent}'s {name}: {said}" for agent, said in zip("ABC", panel.agents, strict=True)
        ]
        return panel.arbiter

    def _ask(
        self,
        prompt: str,
        reply: type[R],
        earlier: dict[str, Any],
        check: Callable[[R], None],
        follow_ups: int,
    ) -> R:
        aids = {"background": self._background}
        return self._engine.ask(Question(prompt, self._inputs | earlier, reply, check, aids.copy, follow_ups))

    def _check_quotes(self, judgement: Judgement) -> None:
        for side, text in self._texts.items():
            quote = getattr(judgement, f"{side}_quote")
            if (quote or judgement.verdict != "undecided") and not find_quote(quote, text):
                raise BadReplyError(f'"{side}_quote" must be words copied exactly from the {side}')
