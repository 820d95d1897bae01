import socket

import pandas as pd
import pytest
from distributed import Client, LocalCluster
from support import chosen_settings, curves, forecast, refusal, run

from baselines_report._baselines.progress import Progress

SPEC = forecast(baselines={"physics": {"formula": "a - b*sqrt(t)"}}, tuning={"budget": 6})


@pytest.fixture(scope="module")
def alone():
    return run(SPEC, curves(), jobs=1)


@pytest.fixture
def cluster():
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as local:
        yield local


def assert_same(first, second):
    pd.testing.assert_frame_equal(first.predictions(), second.predictions(), rtol=1e-13, atol=0)
    assert chosen_settings(first) == chosen_settings(second)


def test_two_jobs_give_the_same_results(alone):
    assert_same(alone, run(SPEC, curves(), jobs=2))


def test_a_cluster_gives_the_same_results(alone, cluster):
    assert_same(alone, run(SPEC, curves(), scheduler=cluster.scheduler_address))
    with Client(cluster) as client:
        assert all(client.run(lambda dask_worker: dask_worker.state.executed_count).values())


@pytest.mark.parametrize("worker", [0, 1])
def test_losing_a_worker_loses_nothing(alone, cluster, monkeypatch, worker):
    advance, process, finished = Progress.advance, cluster.workers[worker].process.process, []

    def advance_then_kill(self, *arguments):
        advance(self, *arguments)
        finished.append(arguments)
        if len(finished) == 5:
            process._process.kill()

    monkeypatch.setattr(Progress, "advance", advance_then_kill)
    assert_same(alone, run(SPEC, curves(), scheduler=cluster.scheduler_address))
    assert not process.is_alive()


def test_an_unreachable_scheduler_is_a_clear_error():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        assert f"no Dask scheduler answers at {address}" in refusal(SPEC, curves(), scheduler=address)


def test_the_time_left_counts_each_baseline_at_its_own_pace():
    progress = Progress()
    progress.expect(("quick", 0), 11)
    progress.expect(("slow", 0), 3)
    progress.advance(("quick", 0), 0.1)
    progress.advance(("slow", 0), 9.9)
    assert progress.seconds_left(elapsed=5) == pytest.approx((10 * 0.1 + 2 * 9.9) / 2)
