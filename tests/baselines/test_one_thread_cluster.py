import pytest
from support import curves, forecast, only, run

distributed = pytest.importorskip("distributed")


def test_a_cluster_with_one_thread_gets_the_work():
    local = {"n_workers": 1, "threads_per_worker": 1, "processes": False, "protocol": "tcp", "host": "127.0.0.1"}
    with distributed.LocalCluster(**local, dashboard_address=None) as cluster:
        run(forecast(baselines=only("trend_strong")), curves(), scheduler=cluster.scheduler_address)
        assert cluster.workers[0].state.executed_count > 0
