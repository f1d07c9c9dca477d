import sys

import pytest
import pytest_asyncio
from lsprotocol.types import MessageType
from pytest_lsp import ClientServerConfig

from tests.editor.editor import Editor


@pytest_asyncio.fixture
async def start(workspace):
    """Starts a real server for the workspace. It must end well, however a test has treated it."""
    started = []

    async def start_editor(**options):
        client = await ClientServerConfig(server_command=[sys.executable, "-m", "reqlint", "lsp"]).start()
        started.append(editor := Editor(client, workspace))
        await editor.initialize(**options)
        return editor

    yield start_editor
    for editor in started:
        await editor.client.shutdown_session()
        await editor.client.stop()
        assert editor.client._server.returncode == 0
        assert [each for each in editor.client.messages if each.type == MessageType.Error] == []


@pytest.fixture
def press(workspace):
    """A parent in YAML, a child in Markdown, a glossary and tagged code, with no finding."""
    workspace.write(
        "reqlint.yml", "gate:\n  code: [src]\nfields:\n  level: {type: choice, values: [PLc, PLd]}\n"
    )
    workspace.write(
        "requirements-src/system.yml",
        """
        requirements:
          # Agreed with the customer.
          - id: SYS-1
            title: Stop
            text: When the guard opens, the press shall stop the ram within 100 ms.
          - id: SYS-2
            text: When the light curtain is interrupted, the press shall sound the horn within T_HORN.
        """,
    )
    workspace.write(
        "requirements-src/software.md",
        """
        ---
        refines: [system]
        ---

        ## SW-1: Stop

        - parents: SYS-1

        When the guard opens, the drive shall stop the ram within 80 ms.
        """,
    )
    workspace.write(
        "requirements-src/glossary.yml",
        """
        kind: glossary
        terms:
          - term: light curtain
            aliases: [beam array]
            definition: The row of beams across the loading side.
          - term: T_HORN
            value: 2 s
        """,
    )
    workspace.write("src/drive.c", "// @req SW-1\nvoid stop(void) {}\n")
    return workspace
