"""The comparisons behind test_surface.py tell a break from an addition."""

from typing import Literal

import pytest
from msgspec import defstruct

from tests.surface import compatibility, describe
from tests.surface.python_names import look_up, parameters_of
from tests.surface.wire_structs import described_struct


@pytest.mark.parametrize(
    ("today", "compatible"),
    [
        (lambda a, b=1, *, c=2: None, True),
        (lambda a=0, b=1, c=2, d=3: None, True),
        (lambda *arguments, **options: None, True),
        (lambda a, b, *, c=2: None, False),
        (lambda a, b=1: None, False),
        (lambda a, *, b=1, c=2: None, False),
        (lambda a, new=0, b=1, *, c=2: None, False),
        (lambda renamed, b=1, *, c=2: None, False),
        (lambda a, b=1, *, c=2, new: None, False),
    ],
)
def test_a_signature(today, compatible):
    released = parameters_of(lambda a, b=1, *, c=2: None)
    assert (not list(compatibility.call_breaks(released, parameters_of(today)))) == compatible


A, B, C = ("a", Literal["x", "y"]), ("b", int, 1), ("c", int, 2)


@pytest.mark.parametrize(
    ("fields", "received", "compatible"),
    [
        ([A, B, C, ("new", int, 0)], True, True),
        ([("a", Literal["x", "y", "z"]), B, C], False, True),
        ([("a", Literal["x", "y", "z"]), B, C], True, False),
        ([("a", Literal["x"]), B, C], False, False),
        ([A, C, B], False, False),
        ([A, B], False, False),
        ([A, ("b", int, 5), C], False, False),
    ],
)
def test_a_struct(fields, received, compatible):
    released = described_struct(defstruct("Old", [A, B, C])) | {"received": received}
    today = described_struct(defstruct("New", fields))
    assert (not list(compatibility.struct_breaks(released, today))) == compatible


@pytest.mark.parametrize("change", [{"default": "1"}, {"variable": None}, {"required": True}])
def test_a_changed_option(change):
    released = describe.commands()["roundkeeper serve"]
    today = released | {"--port": released["--port"] | change}
    [fault] = compatibility.command_breaks(released, today)
    assert fault.startswith("--port")


@pytest.mark.parametrize(
    ("today", "compatible"), [(["a", "b?", "c?"], True), (["a", "b"], False), (["a"], False)]
)
def test_a_typescript_function(today, compatible):
    assert (not list(compatibility.typescript_breaks(["a", "b?"], today))) == compatible


def test_a_name_is_found_only_if_a_program_could_use_it():
    assert look_up("roundkeeper.clients:Client.presence") == {"kind": "value"}
    assert look_up("roundkeeper.clients:Client.absence") is None
    assert look_up("roundkeeper.clients:Server.presence") is None
