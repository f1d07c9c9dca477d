"""What `build` and `serve` say in the terminal."""

from collections import Counter

from reqlint.analysis.gate.standings import census
from reqlint.model.results import Results
from reqlint.report.site.states import finding_state
from reqlint.report.styles import census_words, counted


def announce(results: Results) -> str:
    counts = Counter(finding_state(finding) for finding in results.findings)
    findings = ", ".join(counted(counts[state], state) for state in ("error", "warning", "note"))
    gate = "fails (`reqlint check` says why)" if counts["error"] else "passes"
    published = census_words(census(results.project, results.project.requirements.values()))
    return (
        f"Published {published}, with {findings}. The gate {gate}.\nEngines: {', '.join(results.engines)}\n"
    )
