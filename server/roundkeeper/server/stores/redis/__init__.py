"""Logs in Redis streams: a single server, a Sentinel group or a Cluster."""
