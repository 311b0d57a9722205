"""Answers to questions, each with the seq at which it was answered."""

import asyncio
from functools import cache, partial

import msgspec
from msgspec.structs import replace

from roundkeeper.events.analysis.moves import preview_move
from roundkeeper.events.analysis.odds import odds
from roundkeeper.events.analysis.options import options
from roundkeeper.events.analysis.proposal import fight_proposal
from roundkeeper.events.analysis.real_dice import dice_for
from roundkeeper.events.analysis.sheets import pools_of_all, sheet
from roundkeeper.events.analysis.stats import stats
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.specs import EncounterSpec
from roundkeeper.events.model.state import GM, Encounter
from roundkeeper.events.projections.steps import steps
from roundkeeper.events.released.forms import readable_encounter
from roundkeeper.events.rules.catalog import catalog
from roundkeeper.events.wire.amending import PreviewAmend
from roundkeeper.events.wire.history import HistoryQuery
from roundkeeper.events.wire.queries import (
    FightProposal,
    Odds,
    Options,
    Picture,
    PreviewMove,
    ReadFile,
    ReadFileResult,
    Stats,
    Steps,
    StepsResult,
)
from roundkeeper.events.wire.sheets import DiceFor, Pools, Sheet, SheetQuery
from roundkeeper.server.converting.sources import is_foreign
from roundkeeper.server.files.encounters import read_encounter
from roundkeeper.server.files.rosters import read_roster_with_notes
from roundkeeper.server.gateway.links import with_seats
from roundkeeper.server.gateway.seating import TakenSeat
from roundkeeper.server.gateway.services import Services
from roundkeeper.server.history import answers
from roundkeeper.server.history.log import Log
from roundkeeper.server.pictures.viewing import Viewing
from roundkeeper.server.tables.amending import preview, rolls_at
from roundkeeper.server.tables.past import moment_at
from roundkeeper.server.tables.table import Table, context_for

Answer = tuple[int, object]
QuickQuery = Options | Stats | Steps | SheetQuery
SlowQuery = Odds | FightProposal | Picture | PreviewMove | PreviewAmend | HistoryQuery
CROWD = 40
"""Above this many creatures, `options` is worked out on a thread, so other tables need not wait."""


@cache
def rules() -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(catalog()))


def read_file(request: ReadFile, text: str, table: Encounter | None) -> ReadFileResult:
    """`table` is the asker's, if they are a GM. A roster may name what it defines."""
    notes: tuple[str, ...] = ()
    if request.kind == "encounter":
        spec = read_encounter(text, request.name)
    elif request.rules and is_foreign(text):
        note = "This is another tool's file. Import it into the library, which converts it."
        return ReadFileResult(EncounterSpec(rules=request.rules), (note,), is_convertible=True)
    elif request.rules:
        homebrew = bool(table and (table.definitions or table.packs))
        creatures, notes = read_roster_with_notes(
            text, request.rules, request.name, homebrew=homebrew
        )
        spec = EncounterSpec(rules=request.rules, creatures=creatures)
    else:
        raise Refusal("bad_request", 'A roster needs "rules": the id of its rule system.')
    readable = readable_encounter(spec)
    return ReadFileResult(readable, notes, None if readable == spec else spec)


async def quick(services: Services, taken: TakenSeat, query: QuickQuery) -> Answer:
    """Answer a cheap query.

    Each table gets one answer for each pass of the event loop, however many of its connections ask,
    so that a busy table cannot starve the others.
    """
    async with taken.runner.quick_queries:
        await asyncio.sleep(0)
        return await _quick(services, taken.runner.table, taken.viewer.seat, query)


async def _quick(services: Services, table: Table, seat: str, query: QuickQuery) -> Answer:
    moment = table.moment
    match query:
        case Options(seq=int(seq)):
            if seat != GM:
                raise Refusal("forbidden", "Only the GM can ask what was possible earlier.")
            if not 1 <= seq <= moment.seq:
                raise Refusal("bad_request", f"There is no commit {seq}.")
            then = await moment_at(table.store, table.id, seq)
            return moment.seq, await services.in_thread(options, then.encounter, seat, query)
        case Options() if len(moment.encounter.creatures) > CROWD:
            return moment.seq, await services.in_thread(options, moment.encounter, seat, query)
        case Options():
            return moment.seq, options(moment.encounter, seat, query)
        case Stats():
            return moment.seq, stats(moment.encounter, seat, query)
        case Sheet():
            return moment.seq, sheet(moment.encounter, seat, query)
        case Pools() if len(moment.encounter.creatures) > CROWD:
            return moment.seq, await services.in_thread(pools_of_all, moment.encounter, seat)
        case Pools():
            return moment.seq, pools_of_all(moment.encounter, seat)
        case DiceFor():
            return moment.seq, dice_for(moment.encounter, seat, query)
        case Steps():
            if seat != GM:
                raise Refusal("forbidden", "Only the GM can undo, redo or override.")
            return moment.seq, await _steps(table.past(), query)


async def slow(services: Services, taken: TakenSeat, query: SlowQuery) -> Answer:
    """Answer a query that may take a while. The caller must hold the runner's `slow_queries`."""
    table, seat = taken.runner.table, taken.viewer.seat
    moment = table.moment
    if isinstance(query, Odds):
        return moment.seq, await services.in_thread(odds, moment.encounter, seat, query)
    if isinstance(query, FightProposal):
        return moment.seq, await services.in_thread(fight_proposal, moment.encounter, seat)
    if isinstance(query, PreviewMove):
        return moment.seq, await services.in_thread(preview_move, moment.encounter, seat, query)
    async with taken.runner:
        await table.catch_up()  # the asker may know of a commit from another node
    head = table.moment
    if isinstance(query, Picture):
        # An earlier picture is given as it was seen when it was set.
        then = head if head.encounter.picture == query.seq else await table.past().moment(query.seq)
        if then.encounter.picture != query.seq:
            raise Refusal("bad_request", f"Commit {query.seq} sets no picture.")
        return head.seq, await services.pictures.inline(Viewing(table.id, then.encounter, seat))
    if isinstance(query, PreviewAmend):
        query = with_seats(query, taken.runner.tokens)
        work = partial(preview, table.past(), seat, query)
        return head.seq, await table.packs.supplying(context_for(table.secret), work)
    return head.seq, await answers.answer(table.store, table.id, head, seat, query)


async def _steps(log: Log, query: Steps) -> StepsResult:
    head = log.head
    if head.step:
        result = steps(head, await log.first_in_play(head.step), await log.moment(head.step - 1))
    else:
        result = steps(head, [], head)
    if query.seq is None:
        return result
    return replace(result, overridable=await rolls_at(log, query.seq))
