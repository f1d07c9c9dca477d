"""Compare a meaning with one that was stored while a field that is now administrative was part of it."""

import re
from collections.abc import Collection, Mapping

# A meaning has an empty entry under this prefix for each field that it leaves out.
LEFT_OUT = "administrative "
_WRITTEN = ("text", "field ", "limit ")
_DEFINED = ("parameter ", "unit ")
_DECIMAL_COMMA = "setting decimal_comma"


def unheeded_parts(old: Mapping[str, str], new: Mapping[str, str]) -> set[str]:
    """The fields that `new` leaves out, and the definitions that `old` holds for their sake alone."""
    fields = {f"field {key.removeprefix(LEFT_OUT)}" for key in new if key.startswith(LEFT_OUT)}
    if not (fields := fields & old.keys()):
        return fields
    others = [key for key in old if key.startswith(_WRITTEN) and key not in fields]
    return fields | (_named_by(fields, old) - _named_by(others, old) - new.keys())


def _named_by(keys: Collection[str], meaning: Mapping[str, str]) -> set[str]:
    """It may find too much, since a term that has left the glossary must never pass unnoticed."""
    texts = [f"{key} {meaning[key]}" if key.startswith("limit ") else meaning[key] for key in keys]
    names = {key: _stem(key.partition(" ")[2]) for key in meaning if key.startswith(_DEFINED)}
    named = set()
    for text in texts:
        if re.search(r"[0-9],[0-9]", text):
            named.add(_DECIMAL_COMMA)
        for key, name in names.items():
            if key not in named and re.search(rf"(?<![^\W\d]){re.escape(name)}", _folded(text)):
                named.add(key)
                texts.append(meaning[key])
    return named


def _stem(name: str) -> str:
    name = name.partition(" [")[0]  # without its variant
    return _folded(name.removesuffix("s") if len(name) > 3 else name)


def _folded(text: str) -> str:
    return text.lower().replace("-", " ")
