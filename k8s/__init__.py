"""The trial pod, access to a cluster, and the reaper."""
