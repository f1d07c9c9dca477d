"""Cut what may be a formula into its operands, operators and brackets."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from reqlint.language.quantities.names import WORD, name_in_formula
from reqlint.language.quantities.patterns import LazyPattern
from reqlint.language.quantities.scan import Scan
from reqlint.language.quantities.unit_table import unit_table
from reqlint.model import Span
from reqlint.model.quantities import Quantity

ReadLiteral = Callable[[Scan, int], Quantity | None]

MOST_PIECES = 200
_SIGNS = {"plus": "+", "minus": "-", "−": "-", "÷": "/"} | dict.fromkeys(("×", "·", "⋅", "x", "times"), "*")
_OPENING = LazyPattern(r"(\()\s{0,4}|([-−+]) ?(?=\(|[^\W\d])")
_CLOSING = LazyPattern(r"\s{0,4}\)")
_OPERATOR = LazyPattern(
    r"(\s{0,4})([×·⋅÷]|\*(?!\*)|/(?! ?[-−+] ?[0-9])|\+(?! ?/ ?[-−–]|[-−])|[-−]"
    r"|(?<=\s)(?:plus(?! or)|minus|times|x)(?=\s))(\s{0,4})"
)
_OTHER_SIDE = LazyPattern(r" ?/ ?[-−+] ?[0-9]")
_SIGNED = LazyPattern(r",? [-−+][0-9]")
_JOINT = LazyPattern(r"\s{0,4}(?P<sign>[-−*×·⋅/÷]|(?<=\s)(?:plus|minus|times|x)(?=\s))[\s(]*|\s")


class Piece(NamedTuple):
    sign: str  # + - * / ( ), "sign" for one before a name or a bracket, or nothing for an operand
    span: Span
    literal: Quantity | None = None
    name: str = ""  # of a named parameter. An operand with neither is an unknown word
    is_spaced: bool = False  # on both sides


class Pieces(NamedTuple):
    pieces: list[Piece]
    unclosed: int  # brackets
    dangling: Piece | None  # an operator with nothing after it that can be read


def read_pieces(scan: Scan, start: int, read_literal: ReadLiteral) -> Pieces:
    """pieces := ("(" | sign)* operand ")"* (operator pieces)?"""
    text, position, depth = scan.text, start, 0
    pieces: list[Piece] = []
    operator = None
    while len(pieces) <= MOST_PIECES:
        step = [operator] if operator else []
        while opening := _OPENING.match(text, position):
            step.append(Piece(opening[1] or "sign", Span(position, position + 1)))
            position = opening.end()
        if not (operand := _operand(scan, position, read_literal, operator)):
            return Pieces(pieces, depth, operator)
        position = operand.span.end
        if operator and _opens_tolerance(text, operator, operand):
            break
        pieces += (*step, operand)
        depth += sum(piece.sign == "(" for piece in step)
        while depth and (closing := _CLOSING.match(text, position)):
            position, depth = closing.end(), depth - 1
            pieces.append(Piece(")", Span(position - 1, position)))
        found = _OPERATOR.match(text, position)
        # "T_STOP -5 ms" has a tolerance.
        if not found or (len(pieces) == 1 and _SIGNED.match(text, position)):
            break
        is_spaced = bool(found[1] and found[3])
        operator = Piece(_SIGNS.get(found[2], found[2]), Span(*found.span(2)), is_spaced=is_spaced)
        position = found.end()
    return Pieces(pieces, depth, None)


def is_symbol(word: str) -> bool:
    return "_" in word or (len(word) > 1 and word.isupper())


def _opens_tolerance(text: str, operator: Piece, operand: Piece) -> bool:
    """As in "U_NOM + 10 % / -15 %" and "25 mm+0.2 mm -0.1 mm"."""
    if operator.sign not in "+-" or not operand.literal:
        return False
    end = operand.span.end
    return bool(_OTHER_SIDE.match(text, end) or (not operator.is_spaced and _SIGNED.match(text, end)))


def _operand(scan: Scan, start: int, read_literal: ReadLiteral, operator: Piece | None) -> Piece | None:
    if named := name_in_formula(scan, start):
        return Piece("", named[1], name=named[0])
    is_divisor = operator is not None and operator.sign == "/"
    if start < len(scan.text) and (literal := read_literal(scan, start)):
        if (end := _literal_end(scan, literal, is_divisor)) < literal.span.end:
            literal = read_literal(scan.up_to(end), start)
        return literal and Piece("", literal.span, literal)
    if not (word := WORD.match(scan.text, start)):
        return None
    span = Span(*word.span())
    if is_divisor and (unit := unit_table().get(word[0])) and unit.canonical in ("s", "Hz"):
        return Piece("", span, Quantity(Fraction(1), unit, span, span, word[0], span))
    is_factor = operator is not None and operator.span.of(scan.text) in "*·⋅"
    if scan.is_lone:
        # After a dash, a word is a remark.
        following = _OPERATOR.match(scan.text, word.end())
        is_factor = operator.sign != "-" if operator else bool(following and following[2] != "-")
    return Piece("", span) if is_symbol(word[0]) or is_factor or word[0] in scan.definitions.terms else None


def _literal_end(scan: Scan, literal: Quantity, is_divisor: bool) -> int:
    """Left alone, "10 ms * N_MAX" would be in newtons, and "6 W / (2 V + 1 V)" would end at "2 V"."""
    position, end = literal.span.start + 1, literal.span.end
    while (joint := _JOINT.search(scan.text, position)) and joint.start() < end:
        if _parts_operands(scan, joint, literal, is_divisor):
            return joint.start()
        position = joint.end()
    return end


def _parts_operands(scan: Scan, joint: re.Match[str], literal: Quantity, is_divisor: bool) -> bool:
    is_glued = joint[0] == joint["sign"]
    if scan.text[joint.end() : joint.end() + 1].isdigit():
        if joint["sign"] == "/":
            # "1/2 in" and "5 L/100 km" are one value each.
            return is_divisor or not is_glued
        return bool(joint["sign"]) and joint.start() >= literal.number.end
    named, word = name_in_formula(scan, joint.end()), WORD.match(scan.text, joint.end())
    if not joint["sign"]:
        return named is not None and "_" in named[0]
    if named and is_glued and joint.start() > literal.number.end:
        # "km/h" and "J/cycle" stay units, even where the glossary has such a name.
        return not named[0].islower() and not unit_table().get(named[0])
    return bool(named or (word and "_" in word[0]))
