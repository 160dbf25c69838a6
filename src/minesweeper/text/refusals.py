"""Why an input was refused: one sentence for each problem."""

from minesweeper.base.errors import InputError
from minesweeper.base.problems import Problem
from minesweeper.text.sentences import say

SENTENCES: dict[Problem, str] = {
    # Sizes and addresses
    "not-a-size": (
        "{text:quoted} is not a size. Write WIDTHxHEIGHT/MINES, such as 30x16/99, with sides from "
        "1 to {most} and mines from 0 to one less than the cells."
    ),
    "bad-width": "The width must be a whole number from 1 to {most}, not {given:quoted}.",
    "bad-height": "The height must be a whole number from 1 to {most}, not {given:quoted}.",
    "bad-mine-count": (
        "On {width}x{height} the number of mines must be a whole number from 0 to {most}, not "
        "{given:quoted}."
    ),
    "bad-seed": "A seed must be a whole number of 1 to {digits} digits, not {given:quoted}.",
    "bad-address-part": "In the address, {name} must be {first} or {second}, not {given:quoted}.",
    "address-too-long": "The address is over the limit of {most:thousands} characters.",
    # Any file
    "too-large": "It is over the limit of {megabytes} MB.",
    "empty": "It is empty.",
    "unreadable": "The browser could not read it.",
    "too-large-for-a-board": "It is over the limit of {megabytes} MB for a board or a position.",
    "too-many-moves": "It is over the limit of {most:thousands} moves.",
    "too-long-for-a-board": "It begins like a board or a position, but is too long to be one.",
    "is-a-picture": "It is a picture, which holds no game. A screenshot is read by itself.",
    "is-an-archive": "It is an archive. Unpack it, and open the files or the folder inside.",
    "several-games": "It holds {count} games. Name one after a colon, such as FILE:{first}",
    "unknown-format": (
        "Its format is unknown, or it is cut off. Saves, replays, links, game ids, boards and "
        "positions can be read."
    ),
    "unknown-extension": "{name:quoted} must end in one of {known}.",
    "no-layout-yet": "This game has no layout yet: its mines are laid at the first reveal.",
    "shape-not-writable": "{format} cannot hold a {shape} board. Save it as JSON instead.",
    "shape-not-in-id": "A game id cannot hold a {shape} board. Save it as JSON instead.",
    "shape-not-in-text": "Plain text cannot hold a {shape} board. Save it as JSON instead.",
    # Our own documents
    "not-json": "It is damaged or cut off: it is not whole JSON.",
    "too-deep": "Its JSON is nested too deeply: the limit is {most} levels.",
    "not-an-object": "It is damaged: an object is missing.",
    "bad-field": 'It is damaged: "{name}" is missing or wrong.',
    "other-document": 'It is some other JSON file: its "format" is not "{expected}".',
    "newer-version": (
        "It is version {version}, from a newer release; this one reads up to {newest}."
    ),
    "moves-after-end": "It is damaged: it has moves after the end of the game.",
    "missing-part": "It is damaged: a part is missing.",
    "is-a-backup": "It holds records or a whole history, not one game. Open it in the page.",
    # The history
    "no-database": "The history cannot be stored: the browser's storage is full or blocked.",
    "game-damaged": "It is damaged. Restoring a backup that has it will mend it.",
    "game-gone": "It is no longer in the history.",
    "not-a-game": "It holds a board or a position, not a game. Open it on its own.",
    # Layouts
    "wrong-mine-count": "It declares {declared/# mine/# mines} but holds {found}.",
    "mine-off-board": "The mine at row {row}, column {column} is off the {width}x{height} board.",
    "mine-repeated": "The mine at row {row}, column {column} is repeated.",
    "mine-past-end": "The layout has a mine off the board, past its last cell.",
    "bitmap-short": (
        "A {width}x{height} layout takes {expected} hex digits, not {found}: it is cut off."
    ),
    "bitmap-long": (
        "A {width}x{height} layout takes {expected} hex digits, not {found}: it is too long."
    ),
    "bitmap-not-hex": "The layout has {letter:quoted}, not a hex digit.",
    "too-few-rows": "The board has {found/# row/# rows}, not {expected}: it is cut off.",
    "too-many-rows": "The board has {found/# row/# rows}, not {expected}: there are too many.",
    "bad-cell": "Row {row} has {letter:quoted}; a cell is one of {allowed}",
    "bad-row-length": "Row {row} has {found/# cell/# cells}, not {expected}.",
    "wrong-number": "The {number} at row {row}, column {column} does not fit the mines.",
    "position-without-total": (
        "It does not say how many mines there are. Give the total with --mines, or in a text as a "
        "first line: {width}x{height}x and the number."
    ),
    "position-is-cut-off": (
        "It shows only a part of the board, so no total holds for it. The page can analyse it."
    ),
    "bad-side": "A side that is cut off must be top, right, bottom or left, not {given:quoted}.",
    "minegauler-variant": "It is a board for another game: its {name} is {given:quoted}.",
    "mbf-length": (
        "This MBF board declares {declared/# mine/# mines}, which takes {expected} bytes, but has "
        "{found}: it is cut off or its count is wrong."
    ),
    "mbf-not-hex": "This hex board has {letter:quoted}, not a hex digit.",
    "mbf-odd-digits": "This hex board is cut off: it has an odd number of digits.",
    "mbf-too-large": "MBF holds at most {most} cells a side; this board is {width}x{height}.",
    # Game ids and links
    "not-an-id": "{text:quoted} is not a game id, such as 9x9:7,5,me43b26ffcf90970417c60.",
    "several-ids": "It holds several game ids or links; give one at a time.",
    "id-only-seed": (
        "This id holds only a seed, which Tatham's own program alone can turn into a layout. Make "
        "the first click there, then copy the id under Game, Specific."
    ),
    "id-damaged": "The id is damaged: after the colon it needs X,Y,layout or u and a layout.",
    "id-start-is-mine": (
        "The id is damaged: its first cell, row {row}, column {column}, is a mine."
    ),
    "id-start-off-board": "The id's first cell, {x},{y}, is off the board.",
    "unknown-link": (
        "This link holds no board. Links from Share, Tatham's Mines, LlamaSweeper and PTTACG's "
        "calculator can be read."
    ),
    "link-damaged": (
        "This link is damaged or cut off: its {width}x{height} board takes {expected} digits after "
        '"m=", from 0 to 9 and a to v.'
    ),
    "link-without-mines": "This link holds no mines, only what to deal. Open it in the page.",
    "analysis-damaged": "The analysis link is cut off or damaged: its cells do not fill its board.",
    "bad-excerpt": (
        "The position in the link is cut off or damaged: {width}x{height} takes {cells} cells, "
        "each a digit up to 8, H or F."
    ),
    # Pictures
    "picture-too-large": "The picture is over the limit of {most} megapixels.",
    "picture-damaged": "It is a picture, but cut off or damaged.",
    "no-board": "No Minesweeper board was found in the picture.",
    "no-board-in-box": "No grid was found in that box. It takes three cells or more each way.",
    "bad-box": (
        "The box must be four numbers, left, top, right and bottom, round a part of the "
        "{width}x{height} picture."
    ),
    # Replays
    "cut-off": "This {format} file is cut off in its {part}.",
    "unknown-event": "This {format} file is damaged: it has the unknown event {code}.",
    "zero-cell-size": "It is damaged: its cells are 0 pixels wide.",
    "unsupported-mode": "Game mode {mode} changes how chords or flags work: not supported.",
    "mvf-version": "This MVF file is from an unknown version of Minesweeper Clone.",
    "evf-version": "EVF version 0.{version} is not supported, only 0.0 to 0.4.",
    "evf-event": "This EVF file has events of type {code}, which are not supported.",
    "rmv-version": "RMV version {version} is not supported, only 1 and 2.",
    "rmv-flag": "This RMV file is damaged: it has a flag off the board.",
    "rawvf-unfinished": "This RAWVF file is cut off: its events stop before the game's end.",
    "rawvf-no-board": 'This RAWVF file is cut off: it has no "Board:" line.',
    "rawvf-second-board": "This RAWVF file changes its board midway, which is not supported.",
    "rawvf-rule": "This RAWVF game uses {rule}, which is not supported.",
    "rawvf-practice": (
        "This RAWVF file is a practice set, whose boards begin partly open. That is not supported."
    ),
    "rawvf-number": 'This RAWVF file needs a whole number after "{key}:".',
    "rawvf-damaged": "This RAWVF file is damaged or cut off at {text:quoted}.",
    # The solver
    "too-hard": "This position is too hard to work out exactly.",
    "only-mines-left": "Every safe cell is open: all the hidden ones are mines.",
    "guess-needs-total": (
        "The numbers alone prove no cell safe. With the mine total, Hint can count or pick a guess."
    ),
    "guess-needs-whole-board": (
        "Nothing in this part is certainly safe. To pick a guess, Hint needs the whole board."
    ),
    "clue-cannot-hold": (
        "This position is impossible: the {number} at row {row}, column {column} cannot hold."
    ),
    "total-too-low": (
        "This position is impossible: the total is {total/# mine/# mines}, but the numbers need "
        "at least {fewest}."
    ),
    "total-too-high": (
        "This position is impossible: the total is {total/# mine/# mines}, but there is room for "
        "at most {most}."
    ),
    "total-unreachable": (
        "This position is impossible: the total is {total/# mine/# mines}, but the numbers cannot "
        "add up to that."
    ),
    "too-dense": "{size} is too dense for no-guess: the limit is {most} mines.",
    "too-dense-to-search": "{size} is too dense for no-guess: a long search found no board.",
    "too-dense-from-cell": (
        "{size} is too dense for no-guess: this search found no board. "
        "Another cell, or a new game, may do."
    ),
    "too-large-to-search": "{size} is too large for no-guess: a long search found no board.",
    "too-small": (
        "{size} is too small for no-guess: every cell touches all the others, so no number can "
        "tell them apart."
    ),
    "too-small-from-cell": (
        "{size} is too small for no-guess from that cell: an opening there leaves no room for the "
        "mines. A corner may do."
    ),
    "too-narrow": "{size} is too narrow for no-guess: the numbers cannot tell enough cells apart.",
    "too-easy": "No hard {size} board was found: with so few mines or cells, they come out easier.",
    "bad-topic": (
        "In the address, puzzle must be one-clue, two-clue, group, count, guess or a pattern such "
        "as 1-2-1, not {given:quoted}."
    ),
    "bad-drill": "In the address, drill must be search, clicks or sprint, not {given:quoted}.",
    "bad-lesson": "In the address, lesson must be a name such as 1-2-1, not {given:quoted}.",
    "bad-page": "In the address, page must be {pages/1/from 1 to #}, not {given:quoted}.",
    "bad-day": "In the address, daily must be a date such as 2027-01-31, not {given:quoted}.",
    "no-puzzle": "That position makes no puzzle: no cell is safe, and the best guess is not known.",
    # The command
    "empty-folder": "The folder holds no files.",
    "no-standard-input": "Standard input is closed.",
    "not-a-folder": "It is a file, not a folder.",
    "position-has-no-layout": "It is a position, which does not say where the mines are.",
    "board-is-no-position": "It is a board with nothing open, not a position.",
    "no-such-game": "That file holds no game called {name:quoted}.",
    "box-without-picture": "It is no picture, so --box does not apply.",
    "no-moves": "It holds a board but no moves to review.",
    "output-is-input": "It is the input too; writing it could lose what it holds.",
    "port-refused": "Cannot use port {port}: {cause}.",
    "ports-in-use": "Ports {first} to {last} are all in use. Choose another with --port.",
}

_IF_NOTHING_GIVEN: dict[Problem, str] = {
    "bad-width": "The width must be a whole number from 1 to {most}.",
    "bad-height": "The height must be a whole number from 1 to {most}.",
    "bad-mine-count": (
        "On {width}x{height} the number of mines must be a whole number from 0 to {most}."
    ),
}


def explain(error: InputError, turned: bool = False) -> str:
    """Word a refusal. `turned` says that the board which it speaks of is shown turned."""
    if turned and error.problem == "clue-cannot-hold":
        swapped = {"row": error.blanks["column"], "column": error.blanks["row"]}
        return say(SENTENCES[error.problem], **{**error.blanks, **swapped})
    if error.problem in _IF_NOTHING_GIVEN and error.blanks["given"] == "":
        return say(_IF_NOTHING_GIVEN[error.problem], **error.blanks)
    return say(SENTENCES[error.problem], **error.blanks)
