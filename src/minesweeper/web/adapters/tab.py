"""The browser's tab: its address, and whether anyone is looking."""

from collections.abc import Callable

from browser import document, window

from minesweeper.app.game.router import Router
from minesweeper.app.game.tab_sync import TabSync


class BrowserTab:
    def __init__(self) -> None:
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")

    def report_to(self, router: Router, sync: TabSync) -> None:
        window.addEventListener("hashchange", lambda _: router.address_changed())
        window.addEventListener("storage", lambda _: sync.storage_changed())
        document.addEventListener("visibilitychange", lambda _: sync.attention_changed())
        window.addEventListener("focus", lambda _: sync.attention_changed())

    def call_when_left(self, action: Callable[[], None]) -> None:
        """Call `action` when the page is hidden or closed, after which its timers may never run."""
        document.addEventListener("visibilitychange", lambda _: action())
        window.addEventListener("pagehide", lambda _: action())

    def hidden(self) -> bool:
        return document.hidden

    def prefers_no_motion(self) -> bool:
        return self._reduced_motion.matches

    def address(self) -> str:
        text = window.location.hash[1:]
        try:
            return window.decodeURIComponent(text)
        except Exception:  # The browser's errors have no Python classes of their own.
            return text

    def came_back(self) -> bool:
        return _was_loaded_by("back_forward")

    def was_navigated_to(self) -> bool:
        return _was_loaded_by("navigate") or self.came_back()

    def show_address(self, address: str) -> None:
        if address != self.address():
            window.history.replaceState("", "", self.link_to(address))

    def reload(self) -> None:
        window.location.reload()

    def link_to(self, address: str) -> str:
        page = window.location.href.partition("#")[0]
        return f"{page}#{address}" if address else page


def _was_loaded_by(way: str) -> bool:
    return way in [visit.type for visit in window.performance.getEntriesByType("navigation")]
