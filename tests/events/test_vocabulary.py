"""A table's definitions are read again only when a newcomer may change a spelling in them."""

from msgspec.structs import replace

from roundkeeper.events.model.definitions import ActionDefinition, Check
from roundkeeper.events.model.state import Creature, Encounter
from roundkeeper.events.rules.kit.vocabulary import homebrew_in
from roundkeeper.events.rules.registry import system


def test_only_a_stat_that_a_definition_names_makes_it_be_read_again():
    table = Encounter(
        "dc20", definitions={"hex": ActionDefinition("hex", check=Check("Dark Arts"))}
    )

    def read_with(stat):
        ana = Creature("ana", "Ana", "party", 1, 1, stats={stat: 1})
        return homebrew_in(system("dc20"), replace(table, creatures={"ana": ana}))

    assert read_with("cooking") is read_with("sewing")
    assert read_with("dark_arts").definitions["hex"].check.stat == "dark_arts"
