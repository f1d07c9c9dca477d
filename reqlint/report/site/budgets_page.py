"""Each budget with its shares, the worst first."""

from reqlint.analysis.numbers.budgets import budgets
from reqlint.analysis.numbers.budgets.measured import measured_budget
from reqlint.model import Span
from reqlint.model.budgets import Budget, BudgetState
from reqlint.report.site.facts import Facts
from reqlint.report.site.pages import Page


def budgets_page(facts: Facts) -> Page:
    ordered = sorted(budgets(facts.project), key=lambda budget: list(BudgetState).index(budget.state))
    return Page("budgets", "Budgets", "budgets", {"entries": [_entry(facts, each) for each in ordered]})


def _entry(facts: Facts, budget: Budget) -> dict[str, object]:
    def quote(id: str, span: Span | None) -> tuple[str, str, str, Span | None]:
        return id, facts.where.card(id), facts.project.requirements[id].text, span

    measured = measured_budget(facts.project, budget)
    return {
        "measured": measured,
        "budget": budget,
        "percent": round(100 * budget.total / budget.amount),
        "available": round(100 * budget.available / budget.amount),
        "quote": quote(budget.requirement, budget.span),
        "shares": [(quote(share.requirement, share.span), share) for share in budget.shares],
        "unstated": [(quote(id, None), reason) for id, reason in budget.unstated],
    }
