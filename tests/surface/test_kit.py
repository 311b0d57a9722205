"""The kit can be learned from its own exports: all are documented, and they name no other type."""

import ast
import inspect
import sys
import textwrap
from itertools import pairwise
from types import ModuleType
from typing import get_args

from roundkeeper.events.rules import kit
from tests.surface.python_names import members_of, names_in

HOMES = ("roundkeeper.events.rules.kit", "roundkeeper.events.model", "roundkeeper.events.board")


def exports():
    """Each exported value by its dotted name, with the module that exports it."""
    for name in kit.__all__:
        value = getattr(kit, name)
        yield name, value
        for inner in names_in(value) if isinstance(value, ModuleType) else ():
            yield f"{name}.{inner}", getattr(value, inner)


def functions_of(value):
    if inspect.isfunction(inspect.unwrap(value)):
        yield "", inspect.unwrap(value)
    for name in members_of(value, HOMES) if isinstance(value, type) else ():
        member = inspect.getattr_static(value, name, None)
        function = next(
            filter(None, (getattr(member, n, None) for n in ("fget", "func", "__func__"))), member
        )
        if inspect.isfunction(function):
            yield f".{name}", function


def documented_constants():
    """The names that are assigned at the top of a module of the core, with a docstring below."""
    for name, module in list(sys.modules.items()):
        body = (
            ast.parse(inspect.getsource(module)).body
            if name.startswith("roundkeeper.events")
            else []
        )
        for node, below in pairwise(body):
            if isinstance(node, ast.Assign | ast.AnnAssign) and isinstance(below, ast.Expr):
                yield ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)


def test_every_public_name_has_a_docstring():
    constants, bare = set(documented_constants()), []
    for name, value in exports():
        if isinstance(value, ModuleType | type) and not get_args(value):
            bare += [name] if not vars(value).get("__doc__") else []
        elif not any(functions_of(value)) and name.rpartition(".")[2] not in constants:
            bare.append(name)
        bare += [name + member for member, each in functions_of(value) if not each.__doc__]
    assert bare == []


def types_named_by(value):
    """The names in the annotations of a function or of a class's own fields."""
    node = ast.parse(textwrap.dedent(inspect.getsource(value))).body[0]
    if isinstance(node, ast.ClassDef):
        annotations = [
            each.annotation
            for each in node.body
            if isinstance(each, ast.AnnAssign) and not each.target.id.startswith("_")
        ]
    else:
        annotations = [
            node.returns,
            *(each.annotation for each in ast.walk(node.args) if isinstance(each, ast.arg)),
        ]
    for annotation in filter(None, annotations):
        for each in ast.walk(annotation):
            if isinstance(each, ast.Name):
                yield each.id


def ours_in(hint):
    """The project's own classes within a type, which may be an alias of several."""
    if isinstance(hint, type) and hint.__module__.startswith("roundkeeper") and not get_args(hint):
        yield hint
    for part in get_args(hint):
        for each in part if isinstance(part, list) else [part]:
            yield from ours_in(each)


def test_every_type_in_a_signature_is_exported():
    exported = [value for _, value in exports()]
    known = {name.rpartition(".")[2] for name, _ in exports()}
    missing = set()
    for _, value in exports():
        is_class = isinstance(value, type) and not get_args(value)
        for user in [*([value] if is_class else []), *(each for _, each in functions_of(value))]:
            module = vars(sys.modules[user.__module__])
            for name in set(types_named_by(user)) - known:
                missing |= {
                    each.__name__ for each in ours_in(module.get(name)) if each not in exported
                }
    assert missing == {"Stored"}  # It only marks a bound inside `Annotated`.
