"""Share a large job among the machine's cores, with the same result as doing it alone."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import pairwise
from typing import Any, NoReturn, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_PROCESSES = 8
_END = b"\0end"  # of a whole answer


def in_shares(
    work: Callable[[Sequence[Item]], list[Result]], items: Sequence[Item], most: int
) -> list[Result]:
    """What `work(items)` gives, from at most `most` processes that take a run of the items each."""
    count = min(most, len(items), _usable_cores())
    if count < 2:
        return work(items)
    cuts = [len(items) * number // count for number in range(count + 1)]
    own, *others = [items[start:stop] for start, stop in pairwise(cuts)]
    with ExitStack() as cleanup:
        answers = [_start(partial(work, share), cleanup) for share in others]
        return [*work(own), *(result for answer in answers for result in answer())]


@contextmanager
def meanwhile(work: Callable[[], Result], *, is_worth_it: bool) -> Iterator[Callable[[], Result]]:
    """Gives the function that waits for the result. Until then, another core works on it if there is one."""
    with ExitStack() as cleanup:
        yield _start(work, cleanup) if is_worth_it and _usable_cores() > 1 else work


def _usable_cores() -> int:
    threading = sys.modules.get("threading")
    # A fork could inherit a lock that another thread holds, and wait for it for ever.
    if not hasattr(os, "fork") or (threading and threading.active_count() > 1):
        return 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_PROCESSES)


def _start(work: Callable[[], Result], cleanup: ExitStack) -> Callable[[], Result]:
    """A worker is a fork, so it sees what this process has read. Only its result comes back."""
    import pickle

    reading, writing = os.pipe()
    pipe = cleanup.enter_context(os.fdopen(reading, "rb"))
    try:
        if (process := os.fork()) == 0:
            pipe.close()
            _work_and_exit(lambda: pickle.dumps(work(), pickle.HIGHEST_PROTOCOL), writing)
        cleanup.callback(_stop, process)
    except OSError:
        return work
    finally:
        os.close(writing)

    def answer() -> Any:
        content = pipe.read()
        # If a worker failed, its work is done here, where an error is reported as usual.
        return pickle.loads(content) if content.endswith(_END) else work()

    return answer


def _work_and_exit(work: Callable[[], bytes], writing: int) -> NoReturn:
    """Whatever happens, even Ctrl-C, a worker prints nothing and never returns into its parent's code."""
    try:
        with os.fdopen(writing, "wb") as pipe:
            pipe.write(work())
            pipe.write(_END)
    finally:
        os._exit(0)


def _stop(process: int) -> None:
    import signal

    # A program that ignores SIGCHLD has its children cleared away as they end.
    with suppress(ChildProcessError, ProcessLookupError):
        if os.waitpid(process, os.WNOHANG)[0] == 0:
            os.kill(process, signal.SIGKILL)
            os.waitpid(process, 0)
