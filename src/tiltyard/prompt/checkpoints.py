"""Has a parsed template report to its meter wherever Jinja's sandbox has no hook."""

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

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
