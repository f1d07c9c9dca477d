"""Formulas as Office Math, which Word's equation editor opens."""

from collections.abc import Sequence

from reqlint.report.documents.equations import NOTHING, Term, term_of
from reqlint.report.documents.word.elements import Element, element, text_element
from reqlint.report.maths import MathNode

_LARGE_OPERATORS = tuple("∑∏∐∫∬∭∮⋂⋃")
_RELATIONS = tuple("=<>≤≥≠≈")


def office_math(formula: MathNode) -> Element:
    return _holding("oMath", term_of(formula))


def _holding(tag: str, term: Term) -> Element:
    return element(f"m:{tag}", *_row([term]))


def _shape(tag: str, *parts: Element, **properties: object) -> list[Element]:
    settings = (element(f"m:{name}", val=value) for name, value in properties.items())
    return [element(f"m:{tag}", element(f"m:{tag}Pr", *settings) if properties else None, *parts)]


def _run(text: str, style: Element | None = None) -> list[Element]:
    font = element("rPr", element("rFonts", ascii="Cambria Math", hAnsi="Cambria Math"))
    return [
        element("m:r", None if style is None else element("m:rPr", style), font, text_element(text, "m:t"))
    ]


def _elements(term: Term) -> list[Element]:
    kind, text, parts = term
    match kind:
        case "variable" | "sign":
            # LibreOffice would read these as its own commands.
            return _run(text, element("m:nor") if text in '*|#&^_"%~`' else None)
        case "words" | "name":
            is_number = text.replace(".", "").isdecimal()
            return _run(text + "\u2009" * (kind == "name"), None if is_number else element("m:nor"))
        case "space":
            return _run(text, element("m:nor"))
        case "fraction" | "stack":
            bar = "bar" if kind == "fraction" else "noBar"
            return _shape("f", _holding("num", parts[0]), _holding("den", parts[1]), type=bar)
        case "root":
            degree, radicand = _holding("deg", parts[1]), _holding("e", parts[0])
            return _shape("rad", degree, radicand, degHide=int(parts[1] == NOTHING))
        case "accent":
            return _shape("acc", _holding("e", parts[0]), chr=text)
        case "overline" | "underline":
            return _shape("bar", _holding("e", parts[0]), pos="top" if kind == "overline" else "bot")
        case "brace":
            side, base = ("top", "bot") if text == "⏞" else ("bot", "top")
            return _shape("groupChr", _holding("e", parts[0]), chr=text, pos=side, vertJc=base)
        case "scripts" | "limits":
            return _attached(term)
        case "fenced":
            return _shape("d", _holding("e", parts[1]), begChr=parts[0].text, endChr=parts[2].text)
        case "grid" if any(row.parts for row in parts):
            count = max(len(row.parts) for row in parts)
            rows = ([*row.parts, *[NOTHING] * count][:count] for row in parts)
            return _shape("m", *(element("m:mr", *(_holding("e", cell) for cell in row)) for row in rows))
    return _row(parts)


def _row(parts: Sequence[Term]) -> list[Element]:
    lines: list[list[Term]] = [[]]
    for part in parts:
        lines.append([]) if part.kind == "break" else lines[-1].append(part)
    if lines[1:]:
        return _shape("eqArr", *(element("m:e", *_row(line)) for line in lines))
    made: list[Element] = []
    for at, part in enumerate(parts):
        if part.kind in ("scripts", "limits") and part.parts[0].text in _LARGE_OPERATORS and parts[at + 1 :]:
            # In Word a sum holds what is summed, and shows an empty box without it.
            ends = (end for end in range(at + 2, len(parts)) if parts[end].text in _RELATIONS)
            end = next(ends, len(parts))
            operator = _large_operator(part, parts[at + 1 : end])
            return [*made, *operator, *_row(parts[end:])]
        made += _run(part.text, element("m:nor")) if _is_stray(parts, at) else _elements(part)
    return made


def _is_stray(parts: Sequence[Term], at: int) -> bool:
    """LibreOffice shows an error for a sign that lacks an operand or its mate, unless that is plain text."""
    sign, signs = parts[at].text, [each.text for each in parts]
    if parts[at].kind != "sign" or sign in "{}":
        return False
    if sign in "()[]":
        return signs.count("(") != signs.count(")") or signs.count("[") != signs.count("]")
    beside = [parts[near] if 0 <= near < len(parts) else NOTHING for near in (at - 1, at + 1)]
    return any(each == NOTHING or (each.kind == "sign" and each.text not in "()[]") for each in beside)


def _large_operator(term: Term, operand: Sequence[Term]) -> list[Element]:
    sign, lower, upper = term.parts
    return _shape(
        "nary",
        _holding("sub", lower),
        _holding("sup", upper),
        element("m:e", *_row(operand)),
        chr=sign.text,
        limLoc="undOvr" if term.kind == "limits" else "subSup",
        subHide=int(lower == NOTHING),
        supHide=int(upper == NOTHING),
    )


def _attached(term: Term) -> list[Element]:
    base, lower, upper = term.parts
    inner = _run("\u200b") if base == NOTHING else _row([base])
    if term.kind == "limits":
        for tag, limit in (("limLow", lower), ("limUpp", upper)):
            inner = inner if limit == NOTHING else _shape(tag, element("m:e", *inner), _holding("lim", limit))
        return inner
    scripts = {name: each for name, each in (("Sub", lower), ("Sup", upper)) if each != NOTHING}
    held = (_holding(name.lower(), each) for name, each in scripts.items())
    return _shape("s" + "".join(scripts), element("m:e", *inner), *held) if scripts else inner
