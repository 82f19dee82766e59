"""Simple spreadsheet formulas, which a file saved by a library holds with no cached value."""

import ast
import operator
import re
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}


def evaluate(formula: str, rows: list[tuple[Any, ...]], budget: list[int]) -> Decimal:
    """Arithmetic, references within the sheet, SUM, MIN, MAX, ABS and ROUND. Anything else raises ValueError."""

    def spend() -> None:
        budget[0] -= 1
        if budget[0] < 0:
            raise ValueError("too much work")

    def cell(row: int, column: int) -> Any:
        spend()
        value = rows[row][column] if row < len(rows) and column < len(rows[row]) else None
        if isinstance(value, str) and value.startswith("="):
            return evaluate(value, rows, budget)
        return Decimal(str(value)) if isinstance(value, int | float | Decimal) else value

    def position(name: str) -> tuple[int, int]:
        if not (found := re.fullmatch(r"([A-Z]{1,2})([1-9]\d*)", name)):
            raise ValueError(name)
        return int(found[2]) - 1, sum((ord(c) - 64) * 26**n for n, c in enumerate(reversed(found[1]))) - 1

    def spread(node: ast.expr) -> list[Decimal]:
        if not (isinstance(node, ast.Name) and "_" in node.id):
            return [value_of(node)]
        (top, left), (bottom, right) = map(position, node.id.split("_"))
        cells = (cell(r, c) for r in range(top, min(bottom + 1, len(rows))) for c in range(left, right + 1))
        return [value for value in cells if isinstance(value, Decimal)]

    def value_of(node: ast.expr) -> Decimal:
        spend()
        match node:
            case ast.Constant(value=int() | float() as number):
                return Decimal(str(number))
            case ast.Name():
                return Decimal(cell(*position(node.id)) or 0)
            case ast.BinOp():
                return Decimal(OPERATORS[type(node.op)](value_of(node.left), value_of(node.right)))
            case ast.UnaryOp():
                return Decimal(OPERATORS[type(node.op)](value_of(node.operand)))
            case ast.Call(func=ast.Name(id="ROUND"), args=[figure, places]):
                return value_of(figure).quantize(Decimal(10) ** -int(value_of(places)), ROUND_HALF_UP)
            case ast.Call(func=ast.Name(id=name)):
                functions: dict[str, Any] = {"SUM": sum, "MIN": min, "MAX": max, "ABS": lambda one: abs(*one)}
                return Decimal(functions[name]([value for argument in node.args for value in spread(argument)]))
        raise ValueError(formula)

    source = re.sub(r"([\d.]+)%", r"(\1/100)", formula[1:1000].upper().replace("$", "").replace(":", "_"))
    try:
        return value_of(ast.parse(source.strip(), mode="eval").body)
    except (SyntaxError, KeyError, TypeError, ArithmeticError, RecursionError, MemoryError) as error:
        raise ValueError(formula) from error
