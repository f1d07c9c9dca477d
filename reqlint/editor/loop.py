"""Take all the messages that have come before checking, so that keystrokes never queue up behind checks."""

import logging
import threading
import time
from collections import deque
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, BinaryIO

from lsprotocol import types as lsp
from pygls.io_ import StdoutWriter, run
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol
from pygls.protocol.json_rpc import RPCRequest

from reqlint.editor.diagnostics import Published
from reqlint.editor.memory import Collector
from reqlint.editor.sessions import Sessions

_LOOK_SECONDS = 1.0
_LOOK_SHARE = 0.02  # of the time, at most, goes into looking at the disk
_PAUSE_SECONDS = 0.4  # in typing, which a check that would take longer waits for
_MOST_UNCOLLECTED = 50  # checks and requests
# Clients send these by themselves after each keystroke, and ask again after the next.
_FLEETING = (lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL, lsp.TEXT_DOCUMENT_HOVER)


class QueuedProtocol(LanguageServerProtocol):
    """The thread that reads puts each message into `inbox`, and all else happens in the main thread."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.inbox: SimpleQueue[Any] = SimpleQueue()
        # pygls's handlers break lines where the protocol does not, and keep a future for each edit.
        for method in (lsp.TEXT_DOCUMENT_DID_OPEN, lsp.TEXT_DOCUMENT_DID_CHANGE, lsp.TEXT_DOCUMENT_DID_CLOSE):
            del self.fm.builtin_features[method]

    def handle_message(self, message: Any) -> None:
        self.inbox.put(message)

    def dispatch(self, message: Any) -> None:
        super().handle_message(message)

    def decline(self, request: Any) -> None:
        error = lsp.ResponseError(lsp.LSPErrorCodes.ContentModified, "the text has changed")
        self._send_response(request.id, error=error)


class Loop:
    def __init__(self, server: LanguageServer, sessions: Sessions) -> None:
        assert isinstance(server.protocol, QueuedProtocol)
        self._server, self._protocol, self._sessions = server, server.protocol, sessions
        self._published, self._collector = Published(), Collector()
        self._waiting: deque[Any] = deque()
        self._next_look = 0.0
        self._uncollected = 0

    def run(self, stdin: BinaryIO, stdout: BinaryIO) -> None:
        """Until the input ends. `exit` raises SystemExit."""
        self._protocol.set_writer(StdoutWriter(stdout))
        threading.Thread(target=self._read, args=(stdin,), daemon=True).start()
        while True:
            try:
                self._receive(self._next_look - time.monotonic())
                if not self._waiting:
                    self._look_at_disk()
                    self._collect(after=0)
                while self._waiting:
                    if (message := self._waiting.popleft()) is None:
                        return
                    self._handle(message)
                    self._receive(0 if self._waiting else self._patience())
                self._publish()
                self._collect(after=_MOST_UNCOLLECTED)
            except BrokenPipeError:
                return
            except Exception:
                logging.exception("the server goes on after an error")

    def _read(self, stdin: BinaryIO) -> None:
        try:
            run(threading.Event(), stdin, self._protocol)
        finally:
            self._protocol.inbox.put(None)

    def _receive(self, seconds: float) -> None:
        with suppress(Empty):
            self._waiting.append(self._protocol.inbox.get(timeout=max(seconds, 0)))
            while True:
                self._waiting.append(self._protocol.inbox.get_nowait())

    def _patience(self) -> float:
        is_slow = any(each.is_all_due and each.cold_seconds > _PAUSE_SECONDS for each in self._sessions)
        return _PAUSE_SECONDS * is_slow

    def _handle(self, message: Any) -> None:
        if _method(message) in _FLEETING:
            self._receive(self._patience())
            if any(_method(each) == lsp.TEXT_DOCUMENT_DID_CHANGE for each in self._waiting):
                self._protocol.decline(message)
                return
        # A request needs the check anyway, and may itself take long.
        if isinstance(message, RPCRequest) and message.method not in (
            lsp.TEXT_DOCUMENT_COMPLETION,
            lsp.SHUTDOWN,
        ):
            self._publish()
        self._uncollected += isinstance(message, RPCRequest)
        self._protocol.dispatch(message)

    def _look_at_disk(self) -> None:
        """Not every client watches files, and none is asked to."""
        started = time.process_time()
        self._next_look = time.monotonic() + _LOOK_SECONDS
        self._sessions.look_at_disk()
        self._next_look = max(
            self._next_look, time.monotonic() + (time.process_time() - started) / _LOOK_SHARE
        )

    def _publish(self) -> None:
        self._uncollected += any(each.is_due for each in self._sessions)
        for params in self._published.news(self._sessions):
            self._server.text_document_publish_diagnostics(params)

    def _collect(self, after: int) -> None:
        if self._uncollected > after:
            self._uncollected = 0
            self._collector.collect()


def _method(message: Any) -> str:
    return getattr(message, "method", "")
