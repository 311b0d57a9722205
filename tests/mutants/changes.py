"""Small wrong changes to the bodies of a module's functions, and how to put one in force."""

import __future__

import ast
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from types import CodeType

SWAPS = {
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Add: ast.Sub, ast.Sub: ast.Add,
    ast.Mult: ast.FloorDiv, ast.FloorDiv: ast.Mult,
}  # fmt: skip
NAMES = {"min": "max", "max": "min", "any": "all", "all": "any"}


@dataclass
class Mutant:
    path: Path
    owner: ast.ClassDef | None
    function: ast.FunctionDef
    node: ast.AST
    wrong: ast.AST

    def __str__(self):
        """Has no line number, so that it still names this mutant after an edit elsewhere."""
        old, new = (ast.unparse(each) for each in (self.node, self.wrong))
        return f"{self.path.parent.name}/{self.path.name} {self.function.name}: {old} => {new}"

    def compiled(self):
        """A module that holds the changed function alone. This spoils the tree, so fork first."""
        function = _Swap(self).visit(self.function)
        tree = ast.Module([_with(self.owner, body=[function]) if self.owner else function], [])
        ast.fix_missing_locations(tree)
        return compile(tree, str(self.path), "exec", __future__.annotations.compiler_flag)


class _Swap(ast.NodeTransformer):
    def __init__(self, mutant):
        self.mutant = mutant

    def visit(self, node):
        if node is self.mutant.node:
            return ast.copy_location(self.mutant.wrong, node)
        return self.generic_visit(node)


def _with(node, **fields):
    changed = copy(node)
    vars(changed).update(fields)
    return changed


def _wrong_forms(node):
    match node:
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                if type(op) in SWAPS:
                    yield _with(node, ops=[*ops[:at], SWAPS[type(op)](), *ops[at + 1 :]])
        case ast.BinOp(op=op) | ast.AugAssign(op=op) if type(op) in SWAPS:
            yield _with(node, op=SWAPS[type(op)]())
        case ast.BoolOp(values=values):
            for at in range(len(values)):
                rest = values[:at] + values[at + 1 :]
                yield _with(node, values=rest) if rest[1:] else rest[0]
        case ast.IfExp():
            yield from (node.body, node.orelse)
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield ast.Constant(value + 1)
        case ast.Name(id=name) if name in NAMES:
            yield _with(node, id=NAMES[name])
        case ast.Expr(value=ast.Call()) | ast.Raise() | ast.Continue() | ast.Break():
            yield ast.Pass()
        case ast.Return(value=None) | ast.Assign(targets=[ast.Attribute() | ast.Subscript()]):
            yield ast.Pass()


def _inside(node):
    """A node and all below it, but for message strings and assertions."""
    if not isinstance(node, ast.JoinedStr | ast.Assert):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from _inside(child)


def mutants_of(path):
    top = ast.parse(path.read_text()).body
    methods = [(node, each) for node in top if isinstance(node, ast.ClassDef) for each in node.body]
    return [
        Mutant(path, owner, function, node, wrong)
        for owner, function in [(None, node) for node in top] + methods
        if isinstance(function, ast.FunctionDef)
        for statement in function.body
        for node in _inside(statement)
        for wrong in _wrong_forms(node)
    ]


def _codes(code):
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)


def apply(mutant, functions):
    """Give the changed code to the module's live functions, wherever they are registered."""
    codes = list(_codes(mutant.compiled()))
    for function in functions:
        old = function.__code__
        name = old.co_qualname, old.co_firstlineno, old.co_freevars
        for new in codes:
            if (new.co_qualname, new.co_firstlineno, new.co_freevars) == name:
                function.__code__ = new
