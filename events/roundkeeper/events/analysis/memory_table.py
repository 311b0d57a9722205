"""A table held in memory, with dice from a seed: for scripts, simulations and tests."""

from hashlib import sha256

from roundkeeper.events import engine
from roundkeeper.events.dice.sources import Dice
from roundkeeper.events.log.commits import Commit
from roundkeeper.events.log.timeline import Moment
from roundkeeper.events.model.specs import EncounterSpec
from roundkeeper.events.model.state import GM, Encounter
from roundkeeper.events.projections.lines import lines_of
from roundkeeper.events.wire.commands import Command
from roundkeeper.events.wire.views import Line


class MemoryTable:
    """`moments[n]` is the table just after `commits[n - 1]`, which is stored as `log[n - 1]`."""

    def __init__(self, spec: EncounterSpec, seed: int | str | None = None) -> None:
        self.secret = sha256(str(seed).encode()).digest()
        self.now = 0
        self.moments = [Moment()]
        self.commits: list[Commit] = []
        self.log: list[bytes] = []
        self._keep(engine.open_table(spec, "open", self._context(None)))

    @property
    def moment(self) -> Moment:
        return self.moments[-1]

    @property
    def encounter(self) -> Encounter:
        return self.moments[-1].encounter

    def send(self, command: Command, seat: str = GM, dice: Dice | None = None) -> Commit:
        needed = engine.past_needed(self.moment, seat, command)
        past = None if needed is None else self.moments[needed]
        return self._keep(engine.decide(self.moment, seat, command, self._context(dice), past))

    def lines(self, commit: Commit, seat: str = GM) -> list[Line]:
        base = self.moments[commit.rewinds_to or commit.seq - 1]
        return lines_of(commit, base, self.moments[commit.seq], seat)

    def _context(self, dice: Dice | None) -> engine.Context:
        return engine.Context(
            self.secret, self.now, f"{self.secret[:4].hex()}{len(self.log)}", dice
        )

    def _keep(self, decided: engine.Decided) -> Commit:
        self.moments.append(decided.moment)
        self.commits.append(decided.commit)
        self.log.append(decided.data)
        return decided.commit
