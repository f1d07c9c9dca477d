"""An editor for tests: pytest-lsp's client, with buffers. It counts columns by itself."""

import ast
import asyncio
import re
from pathlib import Path

import attrs
from lsprotocol import types as lsp
from pygls.uris import to_fs_path
from pytest_lsp import client_capabilities

SYSTEM, SOFTWARE, GLOSSARY = (
    f"requirements-src/{name}" for name in ("system.yml", "software.md", "glossary.yml")
)
_UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Editor:
    def __init__(self, client, workspace):
        self.client, self.workspace = client, workspace
        self.buffers, self.version = {}, 0

    async def initialize(self, capabilities=None, encoding=None, folders=None):
        capabilities = capabilities or client_capabilities("visual-studio-code")
        if encoding:
            capabilities.general = lsp.GeneralClientCapabilities(position_encodings=[encoding])
        folders = [self.workspace.root] if folders is None else folders
        result = await self.client.initialize_session(
            lsp.InitializeParams(
                capabilities,
                workspace_folders=[lsp.WorkspaceFolder(each.as_uri(), each.name) for each in folders],
            )
        )
        self.server = result.capabilities
        self.encoding = self.server.position_encoding

    def uri(self, name):
        return (self.workspace.root / name).as_uri()

    def name(self, uri):
        return Path(to_fs_path(uri)).relative_to(self.workspace.root).as_posix()

    def document(self, name):
        return lsp.TextDocumentIdentifier(self.uri(name))

    def text(self, name):
        return (
            self.buffers[name] if name in self.buffers else self.workspace.read(name).removeprefix("\ufeff")
        )

    def open(self, name, text=None):
        self.buffers[name] = self.text(name) if text is None else text
        item = lsp.TextDocumentItem(self.uri(name), "", self.version, self.buffers[name])
        self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))

    def close(self, name):
        del self.buffers[name]
        self.client.text_document_did_close(lsp.DidCloseTextDocumentParams(self.document(name)))

    def save(self):
        for name, text in self.buffers.items():
            self.workspace.write(name, text.encode())
            self.client.text_document_did_save(lsp.DidSaveTextDocumentParams(self.document(name)))

    def type(self, name, old, new):
        """Replace the first `old`, without saving."""
        if name not in self.buffers:
            self.open(name)
        start = self.buffers[name].index(old)
        self.splice(name, start, start + len(old), new)

    def splice(self, name, start, end, new):
        text, self.version = self.buffers[name], self.version + 1
        change = lsp.TextDocumentContentChangePartial(
            lsp.Range(self.position(text, start), self.position(text, end)), new
        )
        self.buffers[name] = text[:start] + new + text[end:]
        document = lsp.VersionedTextDocumentIdentifier(self.version, self.uri(name))
        self.client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, [change]))

    def position(self, text, offset):
        *above, line = re.split(r"\r\n|\r|\n", text[:offset])
        codec, size = _UNITS[self.encoding]
        return lsp.Position(len(above), len(line.encode(codec)) // size)

    def offset(self, text, position):
        start = [0, *(each.end() for each in re.finditer(r"\r\n|\r|\n", text))][position.line]
        codec, size = _UNITS[self.encoding]
        return start + len(text[start:].encode(codec)[: position.character * size].decode(codec))

    def at(self, name, words):
        """The document and the position of the `|` in the words."""
        text = self.text(name)
        return self.document(name), self.position(text, text.index(words.replace("|", "")) + words.index("|"))

    def words(self, name, range):
        text = self.text(name)
        return text[self.offset(text, range.start) : self.offset(text, range.end)]

    def place(self, location):
        return (name := self.name(location.uri)), self.words(name, location.range)

    async def diagnostics(self, name):
        # The server publishes before it answers.
        await self.client.workspace_symbol_async(lsp.WorkspaceSymbolParams("no such symbol"))
        return list(self.client.diagnostics.get(self.uri(name), ()))

    async def marked(self, name):
        """Each diagnostic's rule, and the words under it."""
        return [(each.code, self.words(name, each.range)) for each in await self.diagnostics(name)]

    async def comes_to(self, name, expected):
        """For what the server has to notice by itself."""
        for _ in range(300):
            if await self.marked(name) == expected:
                break
            await asyncio.sleep(0.1)
        assert await self.marked(name) == expected

    async def hover(self, name, words):
        found = await self.client.text_document_hover_async(lsp.HoverParams(*self.at(name, words)))
        return found and found.contents.value

    async def actions(self, name, words):
        document, position = self.at(name, words)
        params = lsp.CodeActionParams(document, lsp.Range(position, position), lsp.CodeActionContext([]))
        return await self.client.text_document_code_action_async(params)

    async def act(self, name, words, title):
        (action,) = [each for each in await self.actions(name, words) if re.search(title, each.title)]
        if action.command:
            await self.run(action)
        else:
            assert action.edit or self.server.code_action_provider.resolve_provider
            self.apply(action.edit or (await self.client.code_action_resolve_async(action)).edit)

    async def run(self, action):
        # lsprotocol takes an action that has a command for a command, and so makes a text of that.
        command = (
            ast.literal_eval(action.command)
            if isinstance(action.command, str)
            else attrs.asdict(action.command)
        )
        await self.client.workspace_execute_command_async(
            lsp.ExecuteCommandParams(command["command"], command["arguments"])
        )

    def apply(self, edit):
        for uri, edits in (edit.changes or {}).items():
            self.apply_edits(self.name(uri), edits)
        for change in edit.document_changes or ():
            if isinstance(change, lsp.RenameFile):
                old, new = self.name(change.old_uri), self.name(change.new_uri)
                text = self.text(old)
                (self.workspace.root / old).rename(self.workspace.root / new)
                self.close(old)
                self.open(new, text)
            elif isinstance(change, lsp.CreateFile):
                self.workspace.write(self.name(change.uri), "")
            elif isinstance(change, lsp.DeleteFile):
                (self.workspace.root / self.name(change.uri)).unlink()
            else:
                self.apply_edits(self.name(change.text_document.uri), change.edits)

    def apply_edits(self, name, edits):
        if name not in self.buffers:
            self.open(name)
        text = self.text(name)
        for edit in reversed(edits):
            self.splice(
                name, self.offset(text, edit.range.start), self.offset(text, edit.range.end), edit.new_text
            )
