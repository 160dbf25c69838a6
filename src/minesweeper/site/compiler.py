"""Runs Brython's own compiler in QuickJS, and keeps what it gives for each module."""

import contextlib
import functools
import hashlib
import json
import os
import time
from importlib import metadata, resources
from pathlib import Path

import platformdirs
import quickjs

from minesweeper.site import slimming

BRYTHON_VERSION = metadata.version("brython")
_KEPT_SECONDS = 30 * 24 * 3600  # Since a compiled module was last used.
_STACK_BYTES = 4 << 20

# The little of a browser that Brython touches as it loads.
_BROWSER = """
var window = globalThis, self = globalThis, navigator = {language: "en"};
var console = {log() {}}, performance = {now: () => 0};
var addEventListener = () => {}, setTimeout = () => {};
var URL = class { pathname = "/" };
var Intl = {DateTimeFormat: class { format() { return "" } formatToParts() { return [] } }};
"""

_COMPILE = """(src, name, filename) => {
    const $B = __BRYTHON__;
    $B.$py_UUID = 1;
    $B.lambda_magic = "";
    $B.url2name[filename] = name;
    const module = $B.py2js({src, filename, imported: true}, name, name, $B.builtins_scope);
    return JSON.stringify(module.to_js()); // QuickJS cannot hand over a concatenated string.
}"""


def runtime() -> bytes:
    return (resources.files("brython") / "data" / "brython.js").read_bytes()


class Compiler:
    """The same module always gives the same code, whatever was compiled before it."""

    def __init__(self) -> None:
        self._folder = platformdirs.user_cache_path("minesweeper") / "compiled"
        own_code = Path(__file__).read_bytes() + Path(slimming.__file__).read_bytes()
        self._recipe = BRYTHON_VERSION.encode() + own_code

    def compile(self, source: str, name: str, filename: str) -> str:
        """JavaScript that runs the module. Errors in it will name `filename`."""
        key = hashlib.sha256(self._recipe + json.dumps([source, name, filename]).encode())
        path = self._folder / f"{key.hexdigest()}.js"
        with contextlib.suppress(OSError):
            code = path.read_text(encoding="utf-8")
            with contextlib.suppress(OSError):
                os.utime(path)
            return code
        code = slimming.slim(json.loads(str(self._engine(source, name, filename))))
        with contextlib.suppress(OSError):  # Without a cache it only takes longer.
            self._keep(path, code)
        return code

    @functools.cached_property
    def _engine(self) -> quickjs.Object:
        self._forget_unused()
        context = quickjs.Context()
        context.set_max_stack_size(_STACK_BYTES)
        context.eval(f"{_BROWSER}Math.random = () => {slimming.RANDOM};")
        context.eval(slimming.with_leaner_compiler(runtime().decode()) + ";0")
        engine: quickjs.Object = context.eval(_COMPILE)
        return engine

    def _keep(self, path: Path, code: str) -> None:
        """Under another name first, so that a build beside this one never reads half of it."""
        self._folder.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_text(code, encoding="utf-8")
        draft.replace(path)

    def _forget_unused(self) -> None:
        with contextlib.suppress(OSError):
            for path in self._folder.iterdir():
                if path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                    path.unlink()
