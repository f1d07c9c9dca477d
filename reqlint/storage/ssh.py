"""Have ssh-keygen make and check signatures, with the key that git signs with."""

import base64
import os
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryDirectory

from reqlint.model import ReqlintError
from reqlint.storage.git import Git

_KEYGEN = "ssh-keygen"
_KEY_TYPES = ("ssh-", "ecdsa-", "sk-")


class NoKeygenError(ReqlintError):
    """Signatures can be neither made nor checked."""


def public_key(line: str) -> str | None:
    """A line of a .pub file in one spelling and without its comment, or None if it is no such line."""
    try:
        kind, encoded, *_ = line.split()
        blob = base64.b64decode(encoded, validate=True)
    except ValueError:
        return None
    if not (kind.startswith(_KEY_TYPES) and blob[4:].startswith(kind.encode())):
        return None
    return f"{kind} {base64.b64encode(blob).decode()}"


def signing_key(git: Git) -> str:
    """Someone whose commits are signed with GPG names an SSH key in `reqlint.signingkey`."""
    settings = (git.ask("config", "--type=path", f"{section}.signingkey") for section in ("reqlint", "user"))
    return next(filter(None, settings), "")


def sign(git: Git, message: str, namespace: str) -> str:
    with TemporaryDirectory(prefix="reqlint-") as folder:
        path = Path(folder, "message")
        path.write_bytes(message.encode())
        program = git.ask("config", "--type=path", "gpg.ssh.program") or _KEYGEN
        command = [program, "-Y", "sign", "-n", namespace, *_key_arguments(git, Path(folder)), str(path)]
        # A hardware key asks to be touched on stderr.
        done = _run(command, None, shows_errors=sys.stderr.isatty())
        signature = path.with_suffix(".sig")
        if done.returncode or not signature.is_file():
            reason = " ".join((done.stderr or b"").decode(errors="replace").split())
            raise ReqlintError(f"{program} could not sign: {reason or f'exit code {done.returncode}'}")
        return signature.read_text(encoding="ascii", errors="replace")


def _key_arguments(git: Git, folder: Path) -> list[str]:
    key = signing_key(git)
    if not key:
        raise ReqlintError(
            "approvals are signed here, but git has no key; "
            "run `git config user.signingkey ~/.ssh/id_ed25519.pub` with the path of yours"
        )
    if key.startswith("key::") or public_key(key):
        (folder / "key.pub").write_bytes(os.fsencode(key.removeprefix("key::")) + b"\n")
        return ["-f", str(folder / "key.pub"), "-U"]
    path = Path(git.ask("rev-parse", "--show-toplevel") or git.root, key)
    if path.is_file():
        return ["-f", str(path)]
    if git.ask("config", "gpg.format") == "ssh" or "/" in key.replace("\\", "/"):
        raise ReqlintError(f"git's signing key is {key}, but there is no such file")
    raise ReqlintError(
        f'git signs with the GPG key "{key}", but approvals need an SSH key; '
        "run `git config reqlint.signingkey ~/.ssh/id_ed25519.pub` with the path of yours"
    )


def is_signed_by(keys: Collection[str], message: str, signature: str, namespace: str) -> bool:
    """Always asks ssh-keygen itself: a verdict must not depend on one clone's settings."""
    with TemporaryDirectory(prefix="reqlint-") as folder:
        signers, armored = Path(folder, "signers"), Path(folder, "signature")
        signers.write_bytes("".join(f"approver {key}\n" for key in keys).encode())
        armored.write_bytes(signature.encode(errors="replace"))
        options = ["-n", namespace, "-I", "approver", "-f", str(signers), "-s", str(armored)]
        done = _run([_KEYGEN, "-Y", "verify", *options], message.encode(errors="replace"))
    if done.returncode and b"option -- Y" in done.stderr:
        raise NoKeygenError("this ssh-keygen is too old for signatures; install a newer OpenSSH")
    return done.returncode == 0


def _run(
    command: list[str], message: bytes | None, *, shows_errors: bool = False
) -> "subprocess.CompletedProcess[bytes]":
    errors = None if shows_errors else subprocess.PIPE
    try:
        return subprocess.run(command, input=message, stdout=subprocess.PIPE, stderr=errors, check=False)
    except OSError as error:
        advice = "install OpenSSH's client" if command[0] == _KEYGEN else "see git's gpg.ssh.program"
        raise NoKeygenError(f"{command[0]} cannot be run ({error.strerror}); {advice}") from None
