"""Access to a cluster, where the API allows what a small real one seldom does."""

import pytest

from k8s import leases
from k8s.cluster import Cluster


@pytest.mark.parametrize(("exempt", "proxy"), [("127.0.0.0/8", None), ("other.test", "http://proxy.test:3128")])
def test_a_port_forward_takes_the_proxy_only_where_requests_do(claw, monkeypatch, exempt, proxy):
    monkeypatch.setenv("HTTPS_PROXY", "http://proxy.test:3128")
    monkeypatch.setenv("NO_PROXY", exempt)
    config = {
        "clusters": [{"name": "a", "cluster": {"server": "https://127.0.0.1:1"}}],
        "contexts": [{"name": "a", "context": {"cluster": "a"}}],
    }
    assert Cluster("a", str(claw.write("kubeconfig", config))).proxy == proxy


def test_a_policy_outlives_its_pods_though_a_page_of_a_list_may_be_empty():
    class Paging:
        pods = 2

        def items(self, kind, _, limit=None, **__):
            if kind != "Pod":
                return [{"metadata": {"name": "closed"}}]
            self.pods -= 1
            return [] if limit else [{}] * self.pods

        def delete(self, path, **_):
            if "networkpolicies" in path:
                left.append(self.pods)

    left = []
    leases.release(Paging(), "trials", "lease")
    assert left == [0]
