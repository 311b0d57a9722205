"""`python -m tests.surface` rewrites surface.txt, the listing of today's public surface.

With `--freeze`, it rewrites released.json from whichever checkout is on PYTHONPATH. That is done
only for a release.
"""

import json
import sys
from pathlib import Path

from tests.surface import describe
from tests.surface.listing import LISTING, listing


def one_entry_a_line(record):
    def section(entries):
        if isinstance(entries, list):
            return "[\n" + ",\n".join(map(json.dumps, entries)) + "\n]"
        pairs = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
        return "{\n" + ",\n".join(pairs) + "\n}"

    return (
        "{\n" + ",\n".join(f'"{name}": {section(each)}' for name, each in record.items()) + "\n}\n"
    )


if sys.argv[1:] == ["--freeze"]:
    Path(__file__).with_name("released.json").write_text(
        one_entry_a_line(describe.everything()), "utf-8"
    )
elif sys.argv[1:]:
    sys.exit(__doc__)
else:
    LISTING.write_text(listing(), "utf-8")
