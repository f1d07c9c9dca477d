"""A real Neovim with the manual's lines, and the VS Code extension through `vsce`."""

import json
import os
import shutil
import subprocess
import zipfile

import pytest

from tests.editor.editor import SOFTWARE, SYSTEM
from tests.test_manual import blocks
from tests.workspace import REPOSITORY

pytestmark = pytest.mark.runners

SESSION = """
local function until_there(look)
  assert(vim.wait(60000, look, 20), "the server did not answer")
end
local seen = {}
vim.cmd.edit("requirements-src/system.yml")
until_there(function() return vim.lsp.get_clients({ bufnr = 0 })[1] end)
vim.cmd("%s/100 ms/50 ms/")
vim.cmd("%s/the horn/the 𝜔 robust horn/")
until_there(function() return #vim.diagnostic.get() == 2 end)
for _, each in ipairs(vim.diagnostic.get()) do
  vim.fn.bufload(each.bufnr)
  seen[each.code] = vim.api.nvim_buf_get_text(each.bufnr, each.lnum, each.col, each.end_lnum, each.end_col, {})[1]
end
vim.fn.search("robust")
vim.lsp.buf.code_action({ apply = true, filter = function(each) return each.title:find("^Waive") end })
until_there(function() return vim.fn.search("wording/vague-term", "nw") > 0 end)
vim.fn.search("SYS-1")
vim.lsp.buf.rename("SYS-10")
until_there(function() return vim.fn.search("SYS-10", "nwc") > 0 end)
vim.cmd("silent wall")
io.stdout:write(vim.json.encode(seen))
"""


def test_neovim(press):
    press.run("review", "--all")
    init = press.write("../init.lua", blocks("docs/editor.md", "lua")[0])
    homes = {f"XDG_{name}_HOME": str(init.parent / name) for name in ("CONFIG", "DATA", "STATE", "CACHE")}
    done = subprocess.run(
        ["nvim", "--headless", "-n", "-u", init, "-l", press.write("../session.lua", SESSION)],
        env=os.environ | homes | {"PATH": press.path},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {
        "compliance/exceeds-parent": "within 80 ms",
        "wording/vague-term": "robust",
    }
    assert "id: SYS-10" in press.read(SYSTEM)
    assert "parents: SYS-10" in press.read(SOFTWARE)
    stamps = [json.loads(path.read_bytes())["id"] for path in (press.root / ".reqlint/reviews").iterdir()]
    assert sorted(stamps) == ["SW-1", "SYS-10", "SYS-2"]
    assert press.findings("trace/unreadable-record", ("check",)) == []


def test_vsce_packages_the_extension(tmp_path):
    ignored = shutil.ignore_patterns("node_modules", "*.vsix")
    folder = shutil.copytree(REPOSITORY / "editors/vscode", tmp_path / "vscode", ignore=ignored)
    for command in (
        ["npm", "install", "--no-audit"],
        ["npm", "run", "package"],
        ["node", "--check", "extension.js"],
    ):
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
    names = zipfile.ZipFile(folder / "reqlint.vsix").namelist()
    assert {"extension/extension.js", "extension/node_modules/vscode-languageclient/node.js"} <= set(names)
    assert not [name for name in names if "vsce" in name]
