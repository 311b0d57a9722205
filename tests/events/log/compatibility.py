"""Finds what one format's schema allows and the next one's refuses, or reads differently."""

import math

LOWER = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
JSON_TYPES = {str: "string", int: "integer", bool: "boolean", type(None): "null"}


def breaks(old, new):
    """The places, such as `Item.reach`, where an old commit would not pass as a new one."""
    comparison = _Comparison(old["$defs"], new["$defs"])
    comparison.compare(old, new, "Commit")
    bounds = new["x-capacity"]
    shrunk = {name for name, most in old["x-capacity"].items() if bounds.get(name, 0) < most}
    return comparison.found | {f"capacity.{name}" for name in shrunk}


def _alternatives(schema, definitions):
    """A union's members, with references followed and each value of an enum by itself."""
    if "$ref" in schema:
        return _alternatives(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        return [each for option in schema["anyOf"] for each in _alternatives(option, definitions)]
    if "enum" in schema:
        return [{"type": JSON_TYPES[type(value)], "const": value} for value in schema["enum"]]
    return [schema]


def _kind(schema):
    """What tells a union's members apart: the JSON type, and a struct's tag or an enum's value."""
    fields = schema.get("properties", {})
    values = (fields[name].get("enum", ()) for name in schema.get("required", ()))
    tag = next((each[0] for each in values if len(each) == 1), None)
    return schema.get("type"), schema.get("const", tag)


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new
        self.found = set()
        self.seen = set()

    def compare(self, old, new, place):
        offered = {_kind(each): each for each in _alternatives(new, self.new)}
        if (None, None) in offered:  # Any value will do.
            return
        for each in _alternatives(old, self.old):
            match = offered.get(_kind(each))
            if match is None and "const" in each:
                match = offered.get((each["type"], None))
            if match is None or ("properties" in each) != ("properties" in match):
                self.found.add(each.get("title", place))
            elif "properties" in each:
                self.compare_structs(each, match)
            else:
                self.compare_values(each, match, place)

    def compare_structs(self, old, new):
        if (id(old), id(new)) in self.seen:
            return
        self.seen.add((id(old), id(new)))
        title = old.get("title")
        self.found |= {f"{title}.{name}" for name in set(new["required"]) - set(old["required"])}
        for name, field in old["properties"].items():
            place, now = f"{title}.{name}", new["properties"].get(name)
            if now is None:
                self.found.add(place)
                continue
            # As text, because 0 and False are equal.
            defaults = {repr(each.get("default", ...)) for each in (field, now)}
            if name not in old["required"] and len(defaults) > 1:
                self.found.add(place)
            self.compare(field, now, place)

    def compare_values(self, old, new, place):
        if (
            any(new.get(key, -math.inf) > old.get(key, -math.inf) for key in LOWER)
            or any(new.get(key, math.inf) < old.get(key, math.inf) for key in UPPER)
            or any(key in new and new[key] != old.get(key) for key in ("pattern", "multipleOf"))
            or (new.get("uniqueItems") and not old.get("uniqueItems"))
        ):
            self.found.add(place)
        if old.get("type") == "object":
            names = ({"type": "string"} | each.get("propertyNames", {}) for each in (old, new))
            self.compare(*names, place)
            self.compare(*(each.get("additionalProperties", {}) for each in (old, new)), place)
        elif old.get("type") == "array":
            for index in range(len(old.get("prefixItems", ())) or 1):
                self.compare(_item(old, index), _item(new, index), place)


def _item(array, index):
    fixed = array.get("prefixItems", ())
    return fixed[index] if index < len(fixed) else array.get("items") or {}
