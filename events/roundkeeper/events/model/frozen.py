"""The base of every stored or transmitted value."""

from typing import dataclass_transform

from msgspec import Struct, field


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """An immutable value. Its dicts are shared between states and must never be mutated.

    Defaults are left out of the stored bytes, so a default is part of the log format.
    """
