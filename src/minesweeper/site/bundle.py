"""Packs the compiled modules into two scripts: all that the first move needs, and the rest."""

import hashlib
import json

from minesweeper.site.compiler import Compiler
from minesweeper.site.modules import PACKAGE, Module, page_modules

STATIC = PACKAGE / "web" / "static"
_ENTRY = "minesweeper.web.main"
_MAIN = f"from {_ENTRY} import start\nstart()\n"


def split_modules() -> tuple[list[Module], list[Module]]:
    """Those of each script. The rest is what the entry imports inside its functions."""
    modules = page_modules()
    first = _with_all_they_need([_ENTRY], modules)
    everything = _with_all_they_need([_ENTRY, *modules[_ENTRY].late_imports], modules)
    return first, [module for module in everything if module not in first]


def scripts() -> dict[str, str]:
    first, rest = split_modules()
    compiler = Compiler()
    start, tools = _definitions(first, compiler), _definitions(rest, compiler)
    stamp = hashlib.sha256(tools.encode()).hexdigest()[:16]
    # What the first script imports late is imported with the tools too, ahead of need.
    names = " ".join(module.name for module in first + rest)
    launch = (STATIC / "launch.js").read_text(encoding="utf-8")
    main = _function(compiler.compile(_MAIN, "__main__", "__main__"))
    return {
        "start.js": f'{launch}{start}minesweeper.start("{stamp}", {main});\n',
        "tools.js": f'minesweeper.tools["{stamp}"] = () => {{\n{tools}return "{names}";\n}};\n',
    }


def _with_all_they_need(names: list[str], modules: dict[str, Module]) -> list[Module]:
    """Each after its package and whatever it imports."""
    ordered: dict[str, Module] = {}

    def add(name: str) -> None:
        if name in modules and name not in ordered:
            module = modules[name]
            late = () if name == _ENTRY else module.late_imports
            for needed in (name.rpartition(".")[0], *module.imports, *late):
                add(needed)
            ordered[name] = module

    for name in names:
        add(name)
    return list(ordered.values())


def _definitions(modules: list[Module], compiler: Compiler) -> str:
    lines = []
    for module in modules:
        run = _function(compiler.compile(module.source, module.name, module.filename))
        lines.append(
            f'minesweeper.define("{module.name}", {json.dumps(module.is_package)}, {run});\n'
        )
    return "".join(lines)


def _function(code: str) -> str:
    return f"function () {{\n{code}\n}}"
