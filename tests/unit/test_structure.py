import ast
import re

import pytest

from minesweeper.site.modules import PACKAGE, imported_by, page_modules
from tests.support import chromium
from tests.support.shared import ROOT

MAY_IMPORT = {
    "base": set(),
    "rules": set(),
    "solver": {"rules"},
    "formats": {"rules"},
    "text": {"rules", "solver", "formats"},
    "session": {"text", "rules", "solver", "formats"},
    "web": {"text", "rules", "solver", "formats", "session"},
    "site": {"text"},
    "cli": {"text", "rules", "solver", "formats", "session", "site"},
}
STAND_INS = {"json", "codecs", "dataclasses", "typing"}


def imports(tree):
    return imported_by(list(ast.walk(tree)))


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_point_one_way(layer):
    for path in (PACKAGE / layer).rglob("*.py"):
        names = imports(ast.parse(path.read_text(encoding="utf-8")))
        layers = {name.split(".")[1] for name in names if name.startswith("minesweeper.")}
        assert layers <= MAY_IMPORT[layer] | {layer, "base"}, path
        assert layer == "web" or not {"browser", "javascript"} & set(names), path


def test_the_browser_needs_no_standard_library():
    for path in page_modules().values():
        outside = {name.split(".")[0] for name in path.imports + path.late_imports}
        assert outside <= {"minesweeper", "browser", "javascript"} | STAND_INS, path


def test_every_command_names_a_method():
    modules = {name: PACKAGE.parent / module.filename for name, module in page_modules().items()}
    sources = [
        path.read_text(encoding="utf-8") for path in (ROOT / "index.html", *modules.values())
    ]
    commands = re.findall(
        r'(?:data-command=|\.run\(|_pick\("\w+", )"(\w+)\.(\w+)"', " ".join(sources)
    )
    assert len(commands) > 30
    for name, method in commands:
        path = modules.get(f"minesweeper.web.features.{name}") or modules[f"minesweeper.web.{name}"]
        assert f"    def {method}(self" in path.read_text(encoding="utf-8"), f"{name}.{method}"


def test_with_no_browser_the_tests_fail_and_say_what_to_install(monkeypatch):
    tried = []
    monkeypatch.setattr(chromium, "find", lambda _: None)
    monkeypatch.setattr(chromium, "download", lambda: tried.append("download"))
    monkeypatch.setattr(chromium, "install_with_apt", lambda: tried.append("apt"))
    with pytest.raises(SystemExit, match="apt-get install chromium"):
        chromium.ensure(None)
    assert tried == ["download", "apt"]
