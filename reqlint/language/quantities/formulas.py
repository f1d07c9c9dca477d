"""Work out a formula, in a sentence or in a value that stands alone. Nothing is ever passed to `eval`.

A formula that names a parameter is surely meant as one, so what is wrong with it is a fault. Without a
name, signs between numbers are more often prose, and only the plainest cases are worked out.
"""

from reqlint.language.lexicon.lists import word_list
from reqlint.language.quantities.arithmetic import NoResult, added, multiplied
from reqlint.language.quantities.describing import format_value
from reqlint.language.quantities.formula_pieces import MOST_PIECES, Piece, Pieces, ReadLiteral, read_pieces
from reqlint.language.quantities.intervals import canonical_value
from reqlint.language.quantities.names import name_in_formula, value_of_name
from reqlint.language.quantities.patterns import LazyPattern
from reqlint.language.quantities.scan import Scan
from reqlint.language.quantities.unit_table import unit_table
from reqlint.language.quantities.unit_typos import near_spellings
from reqlint.language.quantities.units import read_unit
from reqlint.model import Span
from reqlint.model.limits import Form
from reqlint.model.quantities import FormulaFault, Quantity
from reqlint.model.spelling import did_you_mean

_DEEPEST = 20  # brackets and signs
_DIGITS = 6
_PLACEHOLDERS = ("TBD", "TBC", "TBR", "TBS")
_SHORTEST_MISSPELT = 6  # "V_IN" is no slip for "V_MIN"
_NEAR = 0.8
_POWER = LazyPattern(r" ?(?:(?:\^|\*\*) ?[-−]?\w*|[²³])")


class _Fault(Exception):
    def __init__(
        self, reason: str, *, is_sure: bool = True, span: Span | None = None, hint: str = ""
    ) -> None:
        self.reason, self.is_sure, self.span, self.hint = reason, is_sure, span, hint


class _Prose(Exception):
    """The signs are no arithmetic: "2 × 12 V", "10-20 ms"."""


def read_formula(scan: Scan, start: int, read_literal: ReadLiteral) -> Quantity | None:
    """The value of the formula that starts here, if one does. A faulty one is added to the scan's faults."""
    read = read_pieces(scan, start, read_literal)
    pieces = read.pieces
    if not pieces or (read.unclosed and pieces[0].sign == "(" and not scan.is_lone):
        return None
    span = Span(start, pieces[-1].span.end)
    reader = _Reader(scan, pieces)
    try:
        if not reader.is_formula(read):
            return None
        result = reader.whole(read)
    except _Prose:
        return None
    except _Fault as fault:
        if reader.is_named:
            # In a sentence, a doubtful formula is only left unread.
            is_error = fault.is_sure or (scan.is_lone and bool(fault.reason))
            scan.faults.append(FormulaFault(span, fault.span or span, fault.reason, fault.hint, is_error))
        return None
    literals = [piece.literal for piece in pieces if piece.literal]
    doubtful = next((each for each in literals if each.has_doubtful_comma), None)
    first = next(piece for piece in pieces if not piece.sign)
    number = doubtful.number if doubtful else first.literal.number if first.literal else first.span
    result = result._replace(span=span, number=number, has_doubtful_comma=doubtful is not None)
    return result._replace(result=_written(scan, result)) if reader.is_named or scan.is_lone else result


def is_misspelt_name(scan: Scan, word: str) -> bool:
    names = scan.definitions.names
    return bool(names and len(word) >= _SHORTEST_MISSPELT and did_you_mean(word, names.meanings, _NEAR))


def _written(scan: Scan, quantity: Quantity) -> str:
    """In the unit of its operands, where it has kept that."""
    value, unit = canonical_value(quantity), quantity.canonical_unit
    reading = read_unit(quantity.spelling, 0, scan.definitions.units)
    if reading and reading.unit == quantity.unit:
        value, unit = quantity.value, quantity.spelling
    elif quantity.counted and not quantity.unit:
        unit = " ".join(quantity.counted)
    written = format_value(value, unit, _DIGITS)
    return written if float(written.split()[0]) == float(value) else f"≈ {written}"


class _Reader:
    def __init__(self, scan: Scan, pieces: list[Piece]) -> None:
        self._scan, self._pieces, self._index, self._depth = scan, pieces, 0, 0
        self._unknown = [
            piece.span.of(scan.text) for piece in pieces if not (piece.sign or piece.literal or piece.name)
        ]
        self._operators = [piece for piece in pieces if piece.sign in ("+", "-", "*", "/")]
        self.is_named = any(piece.name for piece in pieces)

    def is_formula(self, read: Pieces) -> bool:
        scan, last = self._scan, self._pieces[-1]
        if self._operators and not self.is_named:
            self.is_named = any(
                "_" in word and (scan.is_lone or is_misspelt_name(scan, word)) for word in self._unknown
            )
        following = (
            name_in_formula(scan, last.span.end + 1) if last.literal and not last.literal.unit else None
        )
        if following and "_" in following[0] and scan.text[last.span.end] == " ":
            self.is_named = True
            span = Span(last.span.start, following[1].end)
            raise _Fault("has no operator", span=span, hint='write "*" for a product')
        if self.is_named and (dangling := read.dangling):
            is_aside = dangling.sign == "-" or (not dangling.is_spaced and not self._operators)
            if not is_aside or (scan.is_lone and not scan.text[dangling.span.end :].strip(" -")):
                raise _Fault(f'has no value after "{dangling.span.of(scan.text)}"', is_sure=False)
        if self.is_named and (power := _POWER.match(scan.text, last.span.end)):
            span = Span(self._pieces[0].span.start, power.end())
            raise _Fault("has a power", is_sure=False, span=span, hint="write it as a product")
        return bool(self._operators) or (self.is_named and len(self._pieces) > 1 and self._is_marked())

    def _is_marked(self) -> bool:
        """ "-U_MAX" is a formula, while a sentence's brackets are its own."""
        return self._scan.is_lone or any(piece.sign == "sign" for piece in self._pieces)

    def whole(self, read: Pieces) -> Quantity:
        text, start, end = self._scan.text, self._pieces[0].span.start, self._pieces[-1].span.end
        if len(self._pieces) > MOST_PIECES:
            raise _Fault(f"has more than {MOST_PIECES} parts", hint="give some of them a name of their own")
        if text[start] == "(" and text[start - 1 : start].isalnum():
            raise _Fault("stands in a function, which cannot be worked out", is_sure=False)
        if read.unclosed:
            raise _Fault("has a bracket that is not closed")
        if self._scan.is_lone and text[end:].lstrip().startswith(")"):
            raise _Fault('is followed by a ")" that closes nothing')
        return self._sum()

    def _take(self, *signs: str) -> Piece | None:
        if self._index == len(self._pieces) or self._pieces[self._index].sign not in signs:
            return None
        self._index += 1
        return self._pieces[self._index - 1]

    def _sum(self) -> Quantity:
        """sum := product (("+" | "-") product)*"""
        total = self._product()
        while operator := self._take("+", "-"):
            term = self._product()
            if operator.sign == "-":
                self._refuse_range(total, operator, term)
            if not self.is_named and not (total.unit and term.unit):
                # "2+1 redundancy"
                self._require(self._scan.is_lone and operator.is_spaced)
            total = self._applied(operator, total, term)
        return total

    def _product(self) -> Quantity:
        """product := factor (("*" | "/") factor)*"""
        total = self._factor()
        while operator := self._take("*", "/"):
            factor = self._factor()
            is_cross = operator.span.of(self._scan.text) in ("×", "x")
            if not self.is_named:
                self._require(self._is_plain_product(total, operator, factor))
            elif is_cross and not self._scan.is_lone and total.canonical_unit == factor.canonical_unit == "m":
                raise _Fault("may list two sizes", is_sure=False)
            elif operator.sign == "/" and self._is_rating(total, factor):
                raise _Prose
            total = self._applied(operator, total, factor)
        return total

    def _factor(self) -> Quantity:
        """factor := sign factor | "(" sum ")" | operand"""
        piece = self._pieces[self._index]
        self._index += 1
        if not piece.sign:
            return self._operand(piece)
        self._depth += 1
        if self._depth > _DEEPEST:
            raise _Fault(f"is nested more than {_DEEPEST} deep", hint="give a part of it a name of its own")
        if piece.sign == "(":
            value = self._sum()
            self._take(")")
        else:
            value = self._factor()
            value = value if piece.span.of(self._scan.text) == "+" else value._replace(value=-value.value)
        self._depth -= 1
        return value

    def _operand(self, piece: Piece) -> Quantity:
        scan, written = self._scan, piece.span.of(self._scan.text)
        if literal := piece.literal:
            is_odd = literal.spelling and not literal.unit
            meant = (
                (unit_table().in_other_case(literal.spelling) or near_spellings(literal, None))
                if is_odd
                else ()
            )
            if is_odd and (meant or not literal.counted):
                hint = f'did you mean "{meant[0]}"?' if meant else ""
                raise _Fault("has no known unit", is_sure=False, span=piece.span, hint=hint)
            return literal
        measure = value_of_name(scan, piece.name, piece.span) if piece.name else None
        if measure and measure.form is Form.BARE:
            return measure.quantities[0]
        if measure:
            raise _Fault("is a range or a tolerance, not one value", is_sure=False, span=piece.span)
        if piece.name in scan.definitions.faults or written in _PLACEHOLDERS:
            # The one has its error in the glossary, and the other is a finding of its own.
            raise _Fault("", is_sure=False)
        if piece.name or written in scan.definitions.terms:
            raise _Fault("has no value that can be read", is_sure=False, span=piece.span)
        names = scan.definitions.names if self.is_named else None
        hint = did_you_mean(written, names.meanings) if names else ""
        is_sure = "_" in written or (self.is_named and is_misspelt_name(scan, written))
        raise _Fault(
            "is not a named parameter", is_sure=is_sure, span=piece.span,
            hint=hint or "add it to the glossary: with a value, or without one if it varies",
        )  # fmt: skip

    def _applied(self, operator: Piece, left: Quantity, right: Quantity) -> Quantity:
        try:
            if operator.sign in "+-":
                return added(left, right, 1 if operator.sign == "+" else -1)
            return multiplied(left, right, 1 if operator.sign == "*" else -1)
        except NoResult as error:
            # "T_STOP plus 3 retries" and "U_NOM + 10 %" are sound prose.
            is_prose = operator.span.of(self._scan.text).isalpha() or bool(right.counted and not right.unit)
            is_share = operator.sign in "+-" and right.unit is not None and not right.unit.powers
            raise _Fault(str(error), is_sure=not is_prose and not is_share) from None

    def _refuse_range(self, left: Quantity, dash: Piece, right: Quantity) -> None:
        """A dash gives a range, unless that would run backwards or the rest shows arithmetic."""
        scan = self._scan
        if dash.span.of(scan.text) == "minus" and self.is_named:
            return
        index = self._pieces.index(dash)
        is_only = self._depth == 0 and sum(each.sign in "+-" for each in self._operators) == 1
        is_rising = canonical_value(left) <= canonical_value(right) or (not left.unit and bool(right.unit))
        if not self.is_named:
            is_mixed = len(self._operators) > 1 and not (is_only and is_rising)
            has_star = any(each.span.of(scan.text) == "*" for each in self._operators)
            self._require((scan.is_lone or has_star) and dash.is_spaced and is_mixed)
        elif is_only and is_rising and index == 1 and self._pieces[0].literal:
            # In "5-10 * T_CYCLE", neither end is what it seems.
            if len(self._operators) > 1 and left.value and not left.unit and right.unit:
                raise _Fault("may be a range or a difference", is_sure=False)
            raise _Prose
        elif is_only and is_rising and not dash.is_spaced and left.canonical_unit == right.canonical_unit:
            hint = 'write "to" for a range, or spaces around the "-"'
            raise _Fault("may be a range or a difference", is_sure=False, hint=hint)

    def _is_plain_product(self, left: Quantity, operator: Piece, right: Quantity) -> bool:
        """ "2 × 12 V" may be two outputs, "40 × 60 mm" two sizes, and "50/60 Hz" a choice."""
        is_star, is_lone = operator.span.of(self._scan.text) == "*", self._scan.is_lone
        are_unlike = bool(left.unit and right.unit) and left.canonical_unit != right.canonical_unit
        if operator.sign == "/":
            is_share = not right.spelling and bool(left.unit or len(self._operators) > 1)
            is_inverse = left.value == 1 and not left.unit
            return operator.is_spaced and (is_share or (is_lone and (are_unlike or is_inverse)))
        if is_lone and (is_star or are_unlike):
            return True
        factor, term = (right, left) if left.unit else (left, right)
        return (
            not factor.unit
            and not factor.spelling
            and bool(term.unit)
            and (is_star or term.canonical_unit == "s")
        )

    def _is_rating(self, left: Quantity, right: Quantity) -> bool:
        """As in "shall run on U_MAINS/50 Hz" and "shall supply U_NOM / 2 A"."""
        scan = self._scan
        before = scan.word(scan.index_at(self._pieces[0].span.start) - 1)
        is_compared = before in word_list("measure-words", "before-symbols") - {"to", "and"}
        is_pair = len(self._pieces) == 3 and left.canonical_unit == "V" and not scan.is_lone
        return is_pair and (right.canonical_unit == "Hz" or (right.canonical_unit == "A" and not is_compared))

    @staticmethod
    def _require(is_arithmetic: bool) -> None:
        if not is_arithmetic:
            raise _Prose
