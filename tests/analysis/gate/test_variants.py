import json
import random

import pytest

from reqlint.api import analyze, load
from reqlint.rules.runner import run_rules
from reqlint.workflows.analyze import analyze_project
from reqlint.workflows.workspace import in_workspace

SUPPLY = "The supply shall deliver a voltage of {} ± 5 %."
STOP = "When the guard opens, the {} shall stop the ram within {}."


@pytest.fixture
def product(workspace):
    workspace.write("reqlint.yml", "variants: [mains, portable]\n")
    return workspace


def found(workspace, *command):
    findings = workspace.findings("", command or ("lint",))
    return [
        (each["rule"], each["id"], each.get("variants")) for each in findings if each["severity"] != "note"
    ]


def timed(product, mains, portable):
    product.document(
        "terms", kind="glossary", terms=[{"term": "T_STOP", "value": {"mains": mains, "portable": portable}}]
    )


def test_two_products_do_not_conflict_but_one_does(product):
    own = [
        {"text": SUPPLY.format("230 V"), "applies": ["mains"]},
        {"text": SUPPLY.format("12 V"), "applies": "portable"},
    ]
    product.document("sys", *own)
    assert found(product) == []
    product.document("sys", *own, SUPPLY.format("230 V").replace("5 %", "2 %"))
    assert found(product) == [("consistency/possible-conflict", "SYS-3", ["portable"])]
    assert found(product, "lint", "--variant", "mains") == []
    assert found(product, "lint", "--variant", "portable") == [
        ("consistency/possible-conflict", "SYS-3", None)
    ]
    assert "(for portable)" in product.run("lint").stdout


def test_a_budget_adds_the_shares_of_each_variant(product):
    def shares(battery):
        parts = [("frame", 5, []), ("transformer", 4, ["mains"]), ("battery", battery, ["portable"])]
        texts = (
            {"text": f"The {name} shall weigh at most {mass} kg.", "applies": only}
            for name, mass, only in parts
        )
        product.document("hw", *({**each, "parents": ["SYS-1"]} for each in texts), refines=["sys"])

    product.document("sys", {"text": "The pump shall weigh at most 10 kg.", "budget": True})
    shares(4)
    assert found(product, "check") == []
    shares(6)
    assert found(product) == [("compliance/over-budget", "SYS-1", ["portable"])]
    listed = json.loads(product.run("analyze", "--no-embeddings", "--format", "json").stdout)
    assert [(each["total"], each["variants"]) for each in listed["budgets"]] == [
        (9, ["mains"]),
        (11, ["portable"]),
    ]
    assert [each["verdict"] == "conforms" for each in listed["compliance"]] == [False, True, False]


def test_a_parameter_has_its_value_in_each_variant(product):
    timed(product, "100 ms", "50 ms")
    product.document("sys", STOP.format("press", "T_STOP"))
    product.document("sw", {"text": STOP.format("drive", "80 ms"), "parents": ["SYS-1"]}, refines=["sys"])
    assert found(product) == [("compliance/exceeds-parent", "SW-1", ["portable"])]
    (verdict,) = analyze(load(product.root), embeddings=False).compliance
    assert (verdict.verdict, verdict.variants) == ("violates", ("portable",))
    (verdict,) = analyze(load(product.root, variant="mains"), embeddings=False).compliance
    assert verdict.verdict == "conforms"
    assert "--variant" in product.run("export", "--format", "py").stderr
    assert "T_STOP_S = 0.05" in product.run(
        "export", "--format", "py", "--variant", "portable"
    ).stdout.replace(": Final", "")


def test_a_changed_value_touches_its_variant_alone(product):
    timed(product, "100 ms", "50 ms")
    only = {"text": STOP.format("brake", "T_STOP").replace("ram", "belt"), "applies": ["mains"]}
    product.document("sys", STOP.format("press", "T_STOP"), only)
    product.run("review", "--all")
    product.commit()
    timed(product, "100 ms", "70 ms")
    assert found(product, "check") == [("trace/changed-since-review", "SYS-1", None)]
    (change,) = product.json("diff", "HEAD")["changes"]
    assert [(each["kind"], each["parameter"]) for each in change["limits"]] == [
        ("loosened", "time to stop the ram (for portable)")
    ]
    assert product.json("diff", "HEAD", "--variant", "mains")["changes"] == []


def test_a_missing_value_is_an_error_where_it_is_needed(product):
    terms = [{"term": "T_STOP", "value": {"mains": "100 ms"}}, {"term": "T_ALL", "value": "2 * T_STOP"}]
    product.document("terms", kind="glossary", terms=terms)
    product.document("sys", {"text": STOP.format("press", "T_ALL"), "applies": ["mains"]})
    assert found(product) == []
    product.document("sys", STOP.format("press", "T_ALL"))
    assert ("units/no-variant-value", "SYS-1", ["portable"]) in found(product)


def test_coverage_is_not_pooled(product):
    product.write("reqlint.yml", "variants: [mains, portable]\ngate: {minimum: {covered: 100}}")
    product.document("sys", STOP.format("press", "100 ms"))
    child = {"text": STOP.format("drive", "80 ms"), "parents": ["SYS-1"]}
    product.document("sw", child, refines=["sys"])
    product.commit()
    product.document("sw", child, refines=["sys"], applies=["mains"])
    expected = {("trace/no-child", "SYS-1", "portable"), ("trace/below-minimum", None, "portable")}
    assert {(rule, id, *names) for rule, id, names in found(product, "check")} == expected
    since = {(rule, id, *(names or ())) for rule, id, names in found(product, "check", "--base", "HEAD")}
    assert since == {*expected, ("trace/policy-loosened", "SW-1")}
    assert product.run("check", "--variant", "mains", "--base", "HEAD").exit_code == 0
    figures = [
        each for each in product.json("check")["figures"] if each["figure"] == "covered" and each["total"]
    ]
    assert [(each["variant"], each["met"]) for each in figures] == [("mains", 1), ("portable", 0)]
    assert "sys (portable)" in product.run("check").stdout


def test_a_child_needs_a_parent_in_each_of_its_variants(product):
    product.document(
        "sys", *({"text": f"The {name} unit shall hum.", "applies": [name]} for name in ("mains", "portable"))
    )
    product.document("sw", {"text": "The fan shall hum.", "parents": ["SYS-1", "SYS-2"]})
    assert found(product) == []
    product.document("sw", {"text": "The fan shall hum.", "parents": ["SYS-1"]})
    assert found(product) == [("compliance/wider-than-parent", "SW-1", ["portable"])]


def test_a_violation_that_reaches_another_variant_is_new(product):
    product.document("sys", STOP.format("press", "100 ms"))
    child = {"text": STOP.format("drive", "200 ms"), "parents": ["SYS-1"]}
    product.document("sw", {**child, "applies": ["mains"]})
    product.commit()
    assert found(product, "check", "--base", "HEAD") == []
    product.document("sw", child)
    product.git("add", "-A")
    for command in (("check", "--base", "HEAD"), ("lint", "--staged")):
        assert found(product, *command) == [("compliance/exceeds-parent", "SW-1", None)]


def verified(product):
    figures = product.json("check")["figures"]
    return {each["variant"]: each["met"] for each in figures if each["figure"] == "verified"}


def test_a_result_counts_for_the_variant_that_it_names(product):
    product.write("reqlint.yml", "variants: [mains, portable]\ngate: {results: [build]}")
    product.document("sys", "The pump shall hum.")

    def report(name, body=""):
        properties = f'<properties><property name="variant" value="{name}"/></properties>'
        product.write(
            f"build/{name}.xml",
            f'<testsuite>{properties}<testcase name="a" req="SYS-1">{body}</testcase></testsuite>',
        )

    report("mains")
    assert verified(product) == {"mains": 1, "portable": 0}
    product.run("record", "SYS-1", "--result", "pass", "--reference", "R-1", "--variant", "portable")
    assert verified(product) == {"mains": 1, "portable": 1}
    report("portable", "<failure/>")
    assert found(product, "check") == [("trace/failed-test", "SYS-1", ["portable"])]
    report("portabel")
    assert ("trace/unknown-variant", None, None) in found(product, "check")


def test_a_value_is_held_against_its_variants_limit(product):
    product.write("reqlint.yml", "variants: [mains, portable]\ngate: {measurements: [bench.csv]}")
    product.write("bench.csv", "id,value,variant\nSYS-1,80 ms,mains\n")
    timed(product, "100 ms", "50 ms")
    product.document("sys", STOP.format("press", "T_STOP"))
    assert verified(product) == {"mains": 1, "portable": 0}
    assert "--variant" in product.run("record", "SYS-1", "--value", "45 ms").stderr
    assert "10 % margin" in product.run("record", "SYS-1", "--value", "45 ms", "--variant", "portable").stdout
    assert (verified(product), found(product, "check")) == ({"mains": 1, "portable": 1}, [])
    product.commit()
    timed(product, "100 ms", "40 ms")
    assert found(product, "check", "--base", "HEAD") == [("trace/failed-measurement", "SYS-1", ["portable"])]
    assert "fails the measurement 45 ms (portable" in product.run("diff", "HEAD").stdout
    product.write("bench.csv", "id,value,variant\nSYS-1,80 ms,main\n")
    assert 'did you mean "mains"?' in product.run("check").stdout


def test_a_misspelt_variant_names_the_nearest(product):
    product.document("sys", {"text": "The pump shall hum.", "applies": ["portabel"]})
    (finding,) = product.findings()
    assert (finding["severity"], finding["hint"]) == ("error", 'did you mean "portable"?')
    assert 'did you mean "mains"?' in product.run("check", "--variant", "main").stderr


def test_a_project_keeps_its_own_field_called_applies(workspace):
    workspace.write("reqlint.yml", "fields: {applies: text}")
    workspace.document("sys", {"text": "The pump shall hum.", "applies": "always"})
    assert found(workspace) == []
    assert workspace.load().requirements["SYS-1"].fields == {"applies": "always"}


@pytest.mark.parametrize("seed", range(6))
def test_each_variant_gets_the_findings_of_a_project_that_holds_it_alone(workspace, seed):
    chance, names = random.Random(seed), ["a", "b", "c"]
    values = {name: f"{chance.choice([50, 100, 200])} ms" for name in names}
    entries = []
    for number in range(1, 15):
        limit = chance.choice(["T_STOP", "40 ms", "80 ms", "150 ms"])
        texts = [
            STOP.format(f"unit {number}", limit),
            SUPPLY.format(f"{chance.choice([12, 24])} V"),
            f"The part {number} shall weigh at most {chance.randint(1, 9)} kg.",
        ]
        text = chance.choice(texts)
        parents = chance.sample(entries, min(len(entries), chance.randint(0, 2)))
        applies = chance.sample(names, chance.choice([0, 0, 1, 2]))
        entries.append(
            {
                "id": f"R-{number}",
                "text": text,
                "budget": "weigh" in text and chance.random() < 0.4,
                "parents": [each["id"] for each in parents],
                "applies": applies,
            }
        )

    def judged(variant=None, cached=False):
        project = load(workspace.root, variant=variant)
        findings = run_rules(in_workspace(project) if cached else project, gate=True)
        said = sorted((each.rule, each.id, each.message) for each in findings if "wider" not in each.rule)
        verdicts = analyze(project, embeddings=False).compliance
        return said, [each[:5] for each in verdicts if not each.basis.is_suggestion]

    workspace.write("reqlint.yml", f"variants: {names}")
    workspace.document("terms", kind="glossary", terms=[{"term": "T_STOP", "value": values}])
    workspace.document("sys", *entries)
    together = {name: judged(name) for name in names}
    assert together["b"] == judged("b", cached=True) == judged("b", cached=True)
    workspace.write("reqlint.yml", "title: One")
    for name in names:
        kept = {each["id"]: each for each in entries if name in (each["applies"] or names)}
        workspace.document("terms", kind="glossary", terms=[{"term": "T_STOP", "value": values[name]}])
        workspace.document(
            "sys",
            *(
                {**each, "applies": [], "parents": [id for id in each["parents"] if id in kept]}
                for each in kept.values()
            ),
        )
        assert together[name] == judged()


def test_impact_finds_the_users_of_a_value_that_differs(product):
    timed(product, "100 ms", "50 ms")
    product.document(
        "sys", STOP.format("press", "T_STOP"), {"text": STOP.format("pump", "T_STOP"), "applies": "mains"}
    )
    assert "T_STOP is used by 2 requirements" in product.run("impact", "T_STOP").stdout
    assert (
        "T_STOP is used by 1 requirement" in product.run("impact", "T_STOP", "--variant", "portable").stdout
    )


def test_verify_and_validate_never_take_one_variants_value_for_all(product):
    timed(product, "100 ms", "50 ms")
    text = STOP.format("press", "T_STOP")
    product.document("sys", text, {"text": text, "applies": "portable"})
    known = {"name": "A", "is_a": "press", "properties": {"time to stop the ram": "70 ms"}}
    product.document("known", kind="evidence", products=[known])
    for command in (["verify"], ["validate", "--no-embeddings"]):
        for asked in ("SYS-1", text):
            assert "add --variant with one of mains, portable" in product.run(*command, asked).stderr
        assert "(50 ms)" in product.run(*command, "SYS-2").stdout
    assert "1 fail" in product.run("validate", "SYS-1", "--variant", "portable").stdout
    assert "1 pass" in product.run("validate", "SYS-1", "--variant", "mains").stdout


def test_requirements_of_different_products_get_no_verdict_and_no_suggestion(product):
    def write(child):
        product.document("sys", {"text": STOP.format("press", "50 ms"), "applies": "portable"})
        product.document("sw", {"text": STOP.format("press", "80 ms"), "applies": child}, refines=["sys"])
        return [each[:2] for each in analyze_project(product.load(), embeddings=False).suggestions.relations]

    assert ("SW-1", "SYS-1") in write("portable")
    assert "violates" in product.run("explain", "SW-1", "--against", "SYS-1", "--variant", "portable").stdout
    assert write("mains") == []
    assert "no variant in common" in product.run("explain", "SW-1", "--against", "SYS-1").stderr


@pytest.mark.parametrize("failure", [("--value", "12 kg"), ("--result", "fail")])
def test_a_failure_outlives_the_name_of_its_variant(product, failure):
    product.document("sys", "The pump shall weigh at most 10 kg.")
    product.run("record", "SYS-1", "--value", "9 kg")
    product.run("record", "SYS-1", *failure, "--reference", "R-1", "--variant", "portable")
    assert verified(product) == {"mains": 1, "portable": 0}
    product.write("reqlint.yml", "variants: [mains, mobile]")
    assert verified(product) == {"mains": 0, "mobile": 0}
    assert 'no variant "portable"' in product.run("check").stdout


def test_measured_budgets_and_verdicts_name_their_variants(product):
    timed(product, "100 ms", "50 ms")
    product.write("reqlint.yml", "variants: [mains, portable]\ngate: {measurements: [bench.csv]}")
    product.write("bench.csv", "id,value,variant\nSYS-2,4 kg,mains\nSYS-3,80 ms,\n")
    share = {"text": "The frame shall weigh at most 5 kg.", "parents": ["SYS-1"]}
    budget = {"text": "The pump shall weigh at most 10 kg.", "budget": True}
    product.document("sys", budget, share, STOP.format("press", "T_STOP"))
    listed = product.json("analyze", "--no-embeddings")
    assert [("measured" in each, each["variants"]) for each in listed["budgets"]] == [
        (True, ["mains"]),
        (False, ["portable"]),
    ]
    verdicts = [(each["verdict"], each.get("variants")) for each in listed["measurements"][1:]]
    assert verdicts == [("pass", ["mains"]), ("fail", ["portable"])]
