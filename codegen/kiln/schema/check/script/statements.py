"""Checks a body statement by statement, so that one run reports a mistake in each."""

import ast
import contextlib
import re
from collections.abc import Iterator

from kiln.base import limits
from kiln.base.diagnostics import AlreadyReportedError, Report, quote
from kiln.schema import script_tree as tree
from kiln.schema.check.script import conversions, expressions, loops, operands
from kiln.schema.check.script.fingerprint import fingerprint
from kiln.schema.check.script.parse import ScriptError, Source
from kiln.schema.check.script.vocabulary import WAIT, Vocabulary
from kiln.schema.read import Scalar

_LONGEST_WAIT = 2**32 - 1
_ELSE = re.compile(r"\s*else\b")
_WHAT_IT_HAS = "a body has if, while, break, continue, return, pass, assignments and commands"
_INSTEAD: dict[type, str] = {
    ast.For: "count with a variable: 'i = 0', 'while i < 3:' and, last in the loop, 'i += 1'",
    ast.AnnAssign: "declare the variable under 'vars:', and assign to it without a type",
    ast.FunctionDef: "write it in C++, as a command or a condition",
}


def check_script(body: Scalar, words: Vocabulary, report: Report) -> tree.Script:
    """After a mistake, the script lacks the statement that had it."""
    source = Source(body, report)
    parsed = source.parse() or []
    checker = _Checker(source, words)
    block = checker.block(parsed, depth=0, in_loop=False)
    return tree.Script(
        source=source.text.rstrip(),
        body=block,
        stops=tuple(filter(tree.can_stop, tree.walk(block))),
        called=frozenset(checker.expressions.called),
        enums=frozenset(checker.expressions.enums),
        fingerprint=fingerprint(parsed, block) if checker.is_clean else 0,
    )


class _Checker:
    def __init__(self, source: Source, words: Vocabulary) -> None:
        self.expressions = expressions.Expressions(words)
        self.is_clean = True
        self._source = source
        self._words = words

    def block(self, nodes: list[ast.stmt], depth: int, in_loop: bool) -> tree.Block:
        done: list[tree.Statement] = []
        for node in nodes:
            with self._reporting():
                if depth > limits.ROUTINE_NESTING:
                    message = f"blocks are nested deeper than the limit of {limits.ROUTINE_NESTING}"
                    raise ScriptError(node, message, "join tests with 'and', or use 'continue'")
                if isinstance(node, ast.If):
                    done.append(self._if(node, depth, in_loop))
                elif isinstance(node, ast.While):
                    done.append(self._while(node, depth, done))
                else:
                    done.append(self._simple(node, in_loop))
        return tuple(done)

    @contextlib.contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except ScriptError as mistake:
            self.is_clean = False
            self._source.report(mistake)
        except AlreadyReportedError:
            self.is_clean = False

    def _test(self, node: ast.expr) -> tree.Expression:
        with self._reporting():
            expressions.check_depth(node)
            return self.expressions.test(node)
        return operands.literal(node, False, None)

    def _if(self, first: ast.If, depth: int, in_loop: bool) -> tree.If:
        branches: list[tree.Branch] = []
        rest: list[ast.stmt] = [first]
        while len(rest) == 1 and isinstance(node := rest[0], ast.If):
            if node.col_offset != first.col_offset:
                break  # an `if` inside the `else`, and no `elif`
            if len(branches) == limits.ROUTINE_BRANCHES:
                message = f"this 'if' has more branches than the limit of {limits.ROUTINE_BRANCHES}"
                raise ScriptError(node, message, "split it into several")
            test, body = self._test(node.test), self.block(node.body, depth + 1, in_loop)
            branches.append(tree.Branch(_lines(node, node.test), test, body))
            rest = node.orelse
        if rest:
            above = range(rest[0].lineno, 0, -1)
            line = next((n for n in above if _ELSE.match(self._source.lines[n - 1])), above[0])
            body = self.block(rest, depth + 1, in_loop)
            branches.append(tree.Branch(range(line, line + 1), None, body))
        return tree.If(branches[0].lines, tuple(branches))

    def _while(self, node: ast.While, depth: int, before: list[tree.Statement]) -> tree.While:
        test, body = self._test(node.test), self.block(node.body, depth + 1, in_loop=True)
        if node.orelse:
            hint = "put these lines after the loop"
            raise ScriptError(node.orelse[0], "a routine's 'while' takes no 'else'", hint)
        rounds = loops.short_rounds(before, test, body)
        return tree.While(_lines(node, node.test), test, body, rounds)

    def _simple(self, node: ast.stmt, in_loop: bool) -> tree.Statement:
        lines = _lines(node, node)
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                expressions.check_depth(child)
        match node:
            case ast.Assign([target], value):
                variable = operands.variable(target, self._words)
                return tree.Assign(lines, variable, self.expressions.as_type(value, variable.type))
            case ast.Assign(targets):
                hint = "give each variable a line of its own"
                raise ScriptError(targets[1], "an assignment sets one variable", hint)
            case ast.AugAssign(target, operator, value):
                variable = operands.variable(target, self._words)
                result = self.expressions.arithmetic(node, target, operator, value)
                stored = conversions.assignable(node, result, variable.type)
                return tree.Assign(lines, variable, stored)
            case ast.Expr(value):
                return self._command(value, lines)
            case ast.Break() | ast.Continue() if not in_loop:
                message = f"'{type(node).__name__.lower()}' is outside any loop"
                raise ScriptError(node, message, "to end the routine, write 'return'")
            case ast.Return(ast.expr() as value):
                raise ScriptError(value, "a routine returns no value", "keep it in a variable")
            case ast.Break() | ast.Continue() | ast.Return() | ast.Pass():
                return tree.Jump(lines, type(node).__name__.lower())
        hint = _INSTEAD.get(type(node), _WHAT_IT_HAS)
        raise ScriptError(node, "a routine cannot use this kind of statement", hint)

    def _command(self, node: ast.expr, lines: range) -> tree.Statement:
        commands = self._words.commands
        match node:
            case ast.Call(ast.Name(name)) if name in commands:
                return tree.Command(lines, self.expressions.actor_call(node, commands[name]))
            case ast.Call(ast.Name(name)) if name == WAIT:
                return tree.Wait(lines, self._steps(node))
            case ast.Name(name) if name in commands or name == WAIT:
                message = f"the command {quote(name)} is not called"
                raise ScriptError(node, message, f"add brackets: {name}()")
            case ast.Call(ast.Name() as called):
                raise self._words.misuse(called, "command")
        hint = "call a command, assign with '=', or begin a comment with '#'"
        raise ScriptError(node, "this line works out a value and does nothing with it", hint)

    def _steps(self, call: ast.Call) -> tree.Expression:
        node = expressions.bind(call, WAIT, ["steps"]).get("steps")
        if node is None:
            raise expressions.missing(call, WAIT, "steps")
        steps = self.expressions.number(node)
        if conversions.is_real(steps.type):
            hint = "drop the fraction with int(...), or divide with '//'"
            raise ScriptError(node, "'wait' takes a whole number of steps", hint)
        count = tree.number_in(steps)
        if count is not None and not 0 <= count <= _LONGEST_WAIT:
            hint = f"a wait lasts from 0 to {_LONGEST_WAIT:,} steps"
            raise ScriptError(node, f"a routine cannot wait {count} steps", hint)
        return conversions.convert(steps, conversions.wide_type(steps))


def _lines(first: ast.stmt, last: ast.stmt | ast.expr) -> range:
    return range(first.lineno, (last.end_lineno or last.lineno) + 1)
