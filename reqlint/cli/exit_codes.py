from enum import IntEnum


class ExitCode(IntEnum):
    DONE = 0
    FINDINGS = 1
    COULD_NOT_RUN = 2
    # As a shell reports a process that the signal ended.
    INTERRUPTED = 130
    CLOSED_PIPE = 141
