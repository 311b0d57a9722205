"""The pure core: no I/O, no clock, no asyncio and no ambient randomness."""
