"""A question, and the reading of its reply."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from reqlint.model.llm import Lapse

_MOST_ERRORS = 4
_ID_PREFIX = re.compile(r"[^\W\d]\D*(?=\d)")


class Reply(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)


Text = Annotated[str, Field(min_length=1)]
AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
R = TypeVar("R", bound=Reply)


class BadReplyError(Exception):
    """The message goes back to the model, so it says what to do instead."""


class UnansweredError(Exception):
    def __init__(self, lapse: Lapse) -> None:
        self.lapse = lapse


@dataclass(frozen=True)
class Question(Generic[R]):
    prompt: str  # the template's name
    inputs: Mapping[str, Any]  # plain data; an answer holds for as long as they stay the same
    reply: type[R]
    check: Callable[[R], object] = lambda reply: None  # raises BadReplyError
    # Retrieved background and examples. They shift with any edit, so they are no part of the key.
    aids: Callable[[], Mapping[str, Any]] = dict
    follow_ups: int = 0  # questions that need this one's answer, for a dry run's count

    def read(self, text: str) -> R:
        """Take the first JSON object, since a model may wrap it in a code fence, prose or its thoughts."""
        text = text.rpartition("</think>")[2]
        text = text[max(text.find("{"), 0) :]
        try:
            reply = self.reply.model_validate_json(text[: json.JSONDecoder().raw_decode(text)[1]])
        except ValidationError as error:
            faults = [
                f"{'.'.join(map(str, each['loc'])) or 'the reply'}: {each['msg']}" for each in error.errors()
            ]
            raise BadReplyError("; ".join(faults[:_MOST_ERRORS])) from None
        except (ValueError, RecursionError):
            raise BadReplyError("it is not a JSON object") from None
        self.check(reply)
        return reply


class IdGuard:
    """Finds words in a reply that look like the project's IDs, but that the model was never shown."""

    def __init__(self, ids: Iterable[str]) -> None:
        prefixes = sorted({found[0] for id in ids if (found := _ID_PREFIX.match(id))})
        self._pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, prefixes)) or '(?!)'})\d+(?:[.-]\d+)*")

    def check(self, reply: str, prompt: str) -> None:
        shown = set(self._pattern.findall(prompt))
        for id in self._pattern.findall(reply):
            if id not in shown:
                raise BadReplyError(f"{id} is not in the input; name only what is given")
