"""The Help dialog, which lists the keys that the buttons name."""

from browser import window

from minesweeper.text.lessons import go_on
from minesweeper.web.dom import add, by_id, find_all, open_dialog


def open_help() -> None:
    ways = by_id("help-ways")
    if window.matchMedia("(pointer: coarse)").matches:
        ways.insertBefore(by_id("help-touch"), ways.firstElementChild)
    keys = by_id("help-keys")
    keys.textContent = ""
    for button in find_all("[aria-keyshortcuts]"):
        row = add(keys, "div")
        term = add(row, "dt")
        for key in button.getAttribute("aria-keyshortcuts").split():
            add(term, "kbd", key.replace("Control", "Ctrl").replace("Plus", "+"))
        named = button.hasAttribute("aria-label")
        label = button.getAttribute("aria-label") if named else button.textContent
        add(row, "dd", go_on() if button.id == "prompt-main" else label)
    open_dialog("help-dialog")
