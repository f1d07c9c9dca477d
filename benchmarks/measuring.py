"""What one run of a command costs."""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

REQLINT = (sys.executable, "-m", "reqlint")


class Cost(NamedTuple):
    wall: float
    cpu: float  # with that of its workers
    megabytes: float  # of its largest process
    exit_code: int


def measure(command: Sequence[str], folder: Path, caps: Sequence[tuple[int, int]] = ()) -> Cost:
    """`caps` are resources, such as `resource.RLIMIT_CPU`, each with its limit."""

    def set_caps() -> None:
        for kind, limit in caps:
            resource.setrlimit(kind, (limit, limit))

    # An installed package has its bytecode, so a checkout must be allowed to keep it.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    started = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, preexec_fn=set_caps if caps else None
    )
    _, status, usage = os.wait4(process.pid, 0)
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return Cost(
        time.perf_counter() - started,
        usage.ru_utime + usage.ru_stime,
        usage.ru_maxrss * bytes_per_unit / 1e6,
        os.waitstatus_to_exitcode(status),
    )
