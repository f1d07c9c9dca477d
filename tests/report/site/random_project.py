"""A seeded project with some of everything that bears on a state."""

import random

import yaml

VARIANTS = ["small", "large"]
_ACTIONS = [
    "stop the ram",
    "lock the door",
    "vent the cylinder",
    "sound the horn",
    "dim the lamp",
    "open the valve",
]
_WAIVED = ["compliance", "consistency", "trace/no-child", "trace/failed-result", "trace/declared-violation"]
_SIGNED = ("--by", "Ada")


class RandomProject:
    def __init__(self, workspace, seed):
        self.workspace, self.random = workspace, random.Random(seed)
        self.has_variants, self.has_roles = seed % 2 == 1, seed % 3 != 0
        self.documents = {"law": [], "haz": [], "sys": [], "sw": []}
        for number in range(len(_ACTIONS)):
            self._add("law", number, "the press", [4])
        for number in range(1, 5):
            self.documents["haz"].append({"id": f"HAZ-{number}", "text": f"Harm {number}.", **self._marks()})
        for name, above, subject, limits in [
            ("sys", "law", "the press", [2, 3, 6]),
            ("sw", "sys", "the drive", [1, 1, 5]),
        ]:
            for _ in range(9):
                self._add_child(name, above, subject, limits)
        for bound in ("least 70", "most 60", "most 50"):
            text = f"The pump shall heat the oil to at {bound} °C."
            self.documents["sw"].append({"id": f"OIL-{bound[-2:]}", "text": text, **self._marks()})
        self._write()
        workspace.commit()
        self._record()
        self._change()
        self._write()

    def _maybe(self, chance):
        return self.random.random() < chance

    def _add(self, name, action, subject, limits):
        text = (
            f"When the guard opens, {subject} shall {_ACTIONS[action]} within {self.random.choice(limits)} s."
        )
        entry = {"id": f"{name.upper()}-{len(self.documents[name]) + 1}", "text": text, **self._marks()}
        self.documents[name].append(entry)
        return entry

    def _add_child(self, name, above, subject, limits):
        parent, other = self.random.sample(self.documents[above], 2)
        action = next(at for at, each in enumerate(_ACTIONS) if each in parent["text"])
        entry = self._add(name, action, subject, limits)
        entry["parents"] = [parent["id"], other["id"]][: self.random.choice([0, 1, 1, 1, 1, 2])]
        links = {"mitigates": self.documents["haz"], "conflicts": self.documents[name][:-1]}
        entry["links"] = {
            kind: [self.random.choice(targets)["id"]]
            for kind, targets in links.items()
            if targets and self._maybe(0.25)
        }

    def _marks(self):
        marks = {}
        if self._maybe(0.15):
            marks["status"] = "draft"
        if self.has_variants and self._maybe(0.2):
            marks["applies"] = [self.random.choice(VARIANTS)]
        if self._maybe(0.5):
            until = self.random.choice(["2001-01-01", "9000-01-01", "9000-01-01"])
            marks["waive"] = {
                rule: {"reason": "Agreed.", "until": until} for rule in self.random.sample(_WAIVED, 3)
            }
        return marks

    def _write(self):
        gate = {
            "results": ["junit.xml"],
            "minimum": {"verified": 30, "decided": 60},
            "documents": {"law": {"covered": 50}},
        }
        settings = {"links": {"mitigates": {"covers": True}}, "gate": gate}
        if self.has_variants:
            settings["variants"] = VARIANTS
        if self.has_roles:
            settings["roles"] = {"lead": ["lead@example.com"]}
            gate |= {"approvals": {"sys": ["lead"]}, "waiver_approvals": {"consistency": ["lead"]}}
        self.workspace.write("reqlint.yml", yaml.safe_dump(settings))
        heads = {
            "law": {"kind": "reference"},
            "haz": {"kind": "register"},
            "sys": {"refines": ["law"]},
            "sw": {"refines": ["sys"]},
        }
        for name, entries in self.documents.items():
            self.workspace.document(name, *entries, **heads[name])

    def _record(self):
        def run(*arguments):
            done = self.workspace.run(*arguments)
            assert done.exit_code in (0, 1), done.output

        def some(count, *names):
            return self.random.sample(
                [each for name in names for each in self.documents[name] if "guard" in each["text"]], count
            )

        cases = (
            f'<testcase classname="rig" name="case{at}"><properties><property name="req" value="{each["id"]}"/>'
            f"</properties>{'<failure/>' * self._maybe(0.3)}</testcase>"
            for at, each in enumerate(some(7, "sys", "sw"))
        )
        self.workspace.write("junit.xml", f"<testsuite>{''.join(cases)}</testsuite>")
        run("review", *(each["id"] for each in some(12, "sys", "sw")), *_SIGNED)
        for each in some(3, "law", "sys", "sw"):
            run(
                "record",
                each["id"],
                "--result",
                self.random.choice(["pass", "fail"]),
                "--reference",
                "TR-1",
                *_SIGNED,
            )
        for each in some(2, "sys", "sw"):
            run(
                "record",
                each["id"],
                "--value",
                self.random.choice(["0.5 s", "9 s"]),
                "--reference",
                "TR-2",
                *_SIGNED,
            )
        for each in some(3, "sys", "sw"):
            verdict = ("--verdict", self.random.choice(["conforms", "violates"]), "--reason", "Seen.")
            run("review", each["id"], "--against", (each["parents"] or ["LAW-1"])[0], *verdict, *_SIGNED)
        if self.has_roles:
            self.workspace.git("config", "user.email", "lead@example.com")
            objected, *approved = (each["id"] for each in some(5, "sys"))
            run("review", *approved, "--as", "lead")
            run("review", objected, "--as", "lead", "--reject", "--reason", "No.")
            for each in self.documents["sw"]:
                until = each.get("waive", {}).get("consistency", {}).get("until")
                if until == "9000-01-01" and self._maybe(0.6):
                    run("review", each["id"], "--waiver", "consistency", "--as", "lead")

    def _change(self):
        """After the reviews, so that some no longer hold."""
        deleted, retired, reworded = self.random.sample(self.documents["sys"], 3)
        self.documents["sys"].remove(deleted)
        reworded["text"] = reworded["text"].replace("opens", "is opened")
        for each in (retired, self.random.choice(self.documents["sw"])):
            each["status"] = "retired"
