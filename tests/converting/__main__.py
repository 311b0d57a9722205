"""`python -m tests.converting FILE...` proves the converter on files that you supply.

It exits with 1 if a check fails. docs/converting.md says what each figure means.
"""

import argparse
import sys
from pathlib import Path

from roundkeeper.events.model.refusal import Refusal
from tests.converting.proof import prove

parser = argparse.ArgumentParser(prog="python -m tests.converting", description=__doc__)
parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
parser.add_argument("--no-fights", action="store_true", help="leave out the slow part")
parser.add_argument("--only", default="", metavar="TEXT", help="fight only ids that contain this")
parser.add_argument("--verbose", action="store_true", help="list what the counts leave out")
given = parser.parse_args()
try:
    failures = prove(given.files, None if given.no_fights else given.only, verbose=given.verbose)
except Refusal as refusal:
    sys.exit(refusal.message)
for failure in failures:
    print(f"FAIL {failure}")
print(f"{len(failures)} checks failed." if failures else "Every check passed.")
sys.exit(bool(failures))
