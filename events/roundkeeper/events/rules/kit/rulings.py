"""Leaving to the GM what no rule covers."""

from roundkeeper.events.model.declarations import Choice
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.prompts import choose

_RULINGS = (
    Choice("works", "It works"),
    Choice("fails", "It fails"),
    Choice("impossible", "It cannot be done, and costs nothing"),
)


def put_to_gm(act: Act) -> bool:
    """Ask the GM about what a declared action's `text` describes, and say whether it works.

    What cannot be done is refunded.
    """
    if act.run.replaying_older_rules and not act.run.recorded_prompts():
        return True  # They asked nobody, and what they did stands.
    me, tries = act.me, f" tries: “{act.args.text or act.action.name}”"
    act.run.note(me, tries)
    ruling = choose(me, me, tries, " What comes of it?", among=_RULINGS, kind="ruling").choice
    if ruling == "impossible":
        for pool, amount in act.cost.items():
            me.set_pool(pool, me.pool(pool) + amount, "it cannot be done")
    else:
        act.run.note(me, " succeeds." if ruling == "works" else " fails.")
    return ruling == "works"


def rule_on(
    title: str, text: str, user: Fighter | None, target: Fighter | None, *, private: bool = False
) -> bool:
    """Show what no rule covers, and ask the GM whether it works.

    The GM may deal damage and apply conditions while the question is open. A bot does not wait.
    A `private` text is only for those who see its user's numbers.
    """
    about = user or target
    assert about
    aimed = (" on ", target) if target and target != user else ()
    what = (*((user, "'s ") if user else ()), title, *aimed)
    if private:
        about.run.note(about, f"'s {title}: “{text}”", private=True)
    if user and target and not user.perceives(target):  # A note goes by its first creature.
        what = (target, ", caught by ", user, "'s ", title)
    if not private:
        about.run.note(*what, f": “{text}”")
    if about.creature.bot != "none":  # Nobody may be there to answer.
        return True
    asked = (*what, f": “{text}” Apply what comes of it, then answer.")
    works = choose(about, *asked, among=_RULINGS[:2], kind="ruling").choice == "works"
    about.run.note(*what, ": it works." if works else ": it fails.")
    return works
