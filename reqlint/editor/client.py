"""What the editor says that it can do."""

from typing import Any, NamedTuple

from lsprotocol import types as lsp


class Abilities(NamedTuple):
    shows_markdown: bool = False
    nests_symbols: bool = False
    resolves_edits: bool = False
    takes_document_changes: bool = False
    handles_files: bool = False

    @classmethod
    def of(cls, capabilities: lsp.ClientCapabilities) -> "Abilities":
        def stated(path: str) -> Any:
            part: object = capabilities
            for name in path.split("."):
                part = getattr(part, name, None)
            return part or ()

        operations = stated("workspace.workspace_edit.resource_operations")
        return cls(
            lsp.MarkupKind.Markdown in stated("text_document.hover.content_format"),
            bool(stated("text_document.document_symbol.hierarchical_document_symbol_support")),
            "edit" in stated("text_document.code_action.resolve_support.properties")
            and bool(stated("text_document.code_action.data_support")),
            # Neovim states only the operations, which come in no other form.
            bool(operations or stated("workspace.workspace_edit.document_changes")),
            all(kind in operations for kind in lsp.ResourceOperationKind),
        )
