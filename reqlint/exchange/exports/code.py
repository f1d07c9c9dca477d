"""Constants as a C header or a Python module. Users' text stands only in comments."""

import re
from collections.abc import Sequence

from reqlint.exchange.exports.constants import Constant, ConstantGroup, identifier

_NOTICE = 'Written by "reqlint export". Change the requirements, not this file.'
_KEY = (
    "MIN and MAX include their value; ABOVE and BELOW do not.",
    "ENVELOPE is what the system must cope with; WHEN is the threshold of a condition.",
)
# These would end a comment, open another, or make a trigraph.
_C_MARKS = re.compile(r"(?<=\*)(?=/)|(?<=/)(?=\*)|(?<=\?)(?=\?)")
# It stands outside the guard, since the compiler's own limits.h comes back through this file.
# The pragma keeps -pedantic quiet, and comes last so that the constants still get their warnings.
_PASS_ON = """
/* On the include path, a file named limits.h hides the C library's, so pass that one on. */
#if defined(__GNUC__) || defined(__clang__)
#if __INCLUDE_LEVEL__ > 0
#pragma GCC system_header
#include_next <limits.h>
#endif
#endif"""


def render_header(groups: Sequence[ConstantGroup], documents: Sequence[str], file_name: str) -> bytes:
    """For C and C++. Without a `file_name`, it may yet be saved as limits.h."""
    guard = identifier(" ".join(["reqlint limits", *sorted(set(documents)), "h included"]))
    lines = [*(f"/* {line} */" for line in (_NOTICE, *_KEY)), f"#ifndef {guard}", f"#define {guard}"]
    for group in groups:
        lines += ["", f"/* {_C_MARKS.sub(' ', _comment(group))} */"]
        for constant in group.constants:
            value = f"({constant.value!r})" if constant.value < 0 else repr(constant.value)
            lines.append(
                f"#define {constant.name} {value}" + (f" /* {_unit(constant)} */" if _unit(constant) else "")
            )
    lines += ["", "#endif"]
    if file_name.lower() in ("", "limits.h"):
        lines.append(_PASS_ON)
    return "\n".join([*lines, ""]).encode()


def render_module(groups: Sequence[ConstantGroup]) -> bytes:
    lines = [f"# {line}" for line in (_NOTICE, *_KEY)]
    for group in groups:
        lines += ["", f"# {_comment(group)}"]
        for constant in group.constants:
            lines.append(
                f"{constant.name} = {constant.value!r}"
                + (f"  # {_unit(constant)}" if _unit(constant) else "")
            )
    return "\n".join([*lines, ""]).encode()


def _unit(constant: Constant) -> str:
    return "" if constant.unit == "1" else constant.unit


def _comment(group: ConstantGroup) -> str:
    """On one line, with what cannot be seen spelled out: a mark of direction could disguise the code."""
    text = " ".join(f"[{group.source}] {group.text}".split())
    return "".join(each if each.isprintable() else f"<U+{ord(each):04X}>" for each in text)
