"""Holds what clients were told against the log. Of the product it uses only the pure replay."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

import msgspec

from roundkeeper.events.log.commits import decode_commit
from roundkeeper.events.log.timeline import Moment, advance
from roundkeeper.events.projections.view import view_of


class Finding(NamedTuple):
    kind: str
    detail: str


@dataclass
class Verdict:
    findings: list[Finding]
    lost_in_failover: int
    """Acknowledged commands that are gone for the one reason that the docs allow."""


def check(record, *, failover_may_lose=False):
    commits = [json.loads(data) for data in record.log]
    unreplicated = [json.loads(data) for data in record.unreplicated]
    at_risk = set(map(_place, unreplicated)) if failover_may_lose else set()
    acknowledged = {(r.seat, r.id, r.seq) for r in record.receipts if r.code is None}
    missing = acknowledged - set(map(_place, commits))

    broken = list(_breaks(record.log, commits))
    findings = [
        *broken,
        *(
            Finding("lost", f"{seat}'s {id} was acknowledged as commit {seq}")
            for seat, id, seq in sorted(missing - at_risk)
        ),
        *_surplus(record, commits),
        *(
            Finding("never stored", f"a client was shown commit {cursor}")
            for cursor in sorted(record.cursors - set(map(_cursor, commits + unreplicated)))
        ),
        *([] if broken else _wrong_views(record)),
    ]
    return Verdict(findings, len(missing & at_risk))


def replay(log):
    """The moment after each commit, from the first commit on and with no snapshots."""
    moments = [Moment()]
    for commit in map(decode_commit, log):
        base = -1 if commit.rewinds_to is None else commit.rewinds_to
        moments.append(advance(moments[base], commit))
    return moments


def view_at(moment, seat):
    return json.loads(msgspec.json.encode(view_of(moment.encounter, seat)))


def _place(commit):
    return commit["seat"], commit["id"], commit["seq"]


def _cursor(commit):
    return f"{commit['seq']}-{commit['hash'][:12]}"


def _breaks(log, commits):
    previous = ""
    for seq, (data, commit) in enumerate(zip(log, commits, strict=True), 1):
        digest = sha256(data.rpartition(b',"hash":')[0] + b"}").hexdigest()
        if (commit["seq"], commit["previous"], commit["hash"]) != (seq, previous, digest):
            yield Finding("broken chain", f"at commit {seq}")
            return
        previous = digest


def _surplus(record, commits):
    """Commits that should not be there. The first is the table's opening, which no seat sent."""
    logged = Counter((commit["seat"], commit["id"]) for commit in commits[1:])
    refused = {(r.seat, r.id): r.code for r in record.receipts if r.code}
    sent = {(r.seat, r.id) for r in record.receipts}
    for (seat, id), times in logged.items():
        if times > 1:
            yield Finding("doubled", f"{seat}'s {id} is in the log {times} times")
        if code := refused.get((seat, id)):
            yield Finding("refused but logged", f"{seat}'s {id} got {code}")
        if (seat, id) not in sent:
            yield Finding("never sent", f"{seat}'s {id} is in the log")


def _wrong_views(record):
    moments = replay(record.log)
    seen = defaultdict(list)
    for seat, seq, cursor, view in record.sightings:
        if seq < len(moments) and cursor.endswith(moments[seq].hash[:12]):
            seen[seq, seat].append(view)
    for seat, view in record.last_views:
        seen[len(record.log), seat].append(view)
    for (seq, seat), views in seen.items():
        right = view_at(moments[seq], seat)
        if any(view != right for view in views):
            yield Finding("wrong view", f"{seat}'s at commit {seq}")
