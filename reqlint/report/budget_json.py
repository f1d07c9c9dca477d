"""The `budgets` of `analyze`. Keys may be added; none is removed or changes its meaning."""

from reqlint.analysis.numbers.budgets import budgets
from reqlint.model import Project
from reqlint.model.budgets import Budget, Share
from reqlint.report.json_report import Json


def budgets_json(project: Project) -> list[Json]:
    return [_budget(budget) for budget in budgets(project)]


def _budget(budget: Budget) -> Json:
    return {
        "requirement": budget.requirement,
        "parameter": budget.parameter,
        "unit": budget.unit,
        "amount": float(budget.amount),
        "total": float(budget.total),
        "margin": float(budget.margin),
        "state": budget.state,
        "incomplete": budget.gap or None,
        "sum": budget.sum,
        "reserve": float(budget.reserve),
        "shares": [_share(share) for share in budget.shares],
        "without_share": [each._asdict() for each in budget.unstated],
    }


def _share(share: Share) -> Json:
    return {
        "requirement": share.requirement,
        "amount": float(share.amount),
        "count": share.count,
        "counted": not share.why_not_counted,
        "reason": share.why_not_counted or None,
    }
