import runpy
import shutil
import subprocess

import pytest

STOP = "When the guard opens, the controller shall stop the ram within 20 ms."
HOSTILE = "*/ #error out /* ??/\n#error out \u202e\u2066 \x00 \x0c \u2028 温度 ''' coding: utf-7 \\"
COMPILERS = [("gcc", "-std=c89"), ("gcc", "-std=c11"), ("g++", "-std=c++17")]


def exported(workspace, *arguments):
    result = workspace.run("export", "--output", "limits.py", *arguments)
    assert result.exit_code == 0, result.stderr
    names = runpy.run_path(str(workspace.root / "limits.py"))
    return {name: value for name, value in names.items() if not name.startswith("__")}


def glossary(workspace, **values):
    terms = [{"term": name, "value": value} for name, value in values.items()]
    workspace.document("terms", kind="glossary", terms=terms)


def output_of(workspace, compiler, *flags):
    if not shutil.which(compiler):
        pytest.skip(f"needs {compiler}")
    strict = ("-Wall", "-Wextra", "-Werror", "-pedantic")
    build = [compiler, *strict, *flags, "main.c", "-o", "main"]
    built = subprocess.run(build, cwd=workspace.root, capture_output=True, text=True)
    assert built.returncode == 0, built.stderr
    return subprocess.run([workspace.root / "main"], capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (STOP, {"TIME_TO_STOP_RAM_MAX_S": 0.02}),
        ("The ram shall weigh less than 9 kg.", {"MASS_BELOW_KG": 9.0}),
        (
            "The supply voltage shall be 24 V ± 5 %.",
            {"SUPPLY_VOLTAGE_MIN_V": 22.8, "SUPPLY_VOLTAGE_NOMINAL_V": 24.0, "SUPPLY_VOLTAGE_MAX_V": 25.2},
        ),
        (
            "The press shall operate from -10 °C to 40 °C.",
            {"TEMPERATURE_ENVELOPE_MIN_K": 263.15, "TEMPERATURE_ENVELOPE_MAX_K": 313.15},
        ),
        ("If the pressure exceeds 200 bar, the valve shall open.", {"PRESSURE_WHEN_ABOVE_PA": 2e7}),
        ("The acceleration shall be at most 3 m/s².", {"ACCELERATION_MAX_M_PER_S2": 3.0}),
        ("The resistance shall be at least 2 MΩ.", {"RESISTANCE_MIN_OHM": 2e6}),
        ("The clock shall have a frequency of 50 Hz.", {"FREQUENCY_HZ": 50.0}),
        ("The log shall hold at least 500 entries.", {"ENTRY_MIN_COUNT": 500}),
    ],
)
def test_a_name_tells_the_role_the_end_and_the_unit(workspace, text, expected):
    workspace.document("sw", text)
    assert repr(exported(workspace)) == repr({f"SW_1_{name}": value for name, value in expected.items()})


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("The ram shall stop within {}.", ("900 ms", "1.2 s", "1 min")),
        ("The pump shall reach {} within 2 s.", ("200 bar", "21.5 MPa")),
        ("The oven shall heat the chamber to {} within 2 min.", ("90 °C", "120 °C")),
        ("The press shall have at least {}.", ("1 guard", "2 guards")),
    ],
)
def test_a_new_value_keeps_the_names(workspace, text, values):
    names = set()
    for value in values:
        workspace.document("sw", text.format(value))
        names.add(tuple(exported(workspace)))
    assert len(names) == 1
    assert names != {()}


def test_named_parameters_and_declared_limits(workspace):
    glossary(workspace, T_STOP="100 ms", CHAR="8 bit", cells="4", **{"3V3 Überlast": "at most 5 %"})
    workspace.document(
        "sw", {"text": "The ram shall keep to table 3.", "limits": {"stop A": "at most T_STOP"}}
    )
    assert exported(workspace) == {
        "T_STOP_S": 0.1,
        "CHAR_BITS": 8,
        "CELLS_NUMBER": 4,
        "REQ_3V3_UBERLAST_MAX_RATIO": 0.05,
        "SW_1_STOP_A_MAX_S": 0.1,
    }


def test_what_is_left_out_is_counted(workspace):
    glossary(workspace, T_SOON="soon", T_ROUGH="about 3 s")
    workspace.document(
        "sw",
        STOP,
        {"text": STOP, "status": "draft"},
        {"text": STOP, "status": "retired"},
        "The fan shall run at 50 or 60 Hz.",
        "The fan shall start within TBD ms.",
    )
    assert list(exported(workspace)) == ["SW_1_TIME_TO_STOP_RAM_MAX_S"]
    assert workspace.run("export", "--format", "h").stderr.splitlines() == [
        "check: left out 2 values that cannot be read: T_SOON, SW-5",
        "check: left out 3 values whose reading is not sure: T_ROUGH, SW-4",
        "check: left out 1 value of drafts: SW-2",
        "check: left out 1 value of retired requirements: SW-3",
    ]


def test_limits_of_one_name_are_all_numbered(workspace):
    workspace.document(
        "sw", "The ram shall weigh at most 9 kg. With its tool, the ram shall weigh at most 12 kg."
    )
    assert exported(workspace) == {"SW_1_MASS_1_MAX_KG": 9.0, "SW_1_MASS_2_MAX_KG": 12.0}


def test_a_clash_between_two_sources_writes_nothing(workspace):
    workspace.document("sw", {"id": "SW-1.2", "text": STOP}, {"id": "SW-1-2", "text": STOP})
    result = workspace.run("export", "--output", "limits.h")
    assert result.exit_code == 2
    assert "SW-1.2 and SW-1-2 would both define SW_1_2_TIME_TO_STOP_RAM_MAX_S" in result.stderr
    assert not (workspace.root / "limits.h").exists()


@pytest.mark.parametrize(("compiler", "standard"), COMPILERS)
@pytest.mark.parametrize("place", [("include", "-I"), ("include", "-iquote"), (".", "-I"), (".", "-L")])
def test_the_header_compiles_beside_the_librarys_own(workspace, compiler, standard, place):
    folder, flag = place
    glossary(workspace, U_BIAS="-5 V", **{"odd */ name": "3 s"})
    workspace.document("sw", f"{STOP} {HOSTILE}")
    assert workspace.run("export", "--output", f"{folder}/limits.h").exit_code == 0
    workspace.write(
        "main.c",
        """
        #include <limits.h>
        #include <stdio.h>
        #include "limits.h"
        #include "limits.h"
        int main(void) {
            printf("%g %g %d %d", SW_1_TIME_TO_STOP_RAM_MAX_S, 1-U_BIAS_V, CHAR_BIT, MB_LEN_MAX > 1);
            return 0;
        }
        """,
    )
    assert output_of(workspace, compiler, standard, flag, folder) == "0.02 6 8 1"


def test_headers_of_two_documents_go_together(workspace):
    glossary(workspace, T_STOP="100 ms")
    workspace.document("sw", STOP)
    workspace.document("hw", "The ram shall weigh at most 9 kg.")
    for name in ("sw", "hw"):
        workspace.run("export", "--document", name, "--output", f"{name}.h")
    assert "include_next" not in workspace.read("sw.h")
    program = "int main(void) { return SW_1_TIME_TO_STOP_RAM_MAX_S > HW_1_MASS_MAX_KG; }"
    workspace.write("main.c", f'#include "sw.h"\n#include "hw.h"\n{program}\n')
    assert output_of(workspace, "gcc") == ""


def test_text_stays_in_a_python_comment(workspace):
    workspace.document("sw", f"{STOP} {HOSTILE}")
    assert exported(workspace) == {"SW_1_TIME_TO_STOP_RAM_MAX_S": 0.02}
    assert "<U+202E><U+2066> <U+0000> 温度" in workspace.read("limits.py")


def test_the_same_bytes_with_any_hash_seed(example, monkeypatch):
    outputs = set()
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        outputs.add(example.spawn("export", "--format", "h").stdout)
    (header,) = outputs
    assert header.count("#define") > 10
