"""A JavaScript engine outside any browser. It is V8, from the package mini-racer."""

import json
import weakref
from typing import Any

from py_mini_racer import MiniRacer

# The little of a browser that Brython touches as it loads.
_BROWSER = """
var window = globalThis, self = globalThis, navigator = {language: "en"};
var console = {log() {}}, performance = {now: () => 0};
var addEventListener = () => {}, setTimeout = () => {};
var URL = class { pathname = "/" };
"""


class Engine:
    """An engine that is fit for Brython, and has run the scripts that it was made with."""

    def __init__(self, *scripts: str) -> None:
        self._v8 = MiniRacer()
        weakref.finalize(self, self._v8.close)  # Left open, it keeps Python from exiting.
        for script in (_BROWSER, *scripts):
            self._v8.eval(f"{script};0")

    def call(self, function: str, *arguments: object) -> Any:
        """Call the function with this source. Its arguments and its result pass as JSON."""
        call = f"JSON.stringify(({function})(...{json.dumps(arguments)}))"
        return json.loads(str(self._v8.eval(call)))
