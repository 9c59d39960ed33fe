name: claw-anything
description: The Claw-Anything platform in a Kubernetes cluster. docs/cluster.md lists its settings.
runtime:
  name: python
  options:
    virtualenv: ../.venv
backend:
  url: file://~ # state stays in ~/.pulumi, so no account is needed; PULUMI_BACKEND_URL names another place
