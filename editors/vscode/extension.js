const path = require("node:path");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

function program() {
  const named = vscode.workspace.getConfiguration("reqlint").get("path") || "reqlint";
  const folder = vscode.workspace.workspaceFolders?.[0];
  return folder && /[\\/]/.test(named) ? path.resolve(folder.uri.fsPath, named) : named;
}

async function start() {
  const command = program();
  // A tag may stand in any language, and the server passes over files outside a project.
  const options = { documentSelector: [{ scheme: "file" }] };
  client = new LanguageClient("reqlint", "reqlint", { command, args: ["lsp"] }, options);
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(
      `"${command} lsp" did not start. Install reqlint with its extra "editor", or set reqlint.path.`,
    );
  }
}

async function stop() {
  if (client?.isRunning()) await client.dispose();
}

async function restart() {
  await stop();
  await start();
}

exports.activate = (context) => {
  context.subscriptions.push(
    vscode.commands.registerCommand("reqlint.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("reqlint.path") && restart()),
  );
  return start();
};

exports.deactivate = stop;
