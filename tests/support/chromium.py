"""Finds a Chromium for the tests. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
LEAN = "chromium-headless-shell"
MACOS_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
# Each new window would load pages of the browser's own, which is a third of a short test's time.
# This takes the place of Playwright's list, so the last line repeats what matters of that.
_WITHOUT = (
    "--disable-features=PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess,"
    "AimEnabled,LensOverlay,MediaRouter,OptimizationHints,Translate,HttpsUpgrades,PaintHolding,"
    "DestroyProfileOnBrowserClose,ThirdPartyStoragePartitioning,"
    "AvoidUnnecessaryBeforeUnloadCheckSync"
)
ADVICE = (
    "No Chromium or Chrome was found, and none could be installed. Install one "
    "(Debian: sudo apt-get install chromium), or set CHROMIUM to its path."
)


def find(playwright):
    candidates = [os.environ.get("CHROMIUM"), *map(shutil.which, NAMES), MACOS_CHROME]
    candidates.append(playwright.chromium.executable_path)
    return next((path for path in candidates if path and Path(path).is_file()), None)


def launch(playwright, *flags, lean=False):
    """The `lean` one has no windows of its own, and takes a quarter less time."""
    may_be_lean = lean and "CHROMIUM" not in os.environ
    path = (may_be_lean and shutil.which(LEAN)) or find(playwright)
    if path is None:
        raise RuntimeError(ADVICE)
    return playwright.chromium.launch(executable_path=path, args=[_WITHOUT, *flags])


def launch_with_profile(playwright, folder, **options):
    """Gives the context of a browser that keeps its storage on the disk."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=find(playwright), args=[_WITHOUT], **options
    )


def succeeds(*command):
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=environment, check=False).returncode == 0


def download():
    print("No Chromium or Chrome is installed. Letting Playwright download one.", flush=True)
    return succeeds(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")


def install_with_apt():
    if not shutil.which("apt-get"):
        return False
    as_root = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if as_root and not (shutil.which("sudo") and succeeds(*as_root, "true")):
        return False
    print("The download failed. Installing Debian's chromium with apt.", flush=True)
    apt = [*as_root, "apt-get", "-qq"]
    return succeeds(*apt, "update") and succeeds(*apt, "install", "-y", "chromium", LEAN)


def ensure(playwright):
    if not (find(playwright) or download() or install_with_apt()) or not find(playwright):
        sys.exit(ADVICE)


if __name__ == "__main__":
    with sync_playwright() as driver:
        ensure(driver)
