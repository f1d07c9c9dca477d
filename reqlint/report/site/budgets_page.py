"""Each budget with its shares, the worst first."""

from collections.abc import Sequence

from reqlint.analysis.gate.waived import as_waived, waiver_words
from reqlint.analysis.numbers.budgets import budgets
from reqlint.analysis.numbers.budgets.measured import MeasuredBudget, measured_in_variants
from reqlint.model import Span
from reqlint.model.budgets import Budget, BudgetState
from reqlint.model.variants import for_variants
from reqlint.report.site.facts import Facts
from reqlint.report.site.pages import Page


def budgets_page(facts: Facts) -> Page:
    ordered = sorted(budgets(facts.project), key=lambda budget: list(BudgetState).index(budget.state))
    return Page(
        "budgets",
        "Budgets",
        "budgets",
        {"entries": [entry for each in ordered for entry in _entries(facts, each)]},
    )


def _entries(facts: Facts, budget: Budget) -> list[dict[str, object]]:
    """Variants with one allocation may still have been measured apart."""
    return [_entry(facts, budget, each, names) for each, names in measured_in_variants(facts.project, budget)]


def _entry(
    facts: Facts, budget: Budget, measured: MeasuredBudget | None, variants: Sequence[str]
) -> dict[str, object]:
    def quote(id: str, span: Span | None) -> tuple[str, str, str, Span | None]:
        return id, facts.where.card(id), facts.project.requirements[id].text, span

    waivers = facts.waived.overrun(budget.requirement) if budget.is_overrun else ()
    return {
        "state": as_waived(budget.state, waivers),
        "waivers": waiver_words(waivers),
        "scope": for_variants(variants),
        "measured": measured,
        "budget": budget,
        "percent": round(100 * budget.total / budget.amount),
        "available": round(100 * budget.available / budget.amount),
        "quote": quote(budget.requirement, budget.span),
        "shares": [(quote(share.requirement, share.span), share) for share in budget.shares],
        "unstated": [(quote(id, None), reason) for id, reason in budget.unstated],
    }
