"""JSON from a file: held to the limit on nesting, and parsed in slices however long it is."""

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.documents import MAX_DEPTH, Fields, parse

_CHARACTERS_PER_SLICE = 6000


def parse_in_slices(text: str) -> Task[Fields]:
    """Parse the outermost object without its lists, then each list in parts, and join them up."""
    outline = yield from outline_of(text)
    fields = parse("".join(outline.frame))
    lists = []
    for parts in outline.lists:
        items = _parse_items(parts[0])
        for index in range(1, len(parts)):
            yield index / len(parts)
            # A later part begins with a comma, so put a dummy item before it and drop that again.
            items += _parse_items("0" + parts[index])[1:]
        lists.append(items)
    for name, value in list(fields.values.items()):
        if isinstance(value, list):
            list_number = value[0]  # The frame holds this in place of the items.
            fields.values[name] = lists[list_number]
    return fields


class Outline:
    """The outermost object with a number in place of each list's items, which are kept in parts.

    It holds no places in the text, because Brython counts an emoji now as one and now as two.
    """

    def __init__(self) -> None:
        self.frame: list[str] = []
        self.lists: list[list[str]] = []
        self._pieces = self.frame  # Where text goes: the frame, or a list's latest part.
        self._part_length = 0
        self._depth = 0
        self._in_string = False

    def feed(self, block: str) -> None:
        """Take in the next block of text. Every quote in it must begin or end a string."""
        for index, piece in enumerate(block.split('"')):
            if index > 0:
                self._pieces.append('"')
                self._in_string = not self._in_string
            self._part_length += len(piece)
            if self._in_string or piece in (":", ","):
                self._pieces.append(piece)
            else:
                self._follow_brackets(piece)

    def _follow_brackets(self, piece: str) -> None:
        for letter in piece:
            if letter == "[" or letter == "{":
                self._open(letter)
            elif letter == "]" or letter == "}":
                self._close(letter)
            else:
                self._pieces.append(letter)

    def _open(self, bracket: str) -> None:
        """Go a level deeper. A list in the outermost object leaves its number in the frame."""
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise InputError("too-deep", most=MAX_DEPTH)
        self._pieces.append(bracket)
        if self._depth == 2 and bracket == "[":
            self.frame.append(str(len(self.lists)))
            self.lists.append([])
            self._pieces, self._part_length = [], 0

    def _close(self, bracket: str) -> None:
        """Go a level up. End the part at the end of its list, or after an item if it is long."""
        self._depth -= 1
        is_in_list = self._pieces is not self.frame
        if is_in_list and self._depth == 1:
            self._end_part()
            self._pieces = self.frame
        self._pieces.append(bracket)
        if is_in_list and self._depth == 2 and self._part_length > _CHARACTERS_PER_SLICE:
            self._end_part()

    def _end_part(self) -> None:
        self.lists[-1].append("".join(self._pieces))
        self._pieces, self._part_length = [], 0


def outline_of(text: str) -> Task[Outline]:
    """Split JSON into its outline. Raise InputError if it is nested too deeply."""
    outline, held_back = Outline(), ""
    for start in range(0, len(text), _CHARACTERS_PER_SLICE):
        block = held_back + text[start : start + _CHARACTERS_PER_SLICE]
        # Respell escaped backslashes, then escaped quotes, so that every quote bounds a string.
        block = block.replace("\\\\", "\\u005c")
        held_back = "\\" if block.endswith("\\") else ""  # What it escapes is in the next block.
        outline.feed((block[:-1] if held_back else block).replace('\\"', "\\u0022"))
        yield start / len(text)
    outline.feed(held_back)
    return outline


def _parse_items(text: str) -> list[object]:
    return parse(f'{{"items":[{text}]}}').take("items", list)
