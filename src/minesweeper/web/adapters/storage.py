"""The browser's storage, which may throw or return null, in Python's terms."""

from browser import Storage, window

_PREFIX = "minesweeper:"


class WebStorage:
    """Local or session storage. Where that is blocked, it is empty and takes nothing."""

    def __init__(self, this_tab_only: bool = False) -> None:
        self._area: Storage | None
        try:
            self._area = window.sessionStorage if this_tab_only else window.localStorage
            self._area.getItem(_PREFIX)
        except Exception:  # The browser's errors have no Python classes of their own.
            self._area = None

    def get(self, key: str) -> str | None:
        value = None if self._area is None else self._area.getItem(_PREFIX + key)
        return value if isinstance(value, str) else None

    def set(self, key: str, text: str) -> bool:
        if self._area is None:
            return False
        try:
            self._area.setItem(_PREFIX + key, text)
        except Exception:
            return False
        return True

    def remove(self, key: str) -> None:
        if self._area is not None:
            self._area.removeItem(_PREFIX + key)

    def names(self) -> list[str]:
        keys = [] if self._area is None else window.Object.keys(self._area)
        return [key[len(_PREFIX) :] for key in keys if key.startswith(_PREFIX)]
