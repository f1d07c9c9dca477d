"""The `budgets` of `analyze`. Keys may be added; none is removed or changes its meaning."""

from reqlint.analysis.numbers.budgets import budgets
from reqlint.analysis.numbers.budgets.measured import MeasuredBudget, MeasuredShare, measured_in_variants
from reqlint.model import Project
from reqlint.model.budgets import Budget, Share
from reqlint.report.json_report import Json, variants_json


def budgets_json(project: Project) -> list[Json]:
    return [
        _budget(budget._replace(variants=names), measured)
        for budget in budgets(project)
        for measured, names in measured_in_variants(project, budget)
    ]


def _budget(budget: Budget, measured: MeasuredBudget | None) -> Json:
    values = measured.shares if measured else {}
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
        "shares": [_share(share, values.get(index)) for index, share in enumerate(budget.shares)],
        **variants_json(budget.variants),
        "without_share": [each._asdict() for each in budget.unstated],
        **({"measured": _measured_total(budget, measured)} if measured else {}),
    }


def _measured_total(budget: Budget, measured: MeasuredBudget) -> Json:
    return {
        "total": float(measured.total),
        "margin": float(budget.available - measured.total),
        "mixed": measured.is_mixed,
    }


def _share(share: Share, measured: MeasuredShare | None) -> Json:
    return {
        "requirement": share.requirement,
        "amount": float(share.amount),
        "count": share.count,
        "counted": not share.why_not_counted,
        "reason": share.why_not_counted or None,
        **({"measured": _measured_share(measured)} if measured else {}),
    }


def _measured_share(measured: MeasuredShare) -> Json:
    return {
        "amount": float(measured.amount),
        "article": measured.article or None,
        "verdict": measured.verdict,
    }
