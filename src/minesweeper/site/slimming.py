"""Drops from Brython's compiled code what the page never uses. Lines still show in tracebacks."""

import re

# Brython numbers the names that it makes up from `Math.random() * 10**6` on.
RANDOM = 7654321
_MADE_UP = rf"{RANDOM}\d{{6}}"

_SCOPE = re.compile(r"\blocals_minesweeper\w*")
_UNUSED_LINES = (
    "frame.positions = ",  # The columns of expressions.
    "$B.js_this = this",  # For `javascript.this()`.
    "locals.__doc__ = _b_.None",
    "locals.__static_attributes__ = ",
    "locals.__firstlineno__ = ",
)
_FOR_SUPER = "locals.ob_type =  locals.__class__ = $B.get_method_class("
_NEW_LINE = r"\$B\.set_lineno\(frame, (\d+)(?:, '\w+')?\)"  # A call, for the sake of debuggers.
# What Brython says of a function with only plain parameters. `describe` in launch.js says the same.
_PLAIN_FUNCTION = re.compile(
    r"""(?m)^(\w+)\.\$function_infos = \['[\w.]+', ('[\w<>]+'), '[^']+', __file__, """
    r"""_b_\.None, _b_\.None, _b_\.None, (\[[\w',]*\]), null, null, ?\n"""
    r"""\d+, \d+, (\d+), \[[\w', ]*\], 0, 0, \[[\w',]*\], false, \[\], frame\]\n"""
    r"""\$B\.set_func_attrs\(.*\n.*\.ob_type = \$B\.function\n.*\.__annotate__ = _b_\.None$"""
)
# How a function begins its frame. `enter` in launch.js does the same.
_ENTERING = re.compile(
    r"""var frame = \["\w+", locals, "[\w.]+", (\w+), (\w+)\]\n"""
    r"""\$B\.enter_frame\(frame, __file__, 1\)"""
)


def with_leaner_compiler(brython: str) -> str:
    """It gives every expression the same number, which compresses well.

    And it leaves `yield from` to launch.js, where the end of a task raises no exception.
    """
    delegating = "return `yield* minesweeper.delegate(${value})`\n"
    brython = brython.replace("var res=`yield* (function* f(){", f"{delegating}var res=`")
    return brython.replace("var inum=1+2*(up_scope.positions.length-1)", "var inum=1")


def slim(code: str) -> str:
    unused = _UNUSED_LINES if "_b_.super" in code else (*_UNUSED_LINES, _FOR_SUPER)
    lines = (line.lstrip(" ") for line in code.split("\n"))
    code = "\n".join(line for line in lines if line and not line.startswith(unused))
    code = _PLAIN_FUNCTION.sub(r"minesweeper.describe(\1, \2, \3, \4, frame)", code)
    code = re.sub(rf"(?m)^{_NEW_LINE}", r"frame.$lineno=\1", code)
    code = re.sub(_NEW_LINE, r"(frame.$lineno=\1)", code)
    # The line of a `def` never shows: its first statement sets its own.
    code = re.sub(r"frame\.\$lineno=\d+\n(?=function )", "", code)
    code = re.sub(r"(?<=enter_frame\(frame, __file__, )\d+", "1", code)
    code = _ENTERING.sub(r"var frame = minesweeper.enter(\2, locals, \1)", code)
    # One letter beyond ASCII makes a browser keep the whole script in two bytes a letter.
    code = re.sub(r"[^\0-\x7f]", lambda letter: f"\\u{{{ord(letter[0]):x}}}", code)
    return _with_made_up_names_counted(_with_scopes_renamed(code))


def without_comments(script: str) -> str:
    """For our own scripts, which have no `// ` inside a string."""
    return re.sub(r"(?m)(^ *| )//( .*)?$", "", script)


def _with_scopes_renamed(code: str) -> str:
    """Each is declared in a function of its own, so a name is free again after its last use."""
    last_use = {found[0]: found.start() for found in _SCOPE.finditer(code)}
    holders: list[str] = []  # For each short name, the scope that has it now.

    def rename(found: re.Match[str]) -> str:
        if found[0] not in holders:
            ended = [scope for scope in holders if last_use[scope] < found.start()]
            at = holders.index(ended[0]) if ended else len(holders)
            holders[at : at + 1] = [found[0]]
        return f"${holders.index(found[0])}"

    return _SCOPE.sub(rename, code)


def _with_made_up_names_counted(code: str) -> str:
    """Each becomes its stem and a count. Small counts repeat, and so compress well."""
    stems: dict[str, dict[str, int]] = {}

    def rename(found: re.Match[str]) -> str:
        stem = re.sub(_MADE_UP, "", found[0])
        counts = stems.setdefault(stem, {})
        return f"{stem}_0{counts.setdefault(found[0], len(counts))}"

    return re.sub(rf"\b\w*{_MADE_UP}\w*", rename, code)
