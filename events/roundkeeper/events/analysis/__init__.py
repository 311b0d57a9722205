"""Questions about a table that are answered by trying its rules: options, odds, bots, scripts."""
