"""Packs the compiled modules into two scripts: all that the first move needs, and the rest."""

from minesweeper.site.compiler import Compiler
from minesweeper.site.modules import PACKAGE, Module, page_modules
from minesweeper.site.slimming import without_comments

STATIC = PACKAGE / "web" / "runtime" / "static"
STAMP_GOES_HERE = "@stamp@"  # boot.js has it too.
_ENTRY = "minesweeper.web.start"
_MAIN = Module("__main__", "__main__", f"from {_ENTRY} import start\nstart()\n", (), ())


def split_modules() -> tuple[list[Module], list[Module]]:
    """Those of each script. The rest is what the entry imports inside its functions."""
    modules = page_modules()
    first = _with_all_they_need([_ENTRY], modules)
    everything = _with_all_they_need([_ENTRY, *modules[_ENTRY].late_imports], modules)
    return first, [module for module in everything if module not in first]


def scripts() -> dict[str, str]:
    first, rest = split_modules()
    compiler = Compiler()
    start, tools = _table([*first, _MAIN], compiler), _table(rest, compiler)
    launch, shortcuts = _static("launch.js", "bytes.js", "timers.js"), _static("shortcuts.js")
    return {
        "start.js": f'{launch}minesweeper.start("{STAMP_GOES_HERE}", {start});\n',
        "tools.js": f'{shortcuts}minesweeper.tools["{STAMP_GOES_HERE}"] = {tools};\n',
    }


def _static(*names: str) -> str:
    return without_comments("".join((STATIC / name).read_text(encoding="utf-8") for name in names))


def _with_all_they_need(names: list[str], modules: dict[str, Module]) -> list[Module]:
    """Each after whatever it imports. A package that holds only its docstring is left out."""
    ordered: dict[str, Module] = {}

    def add(name: str) -> None:
        if name in modules and name not in ordered and modules[name].source.strip():
            module = modules[name]
            late = () if name == _ENTRY else module.late_imports
            for needed in (*module.imports, *late):
                add(needed)
            ordered[name] = module

    for name in names:
        add(name)
    return list(ordered.values())


def _table(modules: list[Module], compiler: Compiler) -> str:
    """A JavaScript object with a function that runs each module."""
    rows = []
    for module in modules:
        code = compiler.compile(module.source, module.name, module.filename)
        rows.append(f'"{module.name}": function () {{\n{code}\n}},\n')
    return f"{{\n{''.join(rows)}}}"
