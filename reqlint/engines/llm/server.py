"""One chat completion from the server that the environment names."""

import os
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import openai

from reqlint.model import ReqlintError
from reqlint.model.llm import Lapse
from reqlint.model.settings.llm import LlmSettings

Message = Mapping[str, str]

_DEFAULT_URL = "https://api.openai.com/v1"
# Local servers take any word as their key, and a reply may well hold that word.
_SHORTEST_SECRET = 12
_LONGEST_COMPLAINT = 300
_SECONDS_TO_CONNECT = 10
# What one server needs, another rejects. A parameter that a server names in its complaint is given up.
_OPTIONAL = ("max_tokens", "temperature", "response_format", "store")


class Completion(NamedTuple):
    text: str = ""  # with a lapse, what the server said of it
    lapse: Lapse | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    is_rejected: bool = False  # the server is up, but will not take this request


def is_configured() -> bool:
    return bool(_variable("OPENAI_API_KEY") or _variable("OPENAI_BASE_URL"))


def server_name() -> str:
    """The host and port. The rest of an address can hold a secret."""
    try:
        address = urlsplit(_variable("OPENAI_BASE_URL") or _DEFAULT_URL)
        if address.scheme in ("http", "https") and address.hostname:
            return f"{address.hostname}:{address.port}" if address.port else address.hostname
    except ValueError:
        pass
    raise ReqlintError("OPENAI_BASE_URL is no web address: give one such as http://localhost:11434/v1")


class Server:
    def __init__(self, settings: LlmSettings) -> None:
        self.name = server_name()
        self._settings = settings
        self._key = _variable("OPENAI_API_KEY")
        if not (self._key.isascii() and self._key.isprintable()):
            raise ReqlintError("OPENAI_API_KEY holds a character that no key has: copy it again")
        self._given_up: set[str] = set()
        # The library repeats a request after a time-out, a 429 or a 5xx, and heeds Retry-After.
        self._client = openai.OpenAI(
            base_url=_variable("OPENAI_BASE_URL") or _DEFAULT_URL,
            api_key=self._key or "none",
            timeout=openai.Timeout(settings.timeout, connect=min(settings.timeout, _SECONDS_TO_CONNECT)),
        )

    def complete(self, messages: Sequence[Message], schema: Mapping[str, Any]) -> Completion:
        """Raises only for what no other request would get past."""
        parameters = self._parameters(schema)
        try:
            response = self._client.chat.completions.create(messages=messages, **parameters)  # type: ignore[arg-type]
        except openai.APIConnectionError as error:
            # By name, because the library's versions use different HTTP packages.
            never_connected = type(error.__cause__).__name__ == "ConnectTimeout"
            if isinstance(error, openai.APITimeoutError) and not never_connected:
                return Completion(f"no reply within {self._settings.timeout} s", Lapse.TIMED_OUT)
            raise ReqlintError(
                f"the model server at {self.name} cannot be reached: start it, or correct OPENAI_BASE_URL"
            ) from None
        except openai.APIStatusError as error:
            named = {name for name in _OPTIONAL if name in parameters and name in str(error.body)}
            if named and error.status_code in (400, 422):
                self._given_up |= named
                return self.complete(messages, schema)
            return self._failure(error)
        except (openai.APIError, ValueError):
            response = None
        return self._completion(response)

    def _parameters(self, schema: Mapping[str, Any]) -> dict[str, Any]:
        limit = "max_completion_tokens" if "max_tokens" in self._given_up else "max_tokens"
        parameters = {
            "model": self._settings.model,
            limit: self._settings.max_tokens,
            "temperature": 0,
            "response_format": {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}},
            "store": False,
        }
        return {name: value for name, value in parameters.items() if name not in self._given_up}

    def _failure(self, error: openai.APIStatusError) -> Completion:
        status = error.status_code
        if status in (401, 403):
            # The server's own words would repeat a part of the key.
            cause = "refused the key: check" if self._key else "needs a key: set"
            raise ReqlintError(f"the model server at {self.name} {cause} OPENAI_API_KEY (HTTP {status})")
        if status in (404, 405):
            raise ReqlintError(
                f"the model server at {self.name} has no model {self._settings.model!r} (HTTP {status}): "
                "check --model, and that OPENAI_BASE_URL ends as the server wants, usually in /v1"
            )
        if error.code == "content_filter":
            return Completion(lapse=Lapse.REFUSED)
        said = error.body.get("message", error.body) if isinstance(error.body, dict) else error.body
        complaint = self._without_key(" ".join(str(said or "").split()))[:_LONGEST_COMPLAINT]
        return Completion(
            f"HTTP {status} {complaint!r}", Lapse.SERVER_ERROR, is_rejected=status in (400, 413, 422)
        )

    def _completion(self, response: Any) -> Completion:
        # The library passes on whatever came with status 200, even a proxy's login page.
        try:
            choice = response.choices[0]
            text = self._without_key(choice.message.content or "")
            tokens = [
                int(getattr(response.usage, f"{side}_tokens", 0) or 0) for side in ("prompt", "completion")
            ]
        except (AttributeError, LookupError, TypeError, ValueError):
            return Completion("its response is no chat completion", Lapse.SERVER_ERROR)
        lapse = None
        if choice.message.refusal or choice.finish_reason == "content_filter":
            lapse = Lapse.REFUSED
        elif choice.finish_reason == "length":
            lapse = Lapse.CUT_OFF
        return Completion("" if lapse else text, lapse, tokens[0], tokens[1])

    def _without_key(self, text: str) -> str:
        text = text.encode(errors="replace").decode()
        return text.replace(self._key, "[key]") if len(self._key) >= _SHORTEST_SECRET else text


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip()
