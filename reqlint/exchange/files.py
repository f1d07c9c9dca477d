"""Opening files that came from elsewhere: text, archives, and the libraries that read them."""

import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from reqlint.model import MissingExtraError, ReqlintError
from reqlint.sources.tables.saved_text import USUAL_ENCODINGS, decoded

MAX_UNPACKED_MIB = 512
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_XML_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")


class Text(NamedTuple):
    content: str
    doubts: tuple[str, ...]


def read_text(path: Path, encoding: str | None = None) -> Text:
    """A file's text, with line feeds for line ends."""
    if (text := decoded(path.read_bytes(), encoding)) is None:
        expected = encoding or USUAL_ENCODINGS
        raise ReqlintError(f"{path} is not text in {expected}: save it as UTF-8, or name its --encoding")
    doubts = (f"{path.name} was read as Windows-1252; if letters look wrong, name its --encoding",)
    return Text(text[0], doubts if text[1] == "cp1252" and not encoding else ())


@contextmanager
def exchange_extra(feature: str) -> Iterator[None]:
    """Wraps the import of a library of the `exchange` extra."""
    try:
        yield
    except ImportError as error:
        raise MissingExtraError(feature, "exchange") from error


@contextmanager
def damage_reported(path: Path, kind: str) -> Iterator[None]:
    """Wraps a library's reading of a file. On a damaged one they raise anything, even assertions."""
    try:
        yield
    except (ReqlintError, MemoryError, PermissionError):
        raise
    except Exception as error:
        cause = str(error).strip().partition("\n")[0][:160] or type(error).__name__
        raise ReqlintError(
            f"{path} is damaged or is not {kind} ({cause}): save or export it again"
        ) from error


def refuse_entities(path: Path, xml: bytes) -> None:
    """An entity can name a local file or expand without bound, and no exchange format needs one."""
    if any("<!ENTITY".encode(encoding) in xml for encoding in _XML_ENCODINGS):
        raise ReqlintError(f"{path} declares XML entities, which reqlint does not expand: export it again")


def check_archive(path: Path) -> None:
    """Call this before a library opens a zipped format: xlsx, ods, docx, reqifz."""
    with path.open("rb") as file:
        if file.read(4) == COMPOUND_FILE:
            raise ReqlintError(
                f"{path} is encrypted, or is an older Office file under a newer ending: "
                f"save it as {path.suffix} without a password"
            )
    with damage_reported(path, f"a {path.suffix} file"), zipfile.ZipFile(path) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > MAX_UNPACKED_MIB << 20:
            raise ReqlintError(f"{path} unpacks to more than {MAX_UNPACKED_MIB} MiB: split it")
        # Reading each member also proves its stated size, through its checksum.
        for member in members:
            if member.flag_bits & 1:
                raise encrypted_error(path)
            with archive.open(member) as stream:
                content = stream.read(member.file_size + 1)
            if member.filename == "META-INF/manifest.xml" and b"encryption-data" in content:
                raise encrypted_error(path)
            if member.filename.lower().endswith((".xml", ".rels", ".reqif")):
                refuse_entities(path, content)


def encrypted_error(path: Path) -> ReqlintError:
    return ReqlintError(f"{path} is encrypted: save it without a password")


def xml_safe(text: str) -> str:
    """XML has no way to write most control characters."""
    return re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]", " ", text)
