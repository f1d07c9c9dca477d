"""Measurements and recorded results, in words and as JSON."""

from collections.abc import Iterator

from reqlint.analysis.gate.conclusion import with_source
from reqlint.analysis.numbers.observed import margin_of_judged, room_words
from reqlint.model.change import Change
from reqlint.model.measurements import Judged, MeasuredVerdict, Measurement
from reqlint.model.trace import Recorded
from reqlint.model.variants import for_variants
from reqlint.report.json_report import Json, variants_json

_MOST_LINES = 10


def judged_words(judged: Judged) -> str:
    """Such as "9.9 kg (SN3, TR-7): pass, 1 % margin"."""
    remarks = (judged.verdict, judged.reason and f"as {judged.reason}", room_words(judged))
    verdict = ", ".join(filter(None, remarks)) + for_variants(judged.variants)
    return f"{with_source(judged.measurement)}: {verdict}"


def measurement_lines(change: Change) -> Iterator[str]:
    for each in change.failed[:_MOST_LINES]:
        effect = "fails" if each.verdict is MeasuredVerdict.FAIL else "leaves undecided"
        owner = f" of {each.measurement.id}" * (each.measurement.id != change.id)
        yield f"{effect} the measurement {with_source(each.measurement)}{owner}"
    if len(change.failed) > _MOST_LINES:
        yield f"and {len(change.failed) - _MOST_LINES} more measurements"
    yield from (f"the measurement {with_source(each)} lapses" for each in change.lapsed)


def measurement_json(judged: Judged) -> Json:
    margin, (low, high, *_) = margin_of_judged(judged), judged.observation.seen
    assert low is not None and high is not None
    return {
        **source_json(judged.measurement),
        "parameter": judged.limit.parameter,
        "value": float(judged.value),
        "unit": judged.limit.unit,
        **({"min": float(low), "max": float(high)} if low != high else {}),
        "method": judged.method or None,
        "verdict": judged.verdict,
        "margin": None if margin is None or margin.share is None else float(margin.share),
        "counts": judged.counts,
        **variants_json(judged.variants),
    }


def source_json(measurement: Measurement) -> Json:
    return {
        "requirement": measurement.id,
        "written": measurement.written,
        **{name: getattr(measurement, name) or None for name in ("article", "date", "reference", "by")},
        **({"variant": measurement.variant} if measurement.variant else {}),
        "origin": measurement.origin,
        "path": measurement.location.path,
        "line": measurement.location.line,
    }


def result_json(recorded: Recorded) -> Json:
    record = recorded.record
    return {
        "requirement": record.id,
        "result": "pass" if record.passed else "fail",
        **{name: getattr(record, name) or None for name in ("method", "article", "date", "reference", "by")},
        **({"variant": record.variant} if record.variant else {}),
        "counts": recorded.counts,
        "lapsed": recorded.is_lapsed,
    }
