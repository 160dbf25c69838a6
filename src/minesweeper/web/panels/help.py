"""The Help dialog, which lists the key that each button names."""

from minesweeper.web.dom import add, by_id, find_all, open_dialog


def open_help() -> None:
    keys = by_id("help-keys")
    keys.textContent = ""
    for button in find_all("[aria-keyshortcuts]"):
        row = add(keys, "div")
        key = button.getAttribute("aria-keyshortcuts").split()[0]
        add(add(row, "dt"), "kbd", key.replace("Control", "Ctrl").replace("Plus", "+"))
        named = button.hasAttribute("aria-label")
        add(row, "dd", button.getAttribute("aria-label") if named else button.textContent)
    open_dialog("help-dialog")
