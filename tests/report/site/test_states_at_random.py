"""On random projects, every page's states are those of `check`, which is read through its JSON alone."""

import re
from collections import Counter

import pytest

from tests.report.site.browsing import downloaded_csv, settle
from tests.report.site.random_project import VARIANTS, RandomProject

VIOLATIONS = ("compliance/exceeds-parent", "compliance/possible-violation", "trace/declared-violation")
FAILURES = ("trace/failed-test", "trace/failed-result", "trace/failed-measurement")
FIGURES = ("linked", "covered", "reviewed", "verified", "decided")


class Gate:
    def __init__(self, workspace, variant):
        report = workspace.json("check", *(("--variant", variant) if variant else ()))
        self.figures, self.findings = report["figures"], report["findings"]
        # A verdict that overrules a violation is no waiver.
        self.waived = [each for each in report["waived"] if "declared to conform" not in each["reason"]]
        self.overruled = {each["id"] for each in report["waived"] if each not in self.waived}
        self.counts = Counter(each["severity"] for each in self.findings) + Counter(
            waived=len(report["waived"])
        )
        self.project = workspace.load().variants[variant] if variant else workspace.load()

    def missing(self, name):
        return {id for each in self.figures if each["figure"] == name for id in each["missing"]}

    def ids(self, *rules):
        return {each["id"] for each in (*self.findings, *self.waived) if each["rule"] in rules}

    def pairs(self, *rules):
        """From each pair that such a finding is about, to whether all of them are waived."""
        found = {}
        for findings, is_waived in ((self.waived, True), (self.findings, False)):
            found |= {
                (each["id"], each["related"][0]): is_waived
                for each in findings
                if each["rule"].startswith(rules)
            }
        return found

    def counts_for(self, id):
        return self.project.requirements[id].status not in ("draft", "retired")


def id_in(cell):
    return cell.partition(":")[0]


@pytest.mark.parametrize("seed", range(4))
def test_every_page_says_what_check_says(workspace, visit, seed):
    made = RandomProject(workspace, seed)
    assert workspace.run("build", "--no-embeddings").exit_code == 0
    variant = VARIANTS[seed // 2 % 2] if made.has_variants else ""
    gate = Gate(workspace, variant)

    def open_page(name):
        return settle(visit(workspace.root / "site", f"variants/{variant}/" * bool(variant) + f"{name}.html"))

    def rows(name):
        page = open_page(name)
        return downloaded_csv(page) if page.locator(".rl-table").count() else []

    table = {row["ID"]: row for row in rows("table")}
    the_table_has_the_figures(gate, table)
    the_overview_has_the_figures(open_page("index"), gate.figures, gate.counts)
    if variant:
        whole = Gate(workspace, "")
        the_overview_has_the_figures(settle(visit(workspace.root / "site")), whole.figures, whole.counts)
    for name, column in [("trace", "Requirement"), ("verification", "Requirement"), ("registers", "Entry")]:
        for row in rows(name):
            shown = row.keys() & set(map(str.capitalize, FIGURES))
            assert shown and {key: row[key] for key in shown}.items() <= table[id_in(row[column])].items()
    for document in gate.project.documents:
        cards_agree(open_page(f"doc-{document.name}"), table)
    violations = verdicts_agree(gate, rows("compliance"), table)
    clauses_agree(gate, rows("clauses"), violations)
    conflicts_agree(gate, rows("conflicts"))
    reviews_agree(gate, rows("suspect"), table)
    assert Counter(row["Severity"] for row in rows("findings")) == gate.counts
    guarded = Counter(row["Guarded"] for row in rows("numbers"))
    limits = [each for each in gate.figures if each["figure"] == "guarded"]
    assert guarded["guarded"] == sum(each["met"] for each in limits)
    assert guarded["not guarded"] == sum(len(each["missing"]) for each in limits)
    in_force = {row["ID"] for row in rows("deviations") if row["State"] == "in force" and row["Finding"]}
    assert in_force == {each["id"] for each in gate.waived}
    the_graph_s_red_lines_agree(open_page("trace-graph"), violations)


def the_table_has_the_figures(gate, table):
    for figure in (each for each in gate.figures if each["figure"] in FIGURES):
        name = figure["figure"]
        states = {
            id: row[name.capitalize()] for id, row in table.items() if row["Document"] == figure["document"]
        }
        assert sum(state == name for state in states.values()) == figure["met"]
        lacking = {id for id, state in states.items() if state not in ("", name, "not covered, waived")}
        assert lacking == set(figure["missing"])
    failed = {id for id, row in table.items() if row["Verified"] == "failed" and row["Document"] != "haz"}
    assert failed == {id for id in gate.ids(*FAILURES) if gate.counts_for(id) and not id.startswith("LAW")}
    accepted = {id for id, row in table.items() if row["Covered"] == "not covered, waived"}
    assert accepted == {each["id"] for each in gate.waived if each["rule"] == "trace/no-child"}


def the_overview_has_the_figures(page, figures, counts):
    assert page.locator(".rl-gate h2").inner_text().split()[2] == ("fails" if counts["error"] else "passes")
    cells = page.locator(".rl-charts td[data-title]").evaluate_all(
        "cells => cells.map(cell => [cell.parentNode.querySelector('a').textContent, cell.dataset.title, cell.innerText])"
    )
    shown = {
        (title.lower(), name.lower()): (*map(int, share.groups()), "below the minimum" in text)
        for title, name, text in cells
        if (share := re.search(r"(\d+)\sof\s(\d+)", text)) and not title.startswith("All documents")
    }
    is_pooled = len({each.get("variant") for each in figures}) > 1
    assert shown == {
        (each["document"] + f" ({each.get('variant')})" * is_pooled, each["figure"]): (
            each["met"],
            each["total"],
            each["below_minimum"],
        )
        for each in figures
        if each["total"]
    }


def cards_agree(page, table):
    cards = page.locator(".rl-card").evaluate_all(
        "cards => cards.map(card => [card.id, [...card.querySelectorAll('header .rl-badge')].map(each => each.textContent)])"
    )
    for id, badges in cards:
        states = (table[id][name] for name in ("Linked", "Covered", "Reviewed", "Verified", "Compliant"))
        assert badges == list(filter(None, states))


def state_of(waived):
    """Of some violations, by whether each is waived."""
    return "violates, waived" if all(waived) else "violates"


def verdicts_agree(gate, rows, table):
    violations = gate.pairs(*VIOLATIONS)
    shown = {(id_in(row["Requirement"]), id_in(row["Judged against"])): row["Verdict"] for row in rows}
    # `check` reports a limit once, against the nearest of those that it breaks.
    nearest = dict.fromkeys(gate.overruled, False)
    nearest |= {id: is_waived for (id, _), is_waived in gate.pairs(*VIOLATIONS[:2]).items()}
    for pair, state in shown.items():
        if state.startswith("violates") and pair not in violations:
            violations[pair] = nearest[pair[0]]
    assert {pair: state for pair, state in shown.items() if state.startswith("violates")} == {
        pair: state_of([is_waived]) for pair, is_waived in violations.items()
    }
    for id, row in table.items():
        own = [is_waived for pair, is_waived in violations.items() if pair[0] == id and gate.counts_for(id)]
        unbroken = {"decided": "conforms"}.get(row["Decided"], row["Decided"])
        assert row["Compliant"] == (state_of(own) if own else unbroken)
    return violations


def clauses_agree(gate, rows, violations):
    assert rows
    for row in rows:
        id = id_in(row["Clause"])
        if gate.counts_for(id):
            assert (row["State"] == "addressed") == (id not in gate.ids("trace/no-child"))
            assert row["State"].endswith("waived") == any(
                (each["id"], each["rule"]) == (id, "trace/no-child") for each in gate.waived
            )
        below = [id]
        for each in below:
            children = gate.project.children_of(gate.project.requirements[each])
            below += (child.id for child in children if gate.counts_for(child.id))
        assert (row["Verified"] == "failed") == bool(gate.ids(*FAILURES).intersection(below))
        answers = [each for each in below if id in gate.project.requirements[each].parents]
        if row["Verified"] == "verified":
            assert gate.missing("verified").isdisjoint(answers)
        if own := [is_waived for pair, is_waived in violations.items() if pair[1] == id]:
            assert row["Verdict"] == state_of(own)
        else:
            assert row["Verdict"] in (("conforms", "undecided") if answers else ("",))


def conflicts_agree(gate, rows):
    pairs = [frozenset((id_in(row["Requirement"]), id_in(row["Other requirement"]))) for row in rows]
    assert len(set(pairs)) == len(pairs)
    assert not any(gate.project.requirements[id].is_retired for pair in pairs for id in pair)
    shown = {
        pair: row["Kind"].endswith("waived")
        for pair, row in zip(pairs, rows, strict=True)
        if not row["Why"].startswith("From ")
    }
    assert shown == {frozenset(pair): is_waived for pair, is_waived in gate.pairs("consistency/").items()}


def reviews_agree(gate, rows, table):
    listed = {id_in(row["To review again"]) for row in rows}
    assert gate.ids("trace/suspect-link", "trace/changed-since-review") <= listed
    assert {id for id in listed if gate.counts_for(id)} <= gate.missing("reviewed")
    assert {id for id, row in table.items() if row["Reviewed"] in ("suspect", "changed")} <= listed


def the_graph_s_red_lines_agree(page, violations):
    red = page.locator(".rl-graph").first.evaluate(
        """({viewer}) => viewer.graph.edges.filter(edge => edge.isFault && edge.kind.startsWith('violates'))
            .map(({source, target}) => [source.id, target.id])"""
    )
    assert set(map(tuple, red)) == {pair for pair, is_waived in violations.items() if not is_waived}
