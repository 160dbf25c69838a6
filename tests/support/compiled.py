"""Runs the programs in `programs/` under CPython, and as the build compiles them for the page."""

import codecs
import functools
import json
from pathlib import Path

from minesweeper.site import bundle, compiler, modules
from minesweeper.site.engine import Engine

PROGRAMS = Path(__file__).parent / "programs"

# The same under CPython and in the page: a call's result, or its error, as text.
_CALLER = """
def call(function, arguments):
    try:
        return repr(function(*arguments))
    except Exception as error:
        return f"raised {type(error).__name__}: {error}"
"""
# An argument is a text, a number, or the numbers of some bytes.
CALL = """([program, name, given]) => {
    const $B = __BRYTHON__;
    const find = (module, name) => $B.$getattr(minesweeper.load(`minesweeper.${module}`), name);
    const values = given.map(value =>
        Array.isArray(value) ? minesweeper.bytesOf(value) : $B.jsobj2pyobj(value));
    return JSON.stringify(find("caller", "call")(find(program, name), $B.$list(values)));
}"""
# What the launcher and the stand-ins use of a browser. The browser tests have the real things.
_BROWSER = """
var isOneRelease = () => true;
__BRYTHON__.brython = () => {}; // It looks for scripts in the document.
var Event = class {};
var MessageChannel = class { port1 = {} };
// The engine cannot call Python. So it lists what it cannot decode yet, for `InEngine.call`.
var decoded = {}, undecoded = [];
var TextDecoder = class {
    constructor(encoding, {fatal}) { this.how = [encoding, fatal ? "strict" : "replace"] }
    decode(data) {
        const request = JSON.stringify([[...data], ...this.how]);
        if (!(request in decoded)) undecoded.push(request);
        const text = decoded[request] ?? null;
        if (text === null) throw new TypeError("The encoded data was not valid.");
        return text;
    }
};
"""


def source_of(program):
    return (PROGRAMS / f"{program}.py").read_text(encoding="utf-8")


def under_cpython(source, name, *arguments):
    return _run(_CALLER)["call"](_run(source)[name], arguments)


@functools.cache
def _run(source):
    names = {"__name__": __name__}
    exec(compile(source, "program.py", "exec"), names)
    return names


def compile_program(program, source):
    """Return a JavaScript object with the program and all that it imports."""
    sources = {"caller": _CALLER, program: source}
    own = [modules.parse_module(text, f"minesweeper/{name}.py") for name, text in sources.items()]
    available = page_modules() | {module.name: module for module in own}
    needed = bundle.with_dependencies([module.name for module in own], available)
    bundle.check_modules(needed, available)
    return bundle.compile_all(needed, compiler.Compiler())


page_modules = functools.cache(modules.page_modules)


def as_json(arguments):
    return [list(value) if isinstance(value, bytes) else value for value in arguments]


class InEngine:
    """A compiled program, started by the page's own launcher."""

    def __init__(self, program, source, launcher=None):
        self._program = program
        brython = compiler.brython_script().decode()
        table = compile_program(program, source)
        start = f'minesweeper.start("", {{...{table}, __main__() {{}}}})'
        self._engine = Engine(brython, _BROWSER, launcher or bundle.launcher(), start)

    def call(self, name, *arguments):
        """Call a function, and call it again until all that it decodes has been supplied."""
        while True:
            answer = self._engine.call(CALL, [self._program, name, as_json(arguments)])
            requests = self._engine.call("() => undecoded.splice(0)")
            if not requests:
                return json.loads(answer)
            texts = {request: _decode(*json.loads(request)) for request in requests}
            self._engine.call("texts => Object.assign(decoded, texts)", texts)


def _decode(data, encoding, errors):
    try:
        return codecs.decode(bytes(data), encoding, errors)
    except ValueError:
        return None
