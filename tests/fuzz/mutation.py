"""Changes to bytes, and changes to JSON values that follow the product's own types."""

from functools import cache

from msgspec import inspect

from roundkeeper.events.analysis.script import Step
from roundkeeper.events.model import limits
from roundkeeper.events.wire.commands import Command

shape_of = cache(inspect.type_info)

ODD_TEXT = (
    "", " ", "*", "@bot", "gm", "turn", "pass", "hidden", "a\tb", "a\n", "\0", "\u202e", "İ" * 80,
    "ß" * 80, "x" * 80, "-", "_", "{0}", "%s", "=1+1", "[/b]", "\x1b[2J", "\U0001f3b2", "\ud800",
)  # fmt: skip
ODD_NUMBERS = (
    -1, 0, 1, 50, 100, 250, 500, 10_000, limits.NUMBER, -limits.NUMBER, 2**53, 2**63, -(2**63),
    10**30, 10**400,
)  # fmt: skip
_MISFITS = (None, True, 1.5, 1e308, [], {}, [[]], {"": None}, "", 0)
_UNTYPED_FIELDS = {"do": Command, "command": Command, "script": tuple[Step, ...]}
_ANYTHING = inspect.AnyType()
_LISTS = inspect.CollectionType | inspect.TupleType
_MAPPINGS = inspect.StructType | inspect.DictType
_DEEPEST = 6


def scramble(data, rng, tokens):
    """Put a token, a repeat of a piece or a random byte in place of a piece."""
    start = rng.randint(0, len(data))
    end = min(len(data), start + rng.choice((0, 0, 1, 1, 2, 5, 20)))
    piece = rng.choice((
        b"", rng.randbytes(1), data[start:end] * rng.choice((2, 40, 400)),
        *(rng.choice(tokens).encode(errors="surrogatepass") for _ in range(3)),
    ))  # fmt: skip
    return data[:start] + piece + data[end:]


class Mutator:
    """Mostly makes values that pass decoding, since those are the ones that reach the rules."""

    def __init__(self, rng, words):
        self.rng = rng
        self.words = words

    def change(self, value, shape):
        """Change one part, in place where it can be, and give the whole."""
        root, rng = [value], self.rng
        holder, key, shape, field = rng.choice(list(_parts(root, 0, shape, "")))
        old = holder[key]
        fitting = _narrowed(shape, old)
        if holder is not root and rng.random() < 0.1:
            del holder[key]
        elif isinstance(old, dict) and isinstance(fitting, inspect.StructType) and fitting.fields:
            chosen = rng.choice(fitting.fields)
            old[chosen.name] = self.invent(_shape_in(chosen), chosen.name)
        elif isinstance(old, dict) and isinstance(fitting, inspect.DictType):
            old[self._text(f"{field}.")] = self.invent(fitting.value_type, field)
        elif isinstance(old, list) and isinstance(fitting, inspect.CollectionType):
            if old and rng.random() < 0.3:
                old += [rng.choice(old)] * rng.choice((1, 1, 1, 9, 60))
            else:
                old.insert(rng.randint(0, len(old)), self.invent(fitting.item_type, field))
        else:
            holder[key] = self.invent(shape, field)
        return root[0]

    def invent(self, shape, field="", depth=0):
        rng = self.rng
        if depth > _DEEPEST or rng.random() < 0.005:
            return rng.choice(_MISFITS[:4])
        match shape:
            case inspect.UnionType():
                kinds = [each for each in shape.types if not isinstance(each, inspect.NoneType)]
                kinds = shape.types if rng.random() < 0.1 else kinds
                return self.invent(rng.choice(kinds), field, depth)
            case inspect.StructType():
                share = rng.choice((0.5, 2, 4)) / max(len(shape.fields), 4) / (1 + depth / 3)
                given = [f for f in shape.fields if f.required or rng.random() < share]
                tag = {shape.tag_field: shape.tag} if shape.tag else {}
                return tag | {f.name: self.invent(_shape_in(f), f.name, depth + 1) for f in given}
            case inspect.DictType():
                keys = [self._text(f"{field}.") for _ in range(rng.choice((0, 1, 1, 1, 3)))]
                return {key: self.invent(shape.value_type, field, depth + 1) for key in keys}
            case inspect.TupleType():
                return [self.invent(each, field, depth + 1) for each in shape.item_types]
            case inspect.CollectionType():
                length = rng.choice((0, 1, 1, 1, 1, 2, 3))
                return [self.invent(shape.item_type, field, depth + 1) for _ in range(length)]
            case inspect.StrType():
                return self._text(field)
            case inspect.IntType():
                return self._number(shape)
            case inspect.BoolType():
                return rng.random() < 0.7
            case inspect.LiteralType():
                return rng.choice(shape.values)
            case inspect.NoneType():
                return None
        return rng.choice((self._text(field), rng.choice(ODD_NUMBERS), rng.choice(_MISFITS[:4])))

    def misfit(self, value):
        """Put a value of any type in place of one part."""
        root = [value]
        holder, key, _, _ = self.rng.choice(list(_parts(root, 0, _ANYTHING, "")))
        odd = self.rng.choice(self.rng.choice((_MISFITS, ODD_NUMBERS, ODD_TEXT)))
        holder[key] = odd
        return root[0]

    def _text(self, field):
        rng = self.rng
        if field in self.words and rng.random() < 0.9:
            return rng.choice(self.words[field])
        return rng.choice(rng.choice((ODD_TEXT, rng.choice(list(self.words.values())))))

    def _number(self, shape):
        rng = self.rng
        if rng.random() < 0.75:
            return rng.randint(max(shape.ge or 0, 0), rng.choice((3, 8, 20)))
        if shape.le is not None and rng.random() < 0.5:
            return rng.choice((shape.ge or 0, shape.le, shape.le))
        return rng.choice(ODD_NUMBERS[:10] if shape.le else ODD_NUMBERS)


def _shape_in(field):
    kind = _UNTYPED_FIELDS.get(field.name)
    return shape_of(kind) if kind else field.type


def _narrowed(shape, value):
    """The member of a union that a list or a mapping is written as."""
    if not isinstance(shape, inspect.UnionType):
        return shape
    for each in shape.types:
        if isinstance(value, list) and isinstance(each, _LISTS):
            return each
        if isinstance(value, dict) and isinstance(each, _MAPPINGS):
            tag = getattr(each, "tag", None)
            if tag is None or tag == value.get(each.tag_field, "act"):
                return each
    return _ANYTHING


def _parts(holder, key, shape, field):
    """Every part of `holder[key]`: where it is, its type, and the name of its field."""
    yield holder, key, shape, field
    value = holder[key]
    shape = _narrowed(shape, value)
    if isinstance(value, dict):
        fields = {each.name: each for each in getattr(shape, "fields", ())}
        for name in value:
            if name in fields:
                yield from _parts(value, name, _shape_in(fields[name]), name)
            elif not fields:
                yield from _parts(value, name, getattr(shape, "value_type", _ANYTHING), name)
    elif isinstance(value, list):
        kinds = getattr(shape, "item_types", [getattr(shape, "item_type", _ANYTHING)])
        for index in range(min(len(value), 40)):
            yield from _parts(value, index, kinds[index % len(kinds)], field)
