"""The pure core: no I/O, no clock, no asyncio and no ambient randomness."""

import sys

from roundkeeper.events.released.paths import keep_released_paths

keep_released_paths(sys.modules[__name__])
