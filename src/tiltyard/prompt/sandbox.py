"""Jinja's sandbox keeps a template from Python's insides. This one also limits its time and its size."""

import contextlib
import json
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from types import BuiltinMethodType
from typing import Any

from jinja2 import Environment, Template, nodes, pass_context
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

from tiltyard.prompt import template_limits
from tiltyard.prompt.template_limits import Meter, OverLimit, require_small

# Filters' names that no template can spell.
MADE, COPIED = "just made", "just copied"


def added(template: nodes.Template) -> nodes.Template:
    _Checkpoints().visit(template)
    return template


class _Checkpoints(NodeTransformer):
    def generic_visit(self, node: nodes.Node, *args: object, **named: object) -> nodes.Node:
        match node := super().generic_visit(node):
            case nodes.For():
                node.body.insert(0, nodes.ExprStmt(_through(COPIED, nodes.Const(None)), lineno=node.lineno))
                node.test = node.test and _through(COPIED, node.test)
            case nodes.Concat():
                return _through("join", nodes.List(node.nodes))
            case nodes.List() | nodes.Dict() | nodes.Tuple(ctx="load"):
                return _through(MADE, node)
            case nodes.Getitem(arg=nodes.Slice()):
                return _through(COPIED, node)
            # Equality with a constant is quick, and most of what templates do.
            case nodes.Compare(ops=[nodes.Operand(op="eq" | "ne", expr=nodes.Const())]):
                pass
            case nodes.Compare():
                return _through(COPIED, node)
        return node


def _through(name: str, value: nodes.Node) -> nodes.Filter:
    return nodes.Filter(value, name, [], [], None, None, lineno=value.lineno or 1)


_LONGEST_SOURCE = 100_000
_QUICK_TESTS = ("defined", "undefined", "none", "string", "mapping", "iterable", "sequence", "true", "false")

_meter: ContextVar[Meter] = ContextVar("meter")


@contextlib.contextmanager
def metered(messages: list[dict[str, str]]) -> Iterator[None]:
    token = _meter.set(Meter(messages))
    try:
        yield
    finally:
        _meter.reset(token)


class _Namespace(Namespace):
    def __repr__(self) -> str:
        return "<Namespace>"  # It can change after it was sized, so it doesn't print what it holds.


class Sandbox(ImmutableSandboxedEnvironment):
    """Its templates are rendered within `metered`."""

    intercepted_binops = frozenset(("+", "-", "*", "**", "%"))

    def __init__(self) -> None:
        # Whatever takes the context is never worked out at compile time, where no meter runs.
        finalize = pass_context(lambda _, value: _meter.get().made(value))
        extensions = ["jinja2.ext.loopcontrols"]
        super().__init__(
            trim_blocks=True, lstrip_blocks=True, extensions=extensions, optimized=False, finalize=finalize
        )
        self.filters["tojson"] = lambda value, **options: json.dumps(value, **{"ensure_ascii": False, **options})
        plain = self.overlay()  # It keeps the filters and tests as they are now.
        self.filters = {name: _filter(name, plain) for name in template_limits.FILTERS} | {
            MADE: finalize,
            COPIED: pass_context(lambda _, value: _meter.get().copied(value)),
        }
        self.tests = self.tests | {name: _test(name, plain) for name in self.tests if name not in _QUICK_TESTS}
        self.globals = {"range": self.globals["range"], "dict": dict, "namespace": _Namespace}

    def load(self, source: str) -> Template:
        if len(source) > _LONGEST_SOURCE:
            raise OverLimit(f"it is longer than the limit of {_LONGEST_SOURCE:,} characters")
        return self.from_string(added(self.parse(source)).set_environment(self))  # type: ignore[arg-type]

    @staticmethod
    def concat(pieces: Iterable[str]) -> str:
        meter, kept, size = _meter.get(), [], 0
        for piece in pieces:
            kept.append(piece)
            if (size := size + len(piece)) > meter.largest:
                meter.require_room(size)
        return meter.copied("".join(kept))

    def getitem(self, obj: Any, argument: Any) -> Any:
        _meter.get().tick()
        return super().getitem(obj, argument)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        meter = _meter.get()
        size = meter.size(left) + meter.size(right)
        if operator == "*":
            for repeated, times in ((left, right), (right, left)):
                if isinstance(repeated, str | list | tuple) and isinstance(times, int):
                    meter.require_room((len(repeated) if isinstance(repeated, str) else meter.size(repeated)) * times)
        elif operator == "**" and isinstance(left, int) and isinstance(right, int):
            require_small((left.bit_length() - 1) * right)
        elif operator == "%" and isinstance(left, str):
            template_limits.foresee_format(meter, left, "%", right if isinstance(right, tuple) else [right])
        result = self.binop_table[operator](left, right)
        if operator == "+" and isinstance(result, list):
            meter.note(result, size)  # Or building a list an item at a time would take quadratic time.
        return meter.made(result)

    def call(self, context: Context, callee: Any, /, *args: Any, **named: Any) -> Any:
        meter, owner = _meter.get(), getattr(callee, "__self__", None)
        # Jinja hands every call its caller's variables.
        given = {name: value for name, value in named.items() if name not in ("_loop_vars", "_block_vars")}
        if isinstance(callee, BuiltinMethodType) or isinstance(owner, str):
            if (name := callee.__name__) not in template_limits.METHODS:
                raise OverLimit(f"it calls {name}, which has no limit")
            args = tuple(map(_whole, args))
            subject, rest = (args[0], (owner,)) if name == "join" else (owner, args)
            template_limits.foresee(meter, name, subject, rest, given)
        else:
            template_limits.foresee(meter, "", None, args, given)
        return meter.made(super().call(context, callee, *args, **named))

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        if (fill := super().wrap_str_format(value)) is None:
            return None

        def within_limits(*args: Any, **named: Any) -> str:
            template_limits.foresee_format(_meter.get(), value.__self__, "{", [*args, *named.values()])
            return fill(*args, **named)

        return within_limits


def _filter(name: str, plain: Environment) -> Callable[..., Any]:
    @pass_context
    def apply(context: Context, value: Any, /, *args: Any, **named: Any) -> Any:
        meter, value = _meter.get(), _whole(value)
        template_limits.foresee(meter, name, value, args, named)
        return meter.made(plain.call_filter(name, value, args, named, context, context.eval_ctx))

    return apply


def _test(name: str, plain: Environment) -> Callable[..., bool]:
    @pass_context
    def apply(context: Context, value: Any, /, *args: Any, **named: Any) -> bool:
        # These three use %, which would format text.
        if name in ("odd", "even", "divisibleby") and isinstance(value, str):
            raise TypeError(f"{name} takes a number")
        return bool(_meter.get().copied(plain.call_test(name, value, args, named, context, context.eval_ctx)))

    return apply


def _whole(value: Any) -> Any:
    """What is lazy can't be sized."""
    return list(value) if isinstance(value, Iterator) and not isinstance(value, LoopContext) else value
