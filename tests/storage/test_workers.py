"""Workers change how long a job takes, and nothing else."""

import os
import threading

import pytest

from reqlint.model import ReqlintError, Span
from reqlint.storage import workers
from reqlint.storage.trees import RevisionTree
from reqlint.storage.workers import in_shares

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="there are no workers without fork")


@pytest.fixture
def three_cores(monkeypatch):
    monkeypatch.setattr(workers, "_usable_cores", lambda: 3)


def with_process(numbers):
    return [Span(number, os.getpid()) for number in numbers]


def test_results_keep_their_order_and_their_type(three_cores):
    results = in_shares(with_process, range(10), 8)
    assert [each.start for each in results] == list(range(10))
    assert len({each.end for each in results}) == 3


def test_the_share_of_a_worker_that_dies_is_done_again(three_cores):
    parent = os.getpid()
    results = in_shares(
        lambda share: with_process(share) if os.getpid() == parent else os._exit(9), range(6), 3
    )
    assert results == with_process(range(6))


def test_an_error_in_a_worker_is_raised_once(three_cores, capfd):
    def refuse_the_last(numbers):
        if 5 in numbers:
            raise ReqlintError("no five")
        return with_process(numbers)

    with pytest.raises(ReqlintError, match="no five"):
        in_shares(refuse_the_last, range(6), 3)
    assert capfd.readouterr() == ("", "")


def test_an_interrupt_leaves_no_worker_behind(three_cores, monkeypatch):
    started, fork = [], os.fork
    monkeypatch.setattr(os, "fork", lambda: started.append(fork()) or started[-1])

    def interrupted(numbers):
        if 0 in numbers:
            raise KeyboardInterrupt
        threading.Event().wait(60)

    with pytest.raises(KeyboardInterrupt):
        in_shares(interrupted, range(6), 3)
    assert len(started) == 2
    for process in started:
        with pytest.raises(ChildProcessError):
            os.waitpid(process, os.WNOHANG)


def test_the_job_is_done_alone_if_no_process_can_be_started(three_cores, monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(os, "fork", refuse)
    assert in_shares(with_process, range(6), 3) == with_process(range(6))


def test_a_program_with_threads_is_not_forked():
    results = []
    thread = threading.Thread(target=lambda: results.extend(in_shares(with_process, range(6), 3)))
    thread.start()
    thread.join()
    assert results == with_process(range(6))


def test_workers_read_a_revision_side_by_side(three_cores, workspace):
    names = [f"file-{number}" for number in range(300)]
    for name in names:
        workspace.write(name, name * 200)
    workspace.commit()
    tree = RevisionTree(workspace.root, "HEAD")
    assert tree.read(names[0])
    read = in_shares(lambda share: [(tree.read(name), os.getpid()) for name in share], names, 3)
    assert [content.decode() for content, _ in read] == [name * 200 for name in names]
    assert len({process for _, process in read}) == 3
