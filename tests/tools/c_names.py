"""Regenerate resources/c_names.txt by asking the compilers: python -m tests.tools.c_names"""

import re
import subprocess
import textwrap
from pathlib import Path

FILE = Path(__file__).parents[2] / "resources" / "c_names.txt"
_HEAD = """\
Written by tests/tools/c_names.py. The first block holds the keywords and macros of C, C++ and their
usual headers. The second holds what else those headers declare, and the compilers' built-ins."""
# Those of C23 and C++20 are listed, since an installed compiler may not know them yet.
_KEYWORDS = """
alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t
char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr
constinit continue decltype default delete do double dynamic_cast else enum explicit export extern
false float for friend goto if inline int long main mutable namespace new noexcept not not_eq nullptr
operator or or_eq private protected public register reinterpret_cast requires restrict return short
signed sizeof static static_assert static_cast struct switch template this thread_local throw true
try typedef typeid typename typeof typeof_unqual union unsigned using virtual void volatile wchar_t
while xor xor_eq
"""
_USUAL = "assert ctype errno float limits math stdbool stddef stdint stdio stdlib string time"
COMPILERS = [
    ("gcc -xc -std=gnu2x -D_GNU_SOURCE", _USUAL),
    ("gcc -xc -std=c2x", "fenv locale setjmp signal wchar wctype"),
    ("g++ -xc++ -std=gnu++17", "float math"),
    ("avr-gcc -xc -std=gnu99 -mmcu=atmega328p", "float math stdint stdlib"),
]
_NAME = r"\b[A-Za-z]\w{0,62}\b"


def run(compiler, options, source):
    command = [*compiler.split(), *options.split(), "-"]
    return subprocess.run(command, input=source, capture_output=True, text=True, check=False)


def includes(headers):
    return "".join(f"#include <{name}.h>\n" for name in headers.split())


def built_ins(compiler):
    program = Path(run(compiler, "-print-prog-name=cc1", "").stdout.strip())
    return {name.decode() for name in re.findall(rb"__builtin_([a-z]\w*)", program.read_bytes())}


def clashes(compiler, headers, names, kind):
    """Those of the names that draw a warning or an error as a function of one `kind` of number."""
    names = sorted(names)
    functions = "".join(f"{kind} {name}({kind} v) {{ return v; }}\n" for name in names)
    source = f'{includes(headers)}#line 1 "names"\n{functions}'
    said = run(compiler, "-fsyntax-only -fno-diagnostics-show-caret -Wall -Wextra", source).stderr
    return {names[int(n) - 1] for n in re.findall(r"(?m)^names:(\d+):\d+: (?:warning|error)", said)}


def main():
    reserved, taken = set(_KEYWORDS.split()), set()
    for compiler, headers in COMPILERS:
        macros = run(compiler, "-E -dM", includes(headers)).stdout
        # A macro with arguments does not disturb a variable.
        for name, bracket in re.findall(rf"#define ({_NAME})(\(?)", macros):
            (taken if bracket else reserved).add(name)
        words = set(re.findall(_NAME, run(compiler, "-E -P", includes(headers)).stdout))
        words = (words | built_ins(compiler)) - reserved - taken
        # A definition that matches a declaration replaces it in silence, but none matches both.
        for kind in ("float", "double"):
            taken |= clashes(compiler, headers, words, kind)
    blocks = [textwrap.fill(" ".join(sorted(each)), 100) for each in (reserved, taken - reserved)]
    FILE.write_text("\n\n".join([_HEAD, *blocks]) + "\n", "ascii")


if __name__ == "__main__":
    main()
