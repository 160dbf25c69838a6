"""JSON from a file: held to the limit on nesting, and parsed in slices however long it is."""

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.documents import MAX_DEPTH, Fields, parse

_CHARACTERS_PER_SLICE = 6000


def parse_in_slices(text: str) -> Task[Fields]:
    outline = yield from outline_of(text)
    fields = parse("".join(outline.frame))
    lists = []
    for parts in outline.lists:
        items = _parse_items(parts[0])
        for index in range(1, len(parts)):
            yield index / len(parts)
            items += _parse_items("0" + parts[index])[1:]  # These begin with a comma.
        lists.append(items)
    for name, value in list(fields.values.items()):
        if isinstance(value, list):
            fields.values[name] = lists[value[0]]
    return fields


class Outline:
    """The outermost object with a number in place of each list's items, which are kept in parts.

    It holds no places in the text, because Brython counts an emoji now as one and now as two.
    """

    def __init__(self) -> None:
        self.frame: list[str] = []
        self.lists: list[list[str]] = []
        self._taken = self.frame  # Or, inside such a list, the pieces of its latest part.
        self._length = 0
        self._depth = 0
        self._in_string = False

    def feed(self, block: str) -> None:
        """Take in the next block of text. Every quote in it must begin or end a string."""
        for index, piece in enumerate(block.split('"')):
            if index > 0:
                self._taken.append('"')
                self._in_string = not self._in_string
            self._length += len(piece)
            if self._in_string or piece in (":", ","):
                self._taken.append(piece)
            else:
                self._follow_brackets(piece)

    def _follow_brackets(self, piece: str) -> None:
        for letter in piece:
            if letter == "[" or letter == "{":
                self._open(letter)
            elif letter == "]" or letter == "}":
                self._close(letter)
            else:
                self._taken.append(letter)

    def _open(self, bracket: str) -> None:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise InputError("too-deep", most=MAX_DEPTH)
        self._taken.append(bracket)
        if self._depth == 2 and bracket == "[":
            self.frame.append(str(len(self.lists)))
            self.lists.append([])
            self._taken, self._length = [], 0

    def _close(self, bracket: str) -> None:
        self._depth -= 1
        is_in_list = self._taken is not self.frame
        if is_in_list and self._depth == 1:
            self._end_part()
            self._taken = self.frame
        self._taken.append(bracket)
        if is_in_list and self._depth == 2 and self._length > _CHARACTERS_PER_SLICE:
            self._end_part()

    def _end_part(self) -> None:
        self.lists[-1].append("".join(self._taken))
        self._taken, self._length = [], 0


def outline_of(text: str) -> Task[Outline]:
    """Split JSON into its outline. Raise InputError if it is nested too deeply."""
    outline, held_back = Outline(), ""
    for start in range(0, len(text), _CHARACTERS_PER_SLICE):
        block = (held_back + text[start : start + _CHARACTERS_PER_SLICE]).replace("\\\\", "\\u005c")
        held_back = "\\" if block.endswith("\\") else ""  # What it escapes is in the next block.
        outline.feed((block[:-1] if held_back else block).replace('\\"', "\\u0022"))
        yield start / len(text)
    outline.feed(held_back)
    return outline


def _parse_items(text: str) -> list[object]:
    return parse(f'{{"items":[{text}]}}').take("items", list)
