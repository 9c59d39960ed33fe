"""The controller that is deployed in a cluster, and the way to it from outside."""
