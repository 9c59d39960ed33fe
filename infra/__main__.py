"""The Pulumi program that `pulumi up` runs in this folder."""

from infra.deployment import deploy

if __name__ == "__main__":
    deploy()
