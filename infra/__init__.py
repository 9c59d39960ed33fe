"""Pulumi programs, images, the deployed controller, and the docker and k8s runtimes."""
