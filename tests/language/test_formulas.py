from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reqlint.language.parser import parse_statement
from reqlint.language.quantities.definitions import definitions_of
from reqlint.language.quantities.intervals import canonical_value
from reqlint.model import Vocabulary

PARAMETERS = {
    "T_A": "50 ms", "T_B": "10 ms", "T_SUM": "T_A + T_B", "P_MAX": "120 W", "U_NOM": "24 V", "F_S": "200 Hz",
    "N_CELLS": "4 cells", "T_HOT": "85 °C", "T_COLD": "25 °C", "T_SPAN": "T_HOT - T_COLD", "R_TH": "2 K/W",
    "L_TX": "20 dBm", "WIDTH": "2 m", "HEIGHT": "3 m", "U_RAIL": "12 V ± 5 %", "creep speed": "at most 0.2 m/s",
    "T_BROKEN": "T_A + U_NOM", "h": "3 m",
}  # fmt: skip
VOCABULARY = Vocabulary(PARAMETERS, {"tick": "20 ms"})


def defined(value):
    return definitions_of(VOCABULARY._replace(parameters={"X": value, **PARAMETERS}))


def said(words):
    return parse_statement(f"The result shall be {words}.", VOCABULARY)


@pytest.mark.parametrize(
    ("formula", "value", "unit"),
    [
        ("T_A + 2 * T_B", "0.07", "s"), ("T_A+2*T_B", "0.07", "s"), ("T_A+ 2×T_B", "0.07", "s"),
        ("T_A plus 2 times T_B", "0.07", "s"), ("2·T_SUM", "0.12", "s"), ("T_A-T_B", "0.04", "s"),
        ("T_A − T_B - 5 ms", "0.035", "s"), ("1 s - T_A", "0.95", "s"), ("(T_A + T_B) / 2", "0.03", "s"),
        ("(T_A + T_B)", "0.06", "s"), ("2 * ((T_A - T_B) / 4 + 1 tick)", "0.06", "s"), ("T_A/2/3", "1/120", "s"),
        ("1/F_S", "0.005", "s"), ("T_A * F_S", "10", "1"), ("P_MAX / U_NOM", "5", "A"), ("120 W/U_NOM", "5", "A"),
        ("240 VA / U_NOM", "10", "A"), ("P_MAX / (U_NOM + 6 V)", "4", "A"), ("6 W / (U_NOM - 21 V)", "2", "A"),
        ("10 ms * N_CELLS", "0.04", "s"), ("-U_NOM", "-24", "V"), ("U_NOM * 110 %", "26.4", "V"),
        ("WIDTH * HEIGHT", "6", "m²"), ("WIDTH + 1/2 in", "2.0127", "m"), ("36 km/h * T_A", "0.5", "m"),
        ("creep speed * T_A", "0.01", "m"), ("400 A * T_A", "20", "C"), ("2 * (10 ms + 5 ms)", "0.03", "s"),
        ("100 ms - 2 * 5 ms", "0.09", "s"), ("1 s / 8", "0.125", "s"), ("T_HOT - 5 K", "353.15", "K"),
        ("T_HOT + 5 °C", "363.15", "K"), ("T_SPAN / R_TH", "30", "W"), ("P_MAX * R_TH + T_COLD", "538.15", "K"),
        ("T_COLD + T_SPAN / 2", "328.15", "K"), ("L_TX + 3 dB", "23", "dBm"), ("L_TX - 5 dBm", "15", "dB"),
        ("P_MAX / (10 rad/s)", "12", "N·m"),
    ],
)  # fmt: skip
def test_a_formula_is_exact_in_a_sentence_and_in_the_glossary(formula, value, unit):
    statement = said(f"at most {formula}")
    (limit,) = statement.limits
    assert (limit.interval.max, limit.unit, limit.is_sure) == (Fraction(value), unit, True)
    assert not statement.unread
    (quantity,) = defined(formula).parameters["X"].quantities
    assert (canonical_value(quantity), quantity.unit.canonical) == (Fraction(value), unit)


@pytest.mark.parametrize(
    ("value", "worked_out"),
    [("T_SUM / 7", "≈ 8.57143 ms"), ("at most P_MAX / U_NOM", "at most 5 A"), ("2 * U_NOM ± 5 %", "48 V ± 5 %"),
     ("1 / 50 Hz", "0.02 s"), ("12 V * 2 A", "24 W"), ("WIDTH × HEIGHT", "6 m²"), ("2 * N_CELLS", "8 cells"),
     ("10-20 ms", "10-20 ms"), ("T_SUM", "60 ms")],
)  # fmt: skip
def test_the_worked_out_value(value, worked_out):
    assert defined(value).parameters["X"].definition == worked_out


@pytest.mark.parametrize(
    ("words", "low", "high"),
    [("between T_B and 2 * T_A", "0.01", "0.1"), ("from -U_NOM to U_NOM", "-24", "24"), ("0 s - T_A", "0", "0.05"),
     ("U_NOM+10%/-15%", "20.4", "26.4"), ("U_NOM +10 %/-15 %", "20.4", "26.4"), ("10-20 ms", "0.01", "0.02"),
     ("U_NOM ± U_NOM / 8", "21", "27"), ("between (T_A - T_B) / 2 and T_A", "0.02", "0.05")],
)  # fmt: skip
def test_ranges_and_tolerances(words, low, high):
    (limit,) = said(words).limits
    assert limit.interval[:2] == (Fraction(low), Fraction(high))


def test_the_sentence_tells_a_rise_from_a_temperature():
    (limit,) = parse_statement("The temperature rise shall be at most T_HOT - T_COLD.", VOCABULARY).limits
    assert (limit.interval.max, limit.written) == (60, "T_HOT - T_COLD (60 °C)")


@pytest.mark.parametrize(
    "words",
    [
        "50 × 50 cm",
        "2 × 12 V",
        "10-20 ms",
        "5 km/h",
        "5 V and/or 9 V",
        "50/60 Hz",
        "230 V / 50 Hz",
        "2+1 pumps",
    ],
)
def test_prose_reads_the_same_with_named_parameters(words):
    text = f"The result shall be {words}."
    assert said(words).limits == parse_statement(text).limits
    assert not any(each.result for measure in said(words).measures for each in measure.quantities)


def test_a_rating_is_no_quotient():
    statement = parse_statement("The press shall run on U_NOM/50 Hz.", VOCABULARY)
    assert statement.limits[0].unit == "V"


@pytest.mark.parametrize(
    "words",
    ["T_BROKEN", "2 * T_BROKEN", "T_A + margin", "k * T_A", "k / T_A", "T_A / k", "T_A ^ 2", "sqrt(T_A * T_B)",
     "f(x) * T_A", "WIDTH × HEIGHT", "T_B-T_A", "U_RAIL * 2", "1 s ± T_BROKEN", "k * (T_A + T_B)"],
)  # fmt: skip
def test_no_part_of_a_doubtful_formula_becomes_a_limit(words):
    statement = said(f"at most {words}")
    assert statement.unread
    assert not statement.limits
    assert not statement.formula_faults


@pytest.mark.parametrize(
    ("formula", "reason"),
    [
        ("T_A + U_NOM", "adds a voltage to a time"), ("T_A / (T_B - T_B)", "divides by zero"),
        ("T_A + margin", "not a named parameter"), ("k * T_A", "not a named parameter"),
        ("T_X + T_Y", "not a named parameter"), ("T_A +", "no value after"), ("(T_A + T_B", "not closed"),
        ("T_A + T_B)", "closes nothing"), ("T_A ^ 2", "has a power"), ("sqrt(T_A * T_B)", "function"),
        ("U_NOM + 10 %", "multiply"), ("U_RAIL * 2", "not one value"), ("N_CELLS * 20 mss", "no known unit"),
        ("2 * T_HOT", "write it in K"), ("5 K + T_HOT", "temperature scales"), ("T_HOT - 300 K", "temperature scales"),
        ("T_HOT + 9 °F", "temperature scales"), ("L_TX + L_TX", "do not add up"), ("2 * L_TX", "decibels"),
        ("L_TX + 1 W", "adds a power"), ("P_MAX / 3000 rpm", "2π"), ("X + 1 s", "X → X"),
        ("T_A * 1e60 * 1e60", "beyond 1e100"), (" + ".join(["T_A"] * 5000), "more than 200 parts"),
        ("(" * 5000 + "T_A + T_B" + ")" * 5000, "more than 200 parts"), ("(" * 30 + "T_A + T_B" + ")" * 30, "20 deep"),
    ],
    ids=lambda value: value[:24],
)  # fmt: skip
def test_a_fault_says_its_cause(formula, reason):
    definitions = defined(formula)
    assert "X" not in definitions.parameters
    assert definitions.faults["X"].is_error
    assert reason in definitions.faults["X"].reason


def test_a_long_chain_in_any_order():
    chain = {f"T_{number}": f"T_{number + 1} + 1 ms" for number in range(1500)} | {"T_1500": "0 ms"}
    assert definitions_of(Vocabulary(chain)).parameters["T_0"].definition == "1500 ms"


def test_a_chain_of_squares_ends():
    squares = {f"K_{number + 1}": f"K_{number} * K_{number}" for number in range(60)} | {"K_0": "1.000000001"}
    errors = [fault.reason for fault in definitions_of(Vocabulary(squares)).faults.values() if fault.is_error]
    assert errors == ["needs too many digits to be exact"]


TERMS = st.recursive(
    st.sampled_from([("K_A", Fraction(3)), ("K_B", Fraction(1, 8)), ("7", Fraction(7)), ("2.5", Fraction(5, 2))]),
    lambda inner: st.builds(
        lambda left, sign, right, gap: (
            f"({left[0]}{gap}{sign}{gap}{right[0]})",
            {"+": left[1] + right[1], "-": left[1] - right[1], "*": left[1] * right[1], "/": left[1] / (right[1] or 1)}[sign],
            *left[2:], *right[2:], *["zero"] * (sign == "/" and not right[1]),
        ),
        inner, st.sampled_from("+-*/"), inner, st.sampled_from(["", " "]),
    ),
    max_leaves=8,
)  # fmt: skip


@given(TERMS)
def test_agrees_with_exact_arithmetic(term):
    text, value, *divisions_by_zero = term
    vocabulary = Vocabulary({"K_A": "3", "K_B": "0.125", "T_A": "1 s"})
    statement = parse_statement(f"The delay shall be at most {text} * T_A.", vocabulary)
    assert [limit.interval.max for limit in statement.limits] == ([] if divisions_by_zero else [value])


@given(
    st.lists(st.sampled_from([*PARAMETERS, *"+-*/()×·^ 02.,%±", " to ", " ms", "T_X", " x "]), max_size=12)
)
def test_no_text_crashes_the_reader(parts):
    text = "".join(parts)
    definitions = defined(text)
    assert not ("X" in definitions.parameters and "X" in definitions.faults)
    statement = said(text)
    assert all(0 <= span.start < span.end <= len(statement.text) for span in statement.unread)
