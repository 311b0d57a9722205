"""Stores, table hosting, the websocket gateway and the command line."""
