"""Collect garbage between keystrokes, and never during one."""

import gc
import time

_SHARE_OF_FULL = 0.1


class Collector:
    """What lasts is frozen, so that a collection passes over only what the last keystrokes have made."""

    def __init__(self) -> None:
        gc.disable()
        self._full_seconds = 0.0

    def collect(self) -> None:
        if _timed_collection() > _SHARE_OF_FULL * self._full_seconds:
            # So much is new that much of what was frozen may be garbage.
            gc.unfreeze()
            self._full_seconds = _timed_collection()
            gc.freeze()


def _timed_collection() -> float:
    started = time.process_time()
    gc.collect()
    return time.process_time() - started
