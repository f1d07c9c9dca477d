"""A benchmark's scores, as tables or JSON."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from click import style

from reqlint.model.benchmark import Benchmark, Trial
from reqlint.report.json_report import Json, render_json
from reqlint.report.styles import printable

_HEADINGS = {"compliance": "Finding violations", "dependencies": "Finding related pairs"}
_COLUMN = 10


def render_benchmark(benchmark: Benchmark, output_format: str) -> str:
    if output_format == "json":
        trials = [{"task": each.task, **_figures(each), **_counts(each)} for each in benchmark.trials]
        return render_json(
            {"version": 1, "model": benchmark.model, "embeddings": benchmark.embeddings, "trials": trials}
        )
    lines = [printable(f"Model: {benchmark.model}; embeddings: {benchmark.embeddings or 'none'}")]
    for task, group in groupby(benchmark.trials, lambda trial: trial.task):
        lines += ["", style(_HEADINGS[task], bold=True), *_table([_figures(trial) for trial in group])]
    if any(trial.score is None for trial in benchmark.trials):
        lines += [
            "",
            "A row has no scores until the model has heard all of its questions. Run again to go on.",
        ]
    return "\n".join(lines) + "\n"


def _figures(trial: Trial) -> Json:
    score, is_compliance = trial.score, trial.task == "compliance"
    shares = {
        "precision": score and score.precision,
        "recall": score and score.recall,
        "f1": score and score.f1,
        **({} if is_compliance else {"typed_f1": trial.typed_f1}),
    }
    return {
        **trial.setup,
        "pairs": trial.pairs,
        **({"retrieved": trial.retrieved} if is_compliance else {}),
        "undecided": trial.undecided,
        **{name: None if share is None else round(share, 3) for name, share in shares.items()},
    }


def _counts(trial: Trial) -> Json:
    return {"counts": trial.score and trial.score._asdict()}


def _table(rows: Sequence[Json]) -> Iterator[str]:
    for cells in (list(rows[0]), *(list(row.values()) for row in rows)):
        texts = (
            "-" if cell is None else f"{cell:.2f}" if isinstance(cell, float) else cell for cell in cells
        )
        yield "  " + " ".join(f"{text:<{_COLUMN}}" for text in texts).rstrip()
