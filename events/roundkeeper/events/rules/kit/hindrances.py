"""Which of a creature's conditions stops it from doing something."""

from roundkeeper.events.rules.kit.fighter import Fighter


def hindrance(me: Fighter, *tags: str) -> str:
    """A sentence that names the condition which `prevents` one of these tags, or else nothing.

    No condition prevents what is tagged `effortless`.
    """
    if "effortless" in tags:
        return ""
    for effect, condition in me.conditions():
        if not set(tags).isdisjoint(condition.prevents):
            is_a_name = " " in condition.name and condition.name[0].isupper()
            how = "is" if effect.id and not is_a_name else "is held back by"
            return f"{me.name} {how} {condition.title}."
    return ""
