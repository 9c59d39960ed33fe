"""Plays an enforcing network plugin: turns the cluster's NetworkPolicies into nftables rules for new TCP connections.

It knows what our own policies use: pod selectors, policy types, and ingress rules by port. Like a real plugin, it acts
a moment after a pod has appeared. While the file `unenforced` is in the node's folder, it enforces nothing.
"""

import os
import subprocess
import time
from pathlib import Path

from k8s.cluster import Cluster


def selecting(policies, pod, direction):
    for policy in policies:
        wanted = policy["spec"]["podSelector"].get("matchLabels", {})
        here = policy["metadata"]["namespace"] == pod["metadata"]["namespace"]
        if (
            here
            and direction in policy["spec"]["policyTypes"]
            and wanted.items() <= pod["metadata"].get("labels", {}).items()
        ):
            yield policy["spec"]


def rules(policies, pods):
    for pod in pods:
        address = pod["status"].get("podIP")
        if not address or pod["status"]["phase"] in ("Succeeded", "Failed"):
            continue
        if egress := list(selecting(policies, pod, "Egress")):
            assert not any(spec.get("egress") for spec in egress)
            yield f"ip saddr {address} tcp flags syn / syn,ack reject with tcp reset"
        if ingress := list(selecting(policies, pod, "Ingress")):
            ports = {
                str(port["port"]) for spec in ingress for rule in spec.get("ingress", ()) for port in rule["ports"]
            }
            yield f"ip daddr {address} tcp dport != {{ {', '.join(sorted(ports)) or 0} }} tcp flags syn / syn,ack drop"


def main():
    cluster, applied = Cluster(), None
    while True:
        enforcing = not Path(os.environ["TEST_NODE"], "unenforced").exists()
        policies = cluster.items("NetworkPolicy", None) if enforcing else []
        text = "; ".join(rules(policies, cluster.items("Pod", None) if policies else []))
        if text != applied:
            chains = [
                f"chain {hook}s {{ type filter hook {hook} priority 0; {text}\n}}\n" for hook in ("input", "forward")
            ]
            table = f"table ip closed {{ {''.join(chains)} }}"
            subprocess.run(
                ["nft", "-f", "-"], input=f"table ip closed\ndelete table ip closed\n{table}\n", text=True, check=True
            )
            applied = text
        time.sleep(0.5)


main()
