"""Which feature answers which message."""

import logging
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from reqlint import __version__
from reqlint.editor import actions, answers, completion, hover, navigation, rename, symbols
from reqlint.editor.client import Abilities
from reqlint.editor.cursor import Cursor
from reqlint.editor.loop import Loop, QueuedProtocol
from reqlint.editor.session import Session
from reqlint.editor.sessions import Sessions, path_of
from reqlint.model import ReqlintError


def serve() -> NoReturn:
    # The server writes nothing by itself, not even a cache.
    os.environ["REQLINT_NO_CACHE"] = "1"
    # Neither git nor a stray `print` may touch the protocol's streams.
    stdin, stdout = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # pygls warns of each cancellation that comes after the answer.
    logging.getLogger("pygls").setLevel(logging.ERROR)
    server = LanguageServer("reqlint", __version__, protocol_cls=QueuedProtocol)
    sessions = Sessions()
    _follow_documents(server, sessions)
    _answer_requests(server, sessions)
    code = 1
    try:
        Loop(server, sessions).run(stdin, stdout)
    except SystemExit as ending:
        code = int(ending.code or 0)
    # The thread that reads cannot be stopped, and Python would wait for its stream.
    sys.stderr.flush()
    os._exit(code)


def _follow_documents(server: LanguageServer, sessions: Sessions) -> None:
    @server.feature(lsp.INITIALIZED)
    def start(_: lsp.InitializedParams) -> None:
        encoding = server.workspace.position_encoding or lsp.PositionEncodingKind.Utf16
        sessions.encoding = lsp.PositionEncodingKind(encoding).value
        folders = [each.uri for each in server.workspace.folders.values()] or [
            server.workspace.root_uri or ""
        ]
        sessions.folders = set(filter(None, map(path_of, folders)))
        sessions.look_at_disk()

    @server.feature(lsp.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
    def change_folders(params: lsp.DidChangeWorkspaceFoldersParams) -> None:
        sessions.folders -= {path_of(each.uri) for each in params.event.removed}
        sessions.folders.update(filter(None, (path_of(each.uri) for each in params.event.added)))
        sessions.look_at_disk()

    @server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
    def open(params: lsp.DidOpenTextDocumentParams) -> None:
        sessions.open(params.text_document)

    @server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
    def change(params: lsp.DidChangeTextDocumentParams) -> None:
        sessions.change(params)

    @server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
    def close(params: lsp.DidCloseTextDocumentParams) -> None:
        sessions.close(params.text_document.uri)

    @server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
    @server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
    def look(_: lsp.DidSaveTextDocumentParams | lsp.DidChangeWatchedFilesParams) -> None:
        sessions.look_at_disk()


def _answer_requests(server: LanguageServer, sessions: Sessions) -> None:
    def abilities() -> Abilities:
        return Abilities.of(server.client_capabilities)

    def checked(uri: str) -> tuple[Session, str] | None:
        if home := sessions.home_of(uri):
            home[0].check()
        return home

    def cursor_at(home: tuple[Session, str] | None, position: lsp.Position) -> Cursor | None:
        return Cursor(home[0], home[0].project, home[1], position) if home and home[0].project else None

    def tell(message: str, kind: lsp.MessageType = lsp.MessageType.Info) -> None:
        server.window_show_message(lsp.ShowMessageParams(kind, message))

    @server.feature(lsp.TEXT_DOCUMENT_HOVER)
    def show_hover(params: lsp.HoverParams) -> lsp.Hover | None:
        cursor = cursor_at(checked(params.text_document.uri), params.position)
        with _refusals():
            return hover.hover(cursor, in_markdown=abilities().shows_markdown) if cursor else None

    @server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
    def go_to_definition(params: lsp.DefinitionParams) -> lsp.Location | None:
        cursor = cursor_at(checked(params.text_document.uri), params.position)
        return navigation.definition(cursor) if cursor else None

    @server.feature(lsp.TEXT_DOCUMENT_REFERENCES)
    def find_references(params: lsp.ReferenceParams) -> list[lsp.Location] | None:
        cursor = cursor_at(checked(params.text_document.uri), params.position)
        with _refusals():
            return (
                navigation.references(cursor, with_definition=params.context.include_declaration)
                if cursor
                else None
            )

    @server.feature(lsp.TEXT_DOCUMENT_PREPARE_RENAME)
    def prepare_rename(params: lsp.PrepareRenameParams) -> lsp.Range | None:
        cursor = cursor_at(checked(params.text_document.uri), params.position)
        return rename.prepare_rename(cursor) if cursor else None

    @server.feature(lsp.TEXT_DOCUMENT_RENAME)
    def rename_id(params: lsp.RenameParams) -> lsp.WorkspaceEdit | None:
        sessions.look_at_disk()
        if not (cursor := cursor_at(checked(params.text_document.uri), params.position)):
            return None
        with _refusals():
            edit, remarks = rename.rename(cursor, abilities(), params.new_name.strip())
        if remarks:
            tell("\n".join(remarks), lsp.MessageType.Warning)
        return edit

    @server.feature(lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
    def outline(
        params: lsp.DocumentSymbolParams,
    ) -> Sequence[lsp.DocumentSymbol] | Sequence[lsp.SymbolInformation] | None:
        cursor = cursor_at(checked(params.text_document.uri), lsp.Position(0, 0))
        if not cursor or not cursor.document:
            return None
        return (symbols.outline if abilities().nests_symbols else symbols.flat_outline)(
            cursor.session, cursor.document
        )

    @server.feature(lsp.WORKSPACE_SYMBOL)
    def search(params: lsp.WorkspaceSymbolParams) -> list[lsp.SymbolInformation]:
        for session in sessions:
            session.check()
        return symbols.search(sessions, params.query)

    @server.feature(
        lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=completion.TRIGGERS)
    )
    def complete(params: lsp.CompletionParams) -> lsp.CompletionList | None:
        home = sessions.home_of(params.text_document.uri)
        # What is offered need not wait for a check of everything.
        if home and not (home[0].is_all_due and home[0].project):
            home[0].check()
        cursor = cursor_at(home, params.position)
        is_triggered = bool(params.context and params.context.trigger_character)
        return completion.complete(cursor, is_triggered=is_triggered) if cursor else None

    @server.feature(
        lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.CodeActionOptions(actions.KINDS, resolve_provider=True)
    )
    def offer_actions(params: lsp.CodeActionParams) -> list[lsp.CodeAction] | None:
        home = checked(params.text_document.uri)
        return home and actions.code_actions(*home, abilities(), params)

    @server.feature(lsp.CODE_ACTION_RESOLVE)
    def resolve_action(offer: lsp.CodeAction) -> lsp.CodeAction:
        if not offer.data or not (home := checked(offer.data[0])):
            return offer
        with _refusals():
            return actions.resolve(*home, abilities(), offer)

    @server.command(answers.COMMAND)
    def answer(uri: str, question: str, given: str) -> None:
        if home := checked(uri):
            with _refusals():
                tell(answers.record_answer(*home, question, given))
            sessions.look_at_disk()


@contextmanager
def _refusals() -> Iterator[None]:
    """The client shows the message as the reason why its request failed."""
    try:
        yield
    except ReqlintError as error:
        raise JsonRpcException(str(error), lsp.LSPErrorCodes.RequestFailed) from None
