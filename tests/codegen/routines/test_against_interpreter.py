"""Seeded random scripts do the same, step by step, compiled and under a simple interpreter."""

import ast
import math
import operator
import os
import random
import struct
import subprocess
import textwrap
from fractions import Fraction

FIRST, LAST = map(int, os.environ.get("KILN_SEEDS", "0:14").split(":"))
BUDGET = 100_000
CALLS = 40
WHOLE = {"a": "i32", "b": "u8", "c": "i64", "d": "i16", "i": "i32", "j": "i8", "k": "i32"}
TYPES = {**WHOLE, "r": "f64", "s": "f32", "t": "bool"}
SPEEDS = ["1", "1", "1/2", "2", "3/2", "1/10", "1/3", "0", "7"]
COMPARISONS = ["==", "!=", "<", "<=", ">", ">="]


class Author:
    """Writes a random script. It marks the short counting loops for the interpreter."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick = self.random.choice

    def whole(self, depth=2):
        if depth == 0 or self.random.random() < 0.25:
            return self.pick([*WHOLE, *WHOLE, "t", "1", "3", "-7", "255", str(-(2**63)), "ask(a)"])
        x, y = self.whole(depth - 1), self.whole(depth - 1)
        forms = [f"({x} {sign} {y})" for sign in ("+", "-", "*", "//", "%")]
        forms += [
            f"{x} - {y} * 5",
            f"(-({x} + 0))",
            f"abs({x})",
            f"min({x}, {y})",
            f"max({x}, {y})",
        ]
        forms += [f"int({self.real(depth - 1)})", f"({x} if {self.test(depth - 1)} else {y})"]
        return self.pick(forms)

    def real(self, depth=2):
        if depth == 0:
            return self.pick(["r", "s", "0.5", "-2.25", "1024.0"])
        x, y = self.real(depth - 1), self.pick([self.real, self.whole])(depth - 1)
        forms = [f"({x} {sign} ({y}))" for sign in ("+", "-", "*", "/", "//", "%")]
        return self.pick([*forms, f"(({y}) / ({self.whole(0)}))", f"abs({x})"])

    def test(self, depth=2):
        if depth == 0:
            return self.pick(["t", "ask(b)", "ask(c)", "True", "a < 3", "0 <= d < b", "r > a"])
        x, y, z = (self.test(depth - 1) for _ in range(3))
        compared = f"{self.whole(depth - 1)} {self.pick(COMPARISONS)} {self.whole(depth - 1)}"
        forms = [f"{x} or {y} and {z}", f"({x} or {y}) and {z}", f"not {x}", f"not {self.whole(0)}"]
        return self.pick([*forms, compared, compared])

    def plain(self):
        name, sign = self.pick("abcd"), self.pick(["=", "+=", "-=", "*="])
        real = f"{self.pick('rs')} = {self.real()}"
        return self.pick([f"{name} {sign} {self.whole()} + 0"] * 3 + [real, f"t = {self.test()}"])

    def block(self, depth, in_loop=False):
        count = self.random.randint(1, 4) + (3 if depth == 3 else 0)
        return "\n".join(self.statement(depth, in_loop) for _ in range(count))

    def statement(self, depth, in_loop):
        kinds = ["plain", "plain", "command", "wait", *(["jump"] if depth < 2 else [])]
        match self.pick(kinds + (["if", "if", "while", "count", "short"] if depth else [])):
            case "plain":
                return self.plain()
            case "command":
                return f"act({self.whole()} + 0, {self.whole(1)} + 0)"
            case "wait":
                return f"wait({self.pick(['0', '1', '2', f'({self.whole(1)}) % 5 - 1'])})"
            case "jump":
                jumps = ["break", "continue"] * 3 if in_loop else []
                return f"if {self.test(1)}: {self.pick([*jumps, 'pass', 'return'])}"
            case "if":
                heads = [f"elif {self.test()}" for _ in range(self.random.randint(0, 2))]
                heads = [f"if {self.test()}", *heads, *self.pick([[], ["else"]])]
                return "\n".join(nest(head, self.block(depth - 1, in_loop)) for head in heads)
            case "while":
                return nest(f"while {self.test()}", f"wait(1)\n{self.block(depth - 1, True)}")
            case "count":
                name = "ijk"[depth - 1]
                body = f"{name} += 1\n{self.block(depth - 1, True)}\nact({name}, 0)"
                return f"{name} = 0\n" + nest(f"while {name} < 3", body)
        test, stride = self.pick([("i < 9", "+= 2"), ("i <= 4", "+= 1"), ("i > -3", "-= 1")])
        leave = f"if {self.test(1)}: {self.pick(['break', 'break', 'return', 'act(i, 1)'])}"
        body = f"{self.plain()}\n{leave}\n{self.plain()}\ni {stride}"
        return f"i = 1\nwhile {test}:  # short\n{textwrap.indent(body, '    ')}"


def nest(head, body):
    return f"{head}:\n{textwrap.indent(body, '    ')}"


def wrap(number, kind="i64"):
    bits = int(kind[1:])
    least = -(2 ** (bits - 1)) if kind[0] == "i" else 0
    return (number - least) % 2**bits + least


def truncate(number):
    return 0 if math.isnan(number) else int(max(-(2**63), min(number, 2**63 - 1)))


def to_f32(number):
    try:
        return struct.unpack("f", struct.pack("f", number))[0]
    except OverflowError:
        return math.copysign(math.inf, number)


OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


class Interpreter:
    """Walks Python's own tree. A generator yields the status and line at the end of each step."""

    def __init__(self, source):
        self.lines = source.split("\n")
        self.variables = {name: 0.0 if kind[0] == "f" else 0 for name, kind in TYPES.items()}
        self.calls = 0  # a digest of all that the actor has been asked, in order
        self.rounds = 0
        self.steps = self.block(ast.parse(source).body)
        self.line = 1
        self.now, self.taken = Fraction(0), 0

    def step(self, speed):
        self.now += speed
        status = "running" if self.line else "done"
        while self.taken < self.now:
            self.taken += 1
            if status == "running":
                self.rounds = 0
                status, self.line = next(self.steps, ("done", 0))
        return status

    def hear(self, *numbers):
        for number in numbers:
            self.calls = (self.calls * 6364136223846793005 + number + 1) % 2**64
        return self.calls >> 40

    def value(self, node):
        match node:
            case ast.Constant(constant):
                return constant
            case ast.Name(name):
                return self.variables[name]
            case ast.UnaryOp(ast.Not(), operand):
                return not self.value(operand)
            case ast.UnaryOp(_, operand):
                return self.arithmetic(ast.Sub(), 0, self.value(operand))
            case ast.BinOp(left, sign, right):
                return self.arithmetic(sign, self.value(left), self.value(right))
            case ast.BoolOp(sign, values):
                return (all if isinstance(sign, ast.And) else any)(map(self.value, values))
            case ast.IfExp(test, body, orelse):
                return self.value(body if self.value(test) else orelse)
            case ast.Compare(left, signs, others):
                x = self.value(left)
                for sign, y in zip(signs, map(self.value, others), strict=True):
                    if not OPERATORS[type(sign)](*alike(x, y)):
                        return False
                    x = y
                return True
        values = [self.value(each) for each in node.args]
        if node.func.id == "ask":
            return self.hear(*values, self.variables["a"]) % 2 == 0
        result = {"abs": abs, "min": min, "max": max, "int": truncate}[node.func.id](*values)
        return result if isinstance(result, float) else wrap(result)

    def arithmetic(self, sign, x, y):
        x, y = alike(float(x) if isinstance(sign, ast.Div) else x, y)
        if y == 0 and isinstance(sign, ast.Div | ast.FloorDiv | ast.Mod):
            return 0.0 if isinstance(x, float) else 0
        result = OPERATORS[type(sign)](x, y)
        return result if isinstance(result, float) else wrap(result)

    def store(self, name, value):
        kinds = {"f64": float, "f32": to_f32, "bool": bool}
        self.variables[name] = kinds.get(TYPES[name], lambda x: wrap(x, TYPES[name]))(value)

    def block(self, nodes):
        for node in nodes:
            if jump := (yield from self.statement(node)):
                return jump
        return None

    def statement(self, node):
        match node:
            case ast.Assign([target], value):
                self.store(target.id, self.value(value))
            case ast.AugAssign(target, sign, value):
                self.store(target.id, self.arithmetic(sign, self.value(target), self.value(value)))
            case ast.If(test, body, orelse):
                return (yield from self.block(body if self.value(test) else orelse))
            case ast.While():
                return (yield from self.loop(node))
            case ast.Expr(ast.Call(ast.Name("wait"), [steps])):
                for _ in range(self.value(steps)):
                    yield "running", node.lineno
            case ast.Expr(ast.Call(_, [x, y])):
                while (answer := self.hear(self.value(x), wrap(self.value(y), "u8")) % 16) < 5:
                    yield "running" if answer else "stuck", node.lineno
            case ast.Break() | ast.Continue() | ast.Return():
                return type(node)
        return None

    def loop(self, node):
        while self.value(node.test):
            if self.rounds >= BUDGET and "# short" not in self.lines[node.lineno - 1]:
                yield "stuck", node.lineno
            self.rounds += 1
            jump = yield from self.block(node.body)
            if jump in (ast.Break, ast.Return):
                return jump if jump is ast.Return else None
        return None


def alike(x, y):
    return (float(x), float(y)) if isinstance(x, float) or isinstance(y, float) else (x, y)


DRIVER = """
#include <cstdio>

struct Actor {
  std::uint64_t calls = 0;
  const std::int32_t* a = nullptr;  // the routine's own, which must never be stale
  std::uint64_t hear(std::int64_t number) {
    calls = calls * 6364136223846793005U + static_cast<std::uint64_t>(number) + 1;
    return calls >> 40;
  }
  bool ask(std::int64_t x) {
    hear(x);
    return hear(*a) % 2 == 0;
  }
  kiln::Status act(std::int64_t x, std::uint8_t y) {
    hear(x);
    const auto answer = hear(y) % 16;
    return answer >= 5 ? kiln::Status::done : answer ? kiln::Status::running : kiln::Status::stuck;
  }
};

template <class Routine>
void trace(std::initializer_list<float> speeds) {
  Actor actor;
  Routine last;
  for (const float speed : speeds) {
    Routine it = last;  // a copy carries on as the original would
    actor.a = &it.a;
    const auto status = speed == 1 ? it.step(actor) : it.step(actor, speed);
    const char* names[] = {"running", "done", "stuck"};
    std::printf("%s %u %llu %d %d %lld %d %d %d %d %a %a %d\\n", names[static_cast<int>(status)],
                it.current_line(), static_cast<unsigned long long>(actor.calls), it.a, it.b,
                static_cast<long long>(it.c), it.d, it.i, it.j, it.k, it.r, double{it.s}, it.t);
    last = it;
  }
}
"""
# A loop that works on copies of its variables, which the actor and `return` must both see.
ON_COPIES = """i = 0
while i < 9:  # short
  a += 3
  if ask(i): d += 1
  a += 1
  if i == 7: return
  i += 1"""
RUNAWAY = "while a < 60000:\n  a += 1\n  j = 0\n  while j < 2:  # short\n    j += 1\nact(a, j)"


def comparable(status, *numbers):
    return (status, *("nan" if math.isnan(each) else each for each in numbers))


def parse_row(row):
    status, *words = row.split()
    numbers = (int(x) if x.lstrip("-").isdigit() else float.fromhex(x) for x in words)
    return comparable(status, *numbers)


def test_compiled_scripts_agree_with_the_interpreter(load, build, tmp_path):
    scripts = {f"R{seed}": Author(seed).block(3) for seed in range(FIRST, LAST)}
    scripts |= {"Runaway": RUNAWAY, "OnCopies": ON_COPIES}
    speeds = {name: random.Random(name).choices(SPEEDS, k=CALLS) for name in scripts}
    text, includes, calls = "routines:\n", "", ""
    for name, script in scripts.items():
        text += f"  {name}:\n    vars: {TYPES}\n    conditions: {{ask: {{x: i64}}}}\n"
        text += "    commands: {act: {x: i64, y: u8}}\n"
        text += f"    body: |\n{textwrap.indent(script, ' ' * 6)}\n"
        includes += f"#include <demo/routine/{name}.hpp>\n"
        floats = ", ".join(f"{float(Fraction(speed))}f" for speed in speeds[name])
        calls += f"trace<demo::routine::{name}>({{{floats}}});\n"
    traps = ["-fsanitize=undefined,float-cast-overflow", "-fsanitize-undefined-trap-on-error"]
    source = f"{includes}{DRIVER}int main() {{\n{calls}}}\n"
    build(load(text), source, "-ffp-contract=off", *traps, run=True)
    output = subprocess.run([tmp_path / "program"], capture_output=True, text=True, check=True)

    rows, seen = iter(output.stdout.splitlines()), set()
    for name, script in scripts.items():
        model = Interpreter(script)
        for number, speed in enumerate(speeds[name]):
            status = model.step(Fraction(speed))
            expected = comparable(status, model.line, model.calls, *model.variables.values())
            assert parse_row(next(rows)) == expected, f"{name}, call {number}:\n{script}"
            seen.add(status)
    assert seen == {"running", "done", "stuck"}
