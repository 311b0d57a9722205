"""The built-in rule systems. Each is written with the public kit alone, as a plug-in is."""
