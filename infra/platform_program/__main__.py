from infra.deployment import deploy

deploy()
