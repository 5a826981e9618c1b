"""Runs a Python function on each of its cases, and reports what each came to."""

import __future__

import ast
import functools
import importlib
import io
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from types import CodeType, FrameType, ModuleType
from typing import Any

MOST_STEPS = 150
MOST_ITEMS = 200
DEEPEST = 6
# Whether these are raised depends on the machine, even where the function catches them.
MACHINE_ERRORS = (OverflowError, MemoryError, RecursionError)
PIECE = "piece "


class TooLong(BaseException):
    """No student could follow this case by hand."""


def written(value: object, depth: int = 0) -> str:
    """As a student could type it. Raises TypeError for a value that has no such form."""
    if value is None or type(value) in (bool, float):
        return repr(value)
    if type(value) is int and value.bit_length() <= MOST_ITEMS:
        return repr(value)
    if type(value) is str and len(value) <= MOST_ITEMS:
        return repr(value)
    if not isinstance(value, (list, tuple, set, frozenset, dict)):
        raise TypeError
    if depth > DEEPEST or len(value) > MOST_ITEMS:
        raise TypeError
    items = [written(item, depth + 1) for item in value]
    if isinstance(value, dict):
        values = (written(item, depth + 1) for item in value.values())
        return "{" + ", ".join(map("{}: {}".format, items, values)) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(items) + "]"
    if isinstance(value, tuple):
        return "(" + ", ".join(items) + (",)" if len(items) == 1 else ")")
    return "{" + ", ".join(sorted(items)) + "}" if items else "set()"


def written_if_plain(value: object) -> str | None:
    try:
        return written(value)
    except TypeError:
        return None


def set_orderer(is_reversed: bool) -> Callable[[object], object]:
    """Turns any set into one that gives its items in a chosen order."""

    def in_order(items: Iterable[object]) -> Iterator[object]:
        return iter(sorted(items, key=repr, reverse=is_reversed))

    class Ordered(set[object]):
        def __iter__(self) -> Iterator[object]:
            return in_order(super().__iter__())

        def __repr__(self) -> str:
            return "{" + ", ".join(map(repr, self)) + "}" if self else "set()"

        def pop(self) -> object:
            if not self:
                raise KeyError
            item = next(iter(self))
            self.remove(item)
            return item

    class Frozen(frozenset[object]):
        def __iter__(self) -> Iterator[object]:
            return in_order(super().__iter__())

    kinds: dict[type, Callable[[Any], object]] = {set: Ordered, frozenset: Frozen}
    return lambda value: kinds[type(value)](value) if type(value) in kinds else value


class SetWatcher(ast.NodeTransformer):
    """Passes every expression that could make a set through `_order_`."""

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.pattern):
            return node
        self.generic_visit(node)
        if not isinstance(node, (ast.Call, ast.BinOp, ast.Set, ast.SetComp, ast.Subscript)):
            return node
        if isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Load):
            return node
        return ast.copy_location(ast.Call(ast.Name("_order_", ast.Load()), [node], []), node)


def compiled(piece: dict[str, Any], is_watched: bool) -> CodeType:
    tree: Any = ast.increment_lineno(ast.parse(piece["code"]), piece["line"] - 1)
    if is_watched:
        tree = ast.fix_missing_locations(SetWatcher().visit(tree))
    # An annotation may name a type that is not among the pieces.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(tree, PIECE + piece["name"], "exec", flags)
    return code


def variables(frame: FrameType) -> list[tuple[str, str]]:
    return [
        (name, written_if_plain(value) or f"<{type(value).__name__}>")
        for name, value in frame.f_locals.items()
        if name.isidentifier() and not callable(value) and not isinstance(value, ModuleType)
    ]


class Trial:
    """The function and its helpers, made afresh."""

    def __init__(self, codes: list[CodeType], name: str, order: object = None) -> None:
        self.output = io.StringIO()
        self.steps: list[dict[str, object]] = []
        self.is_machine_bound = False
        self.most_steps = MOST_STEPS
        space: dict[str, Any] = {"__name__": "exercise", "_order_": order}
        space["print"] = functools.partial(print, file=self.output)
        for code in codes:
            exec(code, space)
        self.function = space[name]

    def trace(self, frame: FrameType, event: str, detail: Any) -> Any:
        if not frame.f_code.co_filename.startswith(PIECE):
            return None
        if event == "exception":
            self.is_machine_bound |= issubclass(detail[0], MACHINE_ERRORS)
        elif event == "line":
            piece = frame.f_code.co_filename.removeprefix(PIECE)
            seen = variables(frame) if self.most_steps == MOST_STEPS else []
            self.steps.append({"piece": piece, "line": frame.f_lineno, "variables": seen})
            if len(self.steps) > self.most_steps:
                raise TooLong
        return self.trace

    def call(self, arguments: str, is_first: bool = False) -> dict[str, str | None]:
        given = ast.literal_eval(f"[{arguments}]")
        self.steps, self.most_steps = [], MOST_STEPS if is_first else 4 * MOST_STEPS
        self.output.truncate(self.output.seek(0))
        sys.settrace(self.trace)
        try:
            returned = self.function(*given)
        except (Exception, TooLong) as error:
            return {"raised": type(error).__name__, "printed": self.output.getvalue()[:2000]}
        finally:
            sys.settrace(None)
        return {
            "returned": written_if_plain(returned),
            "printed": self.output.getvalue()[:2000],
            "first": written_if_plain(given[0]) if given else None,
        }


def examine(text: str, ready: Callable[[], None], report: Callable[[str], None]) -> None:
    """Each case runs twice with the same helpers, and then with its sets in two opposite orders."""
    job = json.loads(text)
    for module in job["modules"]:
        importlib.import_module(module)
    plain, watched = ([compiled(it, flag) for it in job["pieces"]] for flag in (False, True))
    orders = [set_orderer(False), set_orderer(True)]
    ready()
    for arguments in job["cases"]:
        trial = Trial(plain, job["name"])
        outcome, steps = trial.call(arguments, is_first=True), trial.steps
        if len(steps) > MOST_STEPS or trial.is_machine_bound:
            report(json.dumps({"is_long": True}))
            continue
        others = [trial, *(Trial(watched, job["name"], order) for order in orders)]
        varies = any(other.call(arguments) != outcome for other in others)
        report(json.dumps({**outcome, "steps": steps, "varies": varies}))
