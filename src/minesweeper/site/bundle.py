"""Packs the compiled modules into the script that the page loads."""

import json

from minesweeper.site.compiler import Compiler
from minesweeper.site.modules import PACKAGE, page_modules

STATIC = PACKAGE / "web" / "static"
_MAIN = "from minesweeper.web.page import start\nstart()\n"


def bundle() -> str:
    modules, compiler = page_modules(), Compiler()
    lines = [(STATIC / "launch.js").read_text(encoding="utf-8")]
    for name, module in sorted(modules.items()):
        code = compiler.compile(module.source, name, module.filename)
        needs = json.dumps([needed for needed in module.imports if needed in modules])
        package = json.dumps(module.is_package)
        lines.append(
            f'minesweeper.define("{name}", {package}, {needs}, function () {{\n{code}\n}});'
        )
    main = compiler.compile(_MAIN, "__main__", "__main__")
    return "\n".join([*lines, f"minesweeper.start(function () {{\n{main}\n}});\n"])
