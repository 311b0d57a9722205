"""Dropping the half-written end of a stopped Redis's append-only file.

Redis offers to do this itself, with `aof-load-truncated yes`, but it cuts at the last whole command
and can leave a script's transaction open. The start after that replays the open part in place of
commits that were acknowledged since. Its checker cuts at the last whole transaction.
"""

import subprocess
from pathlib import Path


def drop_torn_write(program: Path, folder: Path, complaint: str) -> bool:
    """Mend the newest file if `complaint`, Redis's last words, says only that it ends too soon.

    Other damage is left for the operator: the checker would drop all that follows it.
    """
    if "Unexpected end of file" not in complaint:
        return False
    journal = folder / "appendonlydir"
    newest = (journal / "appendonly.aof.manifest").read_text("utf-8").splitlines()[-1].split()[1]
    if newest not in complaint:
        return False
    # The server's own binary is the checker when it is called by that name.
    checker = [program.name.replace("server", "check-aof"), "--fix", str(journal / newest)]
    done = subprocess.run(checker, executable=program, input=b"y\n", capture_output=True)
    return done.returncode == 0
