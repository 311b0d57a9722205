"""Describes the structs that cross a websocket as plain data."""

import pkgutil
from importlib import import_module
from typing import get_args

import msgspec
from msgspec import inspect

from roundkeeper.events import wire
from roundkeeper.events.wire.requests import AnyRequest
from tests.surface.python_names import names_in, parameters_of


def wire_names():
    """The value of every public name in the wire's modules, by `module:name`."""
    modules = (f"{wire.__name__}.{each.name}" for each in pkgutil.iter_modules(wire.__path__))
    return {
        f"{module.__name__}:{name}": getattr(module, name)
        for module in map(import_module, sorted(modules))
        for name in names_in(module)
    }


def wire_structs():
    """Each struct of the wire and each that those hold, with whether clients ever receive it."""
    declared = [each for each in wire_names().values() if isinstance(each, msgspec.StructMeta)]
    requests = get_args(AnyRequest)
    sent = _reached_from(requests)
    replies = [each for each in declared if each not in sent]
    received = _reached_from(
        each for each in replies if not any(issubclass(request, each) for request in requests)
    )
    everything = sorted({*declared, *sent, *received}, key=lambda each: each.__name__)
    return {each: each in received for each in everything}


def _reached_from(structs):
    found, waiting = set(), list(structs)
    while waiting:
        if (struct := waiting.pop()) not in found:
            found.add(struct)
            for field in inspect.type_info(struct).fields:
                waiting += (form for _, form in _forms(field.type) if isinstance(form, type))
    return found


def _forms(shape, within=""):
    """Every form that a value may take, each with the lists (`[]`) and maps (`{}`) round it."""
    match shape:
        case inspect.Metadata():
            yield from _forms(shape.type, within)
        case inspect.UnionType():
            for each in shape.types:
                yield from _forms(each, within)
        case inspect.CollectionType():
            yield from _forms(shape.item_type, within + "[]")
        case inspect.TupleType():
            for each in shape.item_types:
                yield from _forms(each, f"{within}[{len(shape.item_types)}]")
        case inspect.DictType():
            yield from _forms(shape.value_type, within + "{}")
        case inspect.LiteralType():
            yield from ((within, repr(value)) for value in shape.values)
        case inspect.StructType():
            yield within, shape.cls
        case _:
            yield within, type(shape).__name__.removesuffix("Type").lower()


def described_struct(struct):
    """Its tag, its constructor's parameters, and each field's default and forms, in order."""
    fields = {}
    for field in inspect.type_info(struct).fields:
        forms = {within + getattr(form, "__name__", form) for within, form in _forms(field.type)}
        fields[field.name] = {"default": _default_text(field), "forms": sorted(forms)}
    tag = struct.__struct_config__.tag
    return {"tag": tag, "parameters": parameters_of(struct), "fields": fields}


def _default_text(field):
    if field.required:
        return None
    if field.default_factory is not msgspec.NODEFAULT:
        return repr(field.default_factory())
    return "UNSET" if field.default is msgspec.NODEFAULT else repr(field.default)
