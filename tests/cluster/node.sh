#!/usr/bin/env bash
# Runs a command beside a real one-node Kubernetes cluster and a real Docker engine:  node.sh COMMAND...
#
# All of it lives in private network, mount, PID and cgroup namespaces. It has no route out, changes no setting of the
# host's kernel, stays under its caller's memory limit, and ends with the command. It needs root and cgroup version 1,
# and what .ci/components installs.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
cache=${TEST_COMPONENTS:?source .ci/components first}
address=10.77.0.1 api_service=10.78.0.1

own_cgroups() {
  umount --recursive --lazy /sys/fs/cgroup
  mount -t tmpfs tmpfs /sys/fs/cgroup
  for controller in blkio cpu cpuacct cpuset devices freezer memory pids none,name=systemd; do
    mkdir "/sys/fs/cgroup/${controller#*=}"
    mount -t cgroup -o "$controller" cgroup "/sys/fs/cgroup/${controller#*=}"
  done
}

case ${NODE_STAGE:-} in
  "")
    TEST_NODE=$(mktemp -d /tmp/claw-node.XXXXXX) && export TEST_NODE
    NODE_STAGE=inside unshare --net --mount --pid --uts --cgroup --fork --kill-child --mount-proc "$0" "$@" <&0 &
    node=$!
    trap 'kill -KILL $node 2>/dev/null || true; wait; NODE_STAGE=sweep unshare --mount --cgroup "$0"; rm -rf "$TEST_NODE"' EXIT
    wait $node
    exit ;;
  sweep)
    own_cgroups
    for _ in 1 2 3 4 5; do
      find /sys/fs/cgroup/*/{k8s.io,docker} -depth -type d -delete 2>/dev/null || true
      compgen -G '/sys/fs/cgroup/*/k8s.io' >/dev/null || break
      sleep 1
    done
    exit ;;
esac
unset NODE_STAGE
dir=$TEST_NODE
mkdir "$dir"/{logs,cni}

hostname node
mount --make-rprivate /
for folder in /run /var/lib/cni /var/lib/kubelet /var/log/containers /etc/docker; do
  mkdir -p $folder && mount -t tmpfs tmpfs $folder
done
# The kubelet demands these values, so it is shown copies.
for setting in vm/overcommit_memory=1 vm/panic_on_oom=0 kernel/panic=10 kernel/panic_on_oops=1 \
  kernel/keys/root_maxkeys=1000000 kernel/keys/root_maxbytes=25000000; do
  echo "${setting#*=}" >"/run/${setting//\//.}" && mount --bind "/run/${setting//\//.}" "/proc/sys/${setting%=*}"
done
own_cgroups
mount --make-rshared /

# Every pod's packets are routed by the node, where policy_agent.py filters them. One rule stands in for kube-proxy.
ip link set lo up
ip address add $address/32 dev lo
nft "table ip proxy { chain api { type nat hook prerouting priority -100
  ip daddr $api_service tcp dport 443 dnat to $address:6443; }; }"
cat >"$dir/cni/pods.conflist" <<END
{"cniVersion": "0.4.0", "name": "pods", "plugins": [{"type": "ptp",
  "ipam": {"type": "host-local", "subnet": "10.79.0.0/22", "dataDir": "/run/ipam", "routes": [{"dst": "10.76.0.0/14"}]}}]}
END

openssl genrsa -out "$dir/accounts.key" 2048 2>/dev/null
token=$(openssl rand -hex 16)
echo "$token,admin,admin,system:masters" >"$dir/tokens.csv"
export KUBECONFIG=$dir/kubeconfig DOCKER_HOST=unix:///run/docker.sock XDG_STATE_HOME=$dir/state
{
  kubectl config set-cluster test --server=https://$address:6443 --certificate-authority="$dir/certs/apiserver.crt"
  kubectl config set-credentials admin --token="$token"
  kubectl config set-context test --cluster=test --user=admin
  kubectl config use-context test
} >/dev/null
cat >"$dir/containerd.toml" <<END
version = 2
root = "$dir/containerd"
plugins."io.containerd.internal.v1.opt".path = "$dir/opt"
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "localhost/pause:1"
restrict_oom_score_adj = true
disable_apparmor = true
disable_hugetlb_controller = true
cni = {bin_dir = "/usr/lib/cni", conf_dir = "$dir/cni"}
END
cat >"$dir/kubelet.json" <<END
{"apiVersion": "kubelet.config.k8s.io/v1beta1", "kind": "KubeletConfiguration",
 "containerRuntimeEndpoint": "unix:///run/containerd/containerd.sock", "podLogsDir": "$dir/pod-logs", "resolvConf": "",
 "cgroupsPerQOS": false, "enforceNodeAllocatable": [], "failSwapOn": false, "oomScoreAdj": 0,
 "makeIPTablesUtilChains": false, "imageGCHighThresholdPercent": 100, "evictionHard": {"memory.available": "100Mi"},
 "authentication": {"anonymous": {"enabled": true}, "webhook": {"enabled": false}}, "authorization": {"mode": "AlwaysAllow"}}
END

# Each is started again if a test kills it.
daemon() { while true; do "$@" >>"$dir/logs/$(basename "${NAME:-$1}")" 2>&1 || true; sleep 1; done & }
await() { timeout 120 sh -c "until $* >/dev/null 2>&1; do sleep 0.3; done" || { tail -n 15 "$dir"/logs/*; exit 1; }; }
daemon etcd --data-dir /run/etcd
daemon containerd --config "$dir/containerd.toml"
daemon kube-apiserver --etcd-servers=http://127.0.0.1:2379 --cert-dir="$dir/certs" --advertise-address=$address \
  --service-cluster-ip-range=10.78.0.0/24 --service-account-issuer=https://kubernetes.default.svc \
  --service-account-key-file="$dir/accounts.key" --service-account-signing-key-file="$dir/accounts.key" \
  --token-auth-file="$dir/tokens.csv" --allow-privileged --authorization-mode=RBAC \
  --kubelet-preferred-address-types=InternalIP
await ctr version
daemon dockerd --data-root "$cache/docker" --iptables=false --bridge=none --oom-score-adjust=0
await kubectl get --raw /readyz
daemon kube-controller-manager --kubeconfig="$KUBECONFIG" --leader-elect=false --secure-port=0 \
  --service-account-private-key-file="$dir/accounts.key" --root-ca-file="$dir/certs/apiserver.crt"
daemon kube-scheduler --kubeconfig="$KUBECONFIG" --leader-elect=false --secure-port=0
daemon kubelet --kubeconfig="$KUBECONFIG" --config="$dir/kubelet.json" --node-ip=$address
NAME=policy-agent daemon "$here/../../.venv/bin/python" -I "$here/policy_agent.py"

await docker version
import() { docker image inspect "$1" >/dev/null 2>&1 || tar -C "$2" -c . | docker import "${@:3}" - "$1" >/dev/null; }
mkdir -p "$dir"/{pause/bin,pulumi/pulumi/bin}
cp /bin/busybox "$dir/pause/bin/" && for applet in sh sleep; do ln -s busybox "$dir/pause/bin/$applet"; done
cp -L "$cache"/pulumi/bin/pulumi* "$dir/pulumi/pulumi/bin/"
import localhost/pause:1 "$dir/pause" --change 'CMD ["/bin/sh", "-c", "trap exit TERM; sleep 9999999 & wait"]'
import localhost/test-pulumi:1 "$dir/pulumi"
import localhost/test-base:1 "$cache/debian" --change 'ENV PATH=/usr/local/bin:/usr/bin:/bin:/usr/sbin'
docker save localhost/pause:1 | ctr -n k8s.io images import - >/dev/null
await kubectl wait --for=condition=Ready node/node --timeout=1s

"$@"
