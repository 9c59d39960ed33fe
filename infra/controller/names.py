"""What the platform, its controller and their clients agree on."""

NAME = "claw-controller"
"""Of its Deployment, Service, ServiceAccount and Secret."""
RUNS = "claw-runs"

PORT = 8080
"""Plain HTTP, on the pod's loopback alone: only a port-forward reaches it."""
HEALTH_PORT = 8081
TLS_PORT = 8443

DATA = "/data"
SECRETS = "/etc/claw"
TLS = "/etc/claw-tls"


def namespace_beside(trials: str) -> str:
    """The controller, its keys and the stored runs are in a namespace where it can create no pod."""
    return f"{trials}-runs"
