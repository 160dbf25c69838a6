"""Builds the site: the page's own files, and everything that is generated for them."""

import base64
import hashlib
import json
import re
from pathlib import Path

from minesweeper.site.bundle import STATIC, scripts
from minesweeper.site.compiler import BRYTHON_VERSION, runtime
from minesweeper.site.icon import icon_png
from minesweeper.site.modules import PACKAGE

CHECKOUT = PACKAGE.parents[1]
PAGE_FILES = ("index.html", "styles.css")
# The version is in the address, which lets browsers keep the file for good. index.html repeats it.
RUNTIME = f"brython-{BRYTHON_VERSION}/brython.js"
_PACKAGED_PAGE = PACKAGE / "site" / "page"  # Only a wheel has it.


def build_site(folder: Path) -> None:
    """The whole site, ready for any static host."""
    source = _PACKAGED_PAGE if _PACKAGED_PAGE.is_dir() else CHECKOUT
    files = {name: (source / name).read_bytes() for name in PAGE_FILES} | _generated()
    # With its stamp in its address, browsers can keep this script for good, like the runtime.
    stamp = hashlib.sha256(files["build/start.js"]).hexdigest()[:16].encode()
    files["index.html"] = re.sub(
        rb'build/start\.js[^"]*"', b'build/start.js?%s"' % stamp, files["index.html"]
    )
    _write(folder, files, ())


def build_checkout() -> None:
    """Only what is generated, beside the page's own files, which stay open to editing."""
    _write(CHECKOUT, _generated(), PAGE_FILES)


def _generated() -> dict[str, bytes]:
    files = {RUNTIME: runtime()} | {name: code.encode() for name, code in scripts().items()}
    for name in ("boot.js", "manifest.json", "credits.txt"):
        files[name] = (STATIC / name).read_bytes()
    for side in (192, 512):
        files[f"icon-{side}.png"] = icon_png(side)
    return {f"build/{name}": data for name, data in files.items()}


def _write(folder: Path, files: dict[str, bytes], unhashed: tuple[str, ...]) -> None:
    hashes = dict.fromkeys(unhashed, "") | {path: _integrity(data) for path, data in files.items()}
    last = {
        # A service worker can only serve its own folder, so this one cannot go under build/.
        "service-worker.js": (STATIC / "service-worker.js").read_bytes(),
        "build/release.json": json.dumps({"files": hashes}, indent=1).encode(),
    }
    for name, data in (files | last).items():
        path = folder / name
        if not path.is_file() or path.read_bytes() != data:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
