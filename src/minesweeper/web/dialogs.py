"""Only one dialog is ever open."""

from __future__ import annotations

from minesweeper.web.dom import by_id, find_all


def close_dialogs() -> None:
    for dialog in find_all("dialog[open]"):
        dialog.close()


def open_dialog(name: str) -> None:
    close_dialogs()
    by_id(name).showModal()
