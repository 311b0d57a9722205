"""Typed data that a rule keeps with an effect."""

from typing import Any, Self

from msgspec import Struct, convert, json
from msgspec.structs import replace

from roundkeeper.events.model.state import Effect

_SHARED = ("level", "target", "option", "held")


class EffectData(Struct, frozen=True):
    """Subclass it to say what one kind of effect holds, and pass it to `effects.apply` as `data`.

        class HelpDie(EffectData):
            sides: int = field(default=8, name="level")
            against: str = ""

    It is stored in the log, so give each field a default: the GM can apply any effect with no
    data, and an old log has none for a field that you add later. A field that is stored under the
    name `level`, `target`, `option` or `held` is the effect's own field of that name.
    """

    @classmethod
    def of(cls, effect: Effect) -> Self:
        """The data that an effect holds."""
        shared = {name: value for name in _SHARED if (value := getattr(effect, name))}
        return convert(shared | effect.data, cls, from_attributes=True)

    def stored_in(self, effect: Effect) -> Effect:
        """A copy of an effect that holds this data, as for `effects.change`."""
        data: dict[str, Any] = json.decode(json.encode(self))
        names = zip(self.__struct_fields__, self.__struct_encode_fields__, strict=True)
        shared = {stored: getattr(self, name) for name, stored in names if stored in _SHARED}
        return replace(effect, **shared, data={n: v for n, v in data.items() if n not in shared})
