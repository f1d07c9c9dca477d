"""Run Typst, in a folder that holds only its input, and with fonts for all of its text."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from unicodedata import category

import typst

from reqlint.model import ReqlintError

_PROBE = b'#set text(font: "Libertinus Serif")\n#for each in json("data.json") [#each\\ ]'
_DRAWING = b'#set page(width: auto, height: auto, margin: 0pt)\n#image("drawing.svg")'
_MOST_NAMED = 12


class Fonts(NamedTuple):
    """Beside those that are built into Typst."""

    own: Sequence[bytes] = ()
    uses_system: bool = False


def typeset(source: bytes, files: Mapping[str, bytes], fonts: Fonts, **options: Any) -> bytes:
    with TemporaryDirectory() as name:
        root, font_folder = Path(name, "input"), Path(name, "fonts")
        for folder, contents in (
            (root, {**files, "main.typ": source}),
            (font_folder, {f"{at:04}.ttf": font for at, font in enumerate(fonts.own)}),
        ):
            folder.mkdir()
            for file, content in contents.items():
                (folder / file).write_bytes(content)
        result = typst.compile(
            str(root / "main.typ"),
            root=str(root),
            font_paths=[str(font_folder)],
            ignore_system_fonts=not fonts.uses_system,
            **options,
        )
    assert isinstance(result, bytes)
    return result


def rasterised(drawing: bytes, pixels_per_inch: float, fonts: Fonts | None = None) -> bytes:
    """An SVG as a PNG."""
    return typeset(_DRAWING, {"drawing.svg": drawing}, fonts or Fonts(), format="png", ppi=pixels_per_inch)


def fonts_for(text: str, own: Sequence[bytes], warn: Callable[[str], None]) -> Fonts:
    """The machine's fonts are a last resort, since with them another machine gives other bytes."""
    characters = sorted(each for each in set(text) if not each.isascii() and category(each) != "Cf")
    if not (lacking := _without_glyph(characters, Fonts(own))):
        return Fonts(own)
    advice = "put a font that has them into a folder, and name it as `delivery.fonts` in reqlint.yml"
    if missing := _without_glyph(lacking, Fonts(own, uses_system=True)):
        raise ReqlintError(f"no font has {_named(missing)}; {advice}")
    warn(f"this machine's fonts are used for {_named(lacking)}; for the same bytes everywhere, {advice}")
    return Fonts(own, uses_system=True)


def _without_glyph(characters: Sequence[str], fonts: Fonts) -> list[str]:
    """Typst draws an empty box without a word, except in PDF/A, which forbids that."""
    try:
        if characters:
            data = {"data.json": json.dumps(characters).encode()}
            typeset(_PROBE, data, fonts, pdf_standards=["a-2b"], timestamp=0)
    except typst.TypstError as error:
        named = "".join(re.findall(r'the text `"(.*?)"` could not be displayed', error.diagnostic))
        named = re.sub(r"\\u\{(\w+)\}", lambda found: chr(int(found[1], 16)), named)
        return [each for each in characters if each in named]
    return []


def _named(characters: Sequence[str]) -> str:
    named = ", ".join(f"{each} (U+{ord(each):04X})" for each in characters[:_MOST_NAMED])
    return named + (f" and {len(characters) - _MOST_NAMED} more" if characters[_MOST_NAMED:] else "")
