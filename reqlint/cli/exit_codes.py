from enum import IntEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import click


class ExitCode(IntEnum):
    DONE = 0
    FINDINGS = 1
    COULD_NOT_RUN = 2
    # As a shell reports a process that the signal ended.
    INTERRUPTED = 130
    CLOSED_PIPE = 141


def abandon(context: "click.Context", values: object) -> None:
    """End the process without freeing the values or the modules one by one, which takes a tenth of a `lint`.

    Only for a command that leaves nothing to flush or to clean up.
    """
    context.ensure_object(list).append(values)
