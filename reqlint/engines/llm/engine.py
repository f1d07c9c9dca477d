"""Ask questions: each at most once, within a budget, several at a time."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from multiprocessing.pool import ThreadPool
from threading import Lock
from typing import Any, TypeVar

from reqlint.engines.llm.answers import Answers, key_of
from reqlint.engines.llm.ledger import Ledger, PlannedCall
from reqlint.engines.llm.prompts import Prompts
from reqlint.engines.llm.replies import BadReplyError, IdGuard, Question, R, UnansweredError
from reqlint.engines.llm.server import Completion, Message, Server, is_configured
from reqlint.model import Project, ReqlintError
from reqlint.model.llm import Lapse
from reqlint.model.settings.llm import LlmSettings

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
# Takes the outcomes as they come, their number and a label, and passes them on.
Progress = Callable[[Iterable[Any], int, str], AbstractContextManager[Iterable[Any]]]

_FAULTS_IN_A_ROW = 3
_RANGES = {
    "gleanings": (0, 5),
    "examples": (0, 20),
    "context": (0, 50),
    "concurrency": (1, 64),
    "timeout": (1, 3600),
    "max_tokens": (1, 100_000),
    "retries": (0, 5),
}


class Engine:
    """`ask` may be called from the jobs of `each`, which run in threads."""

    def __init__(
        self,
        project: Project,
        settings: LlmSettings | None = None,
        *,
        max_calls: int | None = None,
        dry_run: bool = False,
        save_answers: bool = False,
        retry_failed: bool = False,
        progress: Progress = lambda outcomes, count, label: nullcontext(outcomes),
    ) -> None:
        self.settings = _checked(settings or project.config.llm)
        self.ledger = Ledger()
        self._max_calls = max_calls
        self._dry_run = dry_run
        self._save_answers = save_answers and not dry_run
        self._retry_failed = retry_failed
        self._progress = progress
        self._prompts = Prompts(project.files)
        self.system_prompt = self._prompts.render("system", {})
        self._answers = Answers(project, self.settings.model)
        self._ids = IdGuard(project.requirements)
        self._server = Server(self.settings) if is_configured() and not dry_run else None
        self._lock = Lock()
        self._turns: dict[str, Lock] = {}
        self._outcomes: dict[str, Any] = {}
        self._faults = 0
        self._stop: BaseException | None = None

    def each(self, label: str, job: Callable[[Item], Outcome], items: Sequence[Item]) -> list[Outcome]:
        """The job's outcome for every item, in their order."""
        if not items:
            return []
        # Unlike an executor's threads, these do not keep an interrupted process waiting for a reply.
        with ThreadPool(1 if self._dry_run else self.settings.concurrency) as pool:
            try:
                with self._progress(pool.imap(job, items), len(items), label) as outcomes:
                    return list(outcomes)
            except BaseException as error:
                self._stop = error
                raise

    def ask(self, question: Question[R]) -> R:
        """Raises UnansweredError if no valid reply is to be had."""
        templates = {name: self._prompts.sources[name] for name in ("system", question.prompt)}
        key = key_of(self.settings.model, templates, question.inputs)
        with self._turns.setdefault(key, Lock()):
            if key not in self._outcomes:
                self._outcomes[key] = self._recall(key, question) or self._obtain(key, question)
        outcome: R | Lapse = self._outcomes[key]
        if isinstance(outcome, Lapse):
            raise UnansweredError(outcome)
        return outcome

    def try_ask(self, question: Question[R]) -> R | None:
        with suppress(UnansweredError):
            return self.ask(question)
        return None

    def _recall(self, key: str, question: Question[R]) -> R | None:
        for text, is_saved in self._answers.known(key):
            # Anyone can edit a kept answer, so it is checked like a new one.
            with suppress(BadReplyError):
                reply = question.read(text)
                self._keep(key, question, reply, is_saved=is_saved)
                with self._lock:
                    self.ledger.reused += 1
                return reply
        return None

    def _obtain(self, key: str, question: Question[R]) -> R | Lapse:
        # The same question would fail the same way, until it is given more room or more tries.
        lapse_key = key_of(key, self.settings.max_tokens, self.settings.retries)
        known = None if self._retry_failed else self._answers.known_lapse(lapse_key)
        outcome = known or self._converse(question)
        if not isinstance(outcome, Lapse):
            self._keep(key, question, outcome)
        elif outcome in (Lapse.INVALID, Lapse.REFUSED, Lapse.CUT_OFF):
            self._answers.remember(lapse_key, outcome)
        with self._lock:
            if isinstance(outcome, Lapse):
                self.ledger.lapses[outcome] += 1
            else:
                self.ledger.fresh += 1
        return outcome

    def _keep(self, key: str, question: Question[R], reply: R, *, is_saved: bool = False) -> None:
        self._answers.remember(key, reply.model_dump_json())
        if self._save_answers and not is_saved:
            with self._lock:
                self._answers.save(key, question.prompt, reply.model_dump(mode="json"))
                self.ledger.saved += 1

    def _converse(self, question: Question[R]) -> R | Lapse:
        if not self._dry_run and not self._may_call():
            return Lapse.NOT_ASKED
        prompt = self._prompts.render(question.prompt, {**question.inputs, **question.aids()})
        if self._dry_run:
            self.ledger.planned.append(PlannedCall(question.prompt, prompt, question.follow_ups))
            return Lapse.NOT_ASKED
        messages = [{"role": "system", "content": self.system_prompt}, {"role": "user", "content": prompt}]
        for _ in range(1 + self.settings.retries):
            completion = self._call(messages, question.reply.model_json_schema())
            if completion.lapse:
                return completion.lapse
            try:
                reply = question.read(completion.text)
                self._ids.check(reply.model_dump_json(), prompt)
                return reply
            except BadReplyError as error:
                messages += [
                    {"role": "assistant", "content": completion.text},
                    {"role": "user", "content": self._prompts.render("retry", {"error": str(error)})},
                ]
        return Lapse.INVALID

    def _may_call(self) -> bool:
        if self._stop:
            raise ReqlintError(str(self._stop))
        if self._max_calls is not None and self.ledger.calls >= self._max_calls:
            return False
        if self._server is None and not self._answers.has_saved:
            raise ReqlintError(
                "no model server is named: set OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own"
            )
        return self._server is not None

    def _call(self, messages: Sequence[Message], schema: dict[str, Any]) -> Completion:
        with self._lock:
            if not self._may_call() or self._server is None:
                return Completion(lapse=Lapse.NOT_ASKED)
            self.ledger.calls += 1
        try:
            completion = self._server.complete(messages, schema)
            with self._lock:
                self._account_for(completion, self._server.name)
        except ReqlintError as error:
            self._stop = error
            raise
        return completion

    def _account_for(self, completion: Completion, server: str) -> None:
        ledger = self.ledger
        ledger.input_tokens += completion.input_tokens
        ledger.output_tokens += completion.output_tokens
        if completion.lapse not in (Lapse.TIMED_OUT, Lapse.SERVER_ERROR):
            self._faults = 0
            return
        ledger.complaint = completion.text
        # A few prompts that are too long for a model must not block all the others for good.
        if not (completion.is_rejected and ledger.fresh + ledger.reused):
            self._faults += 1
        if self._faults >= _FAULTS_IN_A_ROW:
            raise ReqlintError(
                f"the model server at {server} failed {_FAULTS_IN_A_ROW} times in a row: {completion.text}; "
                "the answers so far are kept, so run again when it is mended"
            )


def _checked(settings: LlmSettings) -> LlmSettings:
    if not settings.model.strip():
        raise ReqlintError("no model is named: give --model, or set llm.model in reqlint.yml")
    for name, (least, most) in _RANGES.items():
        if not least <= getattr(settings, name) <= most:
            raise ReqlintError(f"reqlint.yml: llm.{name} must lie between {least} and {most}")
    return settings
