"""Small programs that each use one corner of Python. Every public function is a case."""

import codecs
import json
from collections.abc import Callable
from dataclasses import FrozenInstanceError, dataclass, replace
from hashlib import sha1
from math import cos, sin, sqrt
from typing import ClassVar, Generic, Literal, Protocol, TypeAlias, TypeVar, get_args

T = TypeVar("T")
Side: TypeAlias = Literal["left", "right", "left"]
Action: TypeAlias = Callable[[], T]
_GLOBAL = "global"


def _outcomes(*actions: Action):
    """Return what each action gives, or the name of what it raises."""
    results = []
    for action in actions:
        try:
            results.append(action())
        except Exception as error:
            results.append(type(error).__name__)
    return results


# Generators


def _relay(source):
    return (yield from source)


def _listener(log):
    try:
        while True:
            try:
                heard = yield len(log)
                if heard == "stop":
                    return "stopped"
                log.append(heard)
            except KeyError:
                log.append("caught")
    finally:
        log.append("closed")


def _result(generator, step):
    try:
        return "yielded", step(generator)
    except StopIteration as stop:
        return "returned", stop.value


class Countdown:
    def __init__(self, start):
        self.left = start

    def __iter__(self):
        return self

    def __next__(self):
        self.left -= 1
        if self.left < 0:
            raise StopIteration("liftoff")
        return self.left


def yield_from_any_iterable():
    sources = [[1, 2], (3,), range(2), "ab", b"c", {"k": 1}, {5}, [], iter([6]), Countdown(2)]
    sources += [(n * n for n in range(3)), map(abs, [-1]), zip("a", "b", strict=True)]
    return [list(_relay(source)) for source in sources]


def yield_from_what_is_no_iterable():
    return _outcomes(lambda: list(_relay(1)), lambda: list(_relay(None)))


def yield_from_gives_the_result():
    spent = _relay([])
    list(spent)
    sources = [[], Countdown(0), _relay(Countdown(0)), (n for n in ()), spent]
    return [_result(_relay(source), next) for source in sources]


def send_passes_through_yield_from():
    log = []
    outer = _relay(_relay(_listener(log)))
    return next(outer), outer.send("a"), next(outer), _result(outer, lambda g: g.send("stop")), log


def throw_passes_through_yield_from():
    log = []
    outer = _relay(_relay(_listener(log)))
    next(outer)
    throws = _outcomes(lambda: outer.throw(KeyError()), lambda: outer.throw(ValueError()))
    return throws, log, list(outer)


def close_passes_through_yield_from():
    log = []
    inner = _listener(log)
    outer = _relay(_relay(inner))
    next(outer)
    outer.close()
    return log, list(outer), list(inner)


def a_list_takes_no_send_or_throw():
    first, second, third = _relay([1, 2]), _relay([1, 2]), _relay([1, 2])
    started = next(first), next(second), next(third)
    third.close()
    return started, _outcomes(lambda: first.send(1), lambda: second.throw(KeyError()))


def an_error_comes_up_through_yield_from():
    def failing():
        yield 1
        raise KeyError("k")

    def catching():
        try:
            yield from _relay(failing())
        except KeyError as error:
            yield error.args

    return list(catching())


def many_yields_leave_no_frames_behind():
    return sum(_relay(_relay(range(1500)))), sum(_relay(n for n in range(1500)))


# Classes


class Shape:
    sides = 0
    made: ClassVar[list[str]] = []

    def __init__(self, name):
        self.name = name

    def describe(self):
        return f"{self.name} with {self.sides}"

    @property
    def title(self):
        return self.name.title()

    @classmethod
    def named(cls, name):
        return cls(name)

    @staticmethod
    def twice(number):
        return 2 * number


class Square(Shape):
    sides = 4

    def __init__(self, name):
        super().__init__(name + "!")
        self._size = 1

    def describe(self):
        return super().describe() + " equal sides"

    @property
    def title(self):
        return super().title + "?"

    @property
    def size(self):
        return self._size

    @size.setter
    def size(self, size):
        self._size = max(1, size)


class Tile(Square):
    def describe(self):
        return "tile " + super().describe()

    def owner(self):
        return __class__.__name__


class Port(Protocol):
    def get(self) -> int: ...


class Box(Generic[T]):
    held: T

    def __init__(self, held: T, port: Port | None = None) -> None:
        self.held: T = held
        self.port = port


class Crate(Box[T]):
    """A class with nothing but a docstring."""


def inheritance():
    tile = Tile.named("t")
    kinds = isinstance(tile, Shape), isinstance(Shape("s"), Square | Tile), issubclass(Tile, Shape)
    return tile.describe(), tile.title, tile.twice(2), Tile.twice(3), tile.owner(), kinds


def class_attributes():
    first, second = Square("a"), Square("b")
    first.sides += 1
    return first.sides, second.sides, Square.sides, Shape.sides, first.made is Shape.made


def properties():
    square = Square("a")
    square.size = -3
    square.size += 2
    return square.size, _outcomes(lambda: setattr(square, "title", 1), lambda: square.missing)


def a_property_beats_the_instance():
    square = Square("a")
    square.__dict__["size"] = 9
    return square.size


def a_property_that_is_added_later_beats_the_instance():
    class Late:
        pass

    late = Late()
    late.size = 1
    before = late.size
    Late.size = property(lambda _: 2)
    return before, late.size


def the_instance_beats_a_method():
    shape = Shape("s")
    shape.describe = lambda: "mine"
    return shape.describe(), Shape.describe(shape)


def attribute_hooks():
    class Hooked:
        def __getattribute__(self, name):
            return f"got {name}"

        def method(self):
            return 1

    class Doubling:
        def __setattr__(self, name, value):
            object.__setattr__(self, name, 2 * value)

        def __getattr__(self, name):
            return name

    hooked, doubling = Hooked(), Doubling()
    hooked.a = doubling.a = 1
    return hooked.a, doubling.a, doubling.b


def getattr_by_name():
    square = Square("a")
    found = getattr(square, "nothing", 1), [getattr(square, name) for name in ("size", "sides")]
    return found, hasattr(square, "title"), hasattr(square, "nothing")


def attributes_named_as_in_javascript():
    shape = Shape("s")
    missing = _outcomes(lambda: shape.constructor, lambda: shape.toString(), lambda: shape.length)
    shape.length, shape.constructor = 1, 2
    return missing, shape.length, shape.constructor


def generic_classes():
    return Box(1).held, Box[int](2).held, Crate("c").held, isinstance(Crate(0), Box)


# Dataclasses


@dataclass(frozen=True)
class Span:
    """A docstring, a class variable, defaults, a check, a method and a property."""

    LIMIT: ClassVar[int] = 9
    start: int
    end: int = LIMIT
    name: str = "é"

    def __post_init__(self) -> None:
        if self.start > self.end:
            raise ValueError

    def moved(self, by: int) -> "Span":
        return replace(self, start=self.start + by, end=self.end + by)

    @property
    def length(self) -> int:
        return self.end - self.start


class NamedSpan(Span):
    pass


@dataclass(frozen=True)
class Nothing:
    pass


@dataclass(frozen=True)
class Pair(Generic[T]):
    value: T
    cls: T


@dataclass
class Counter:
    count: int = 0


def dataclass_values():
    span = Span(1)
    shown = span, span.moved(2), Nothing(), Pair(1, cls=(2,)), NamedSpan(2), Counter()
    return shown, span.length, Span.LIMIT, Span.end, hasattr(Span, "start")


def dataclass_equality():
    equal = Span(1) == Span(1, 9), Span(1) != Span(2), Span(1) == NamedSpan(1), Span(1) == 1
    return equal, Nothing() == Nothing(), len({Span(1), Span(end=9, start=1), Span(2), Nothing()})


def dataclass_errors():
    return _outcomes(
        lambda: Span(10),
        lambda: Span(),
        lambda: Nothing(1),
        lambda: Span(1) < Span(2),
        lambda: hash(Counter()),
        lambda: hash(Pair([], [])),
        lambda: replace(Span(1), width=2),
        lambda: replace(Span(1), start=10),
        lambda: replace(Shape("s")),
    )


def replace_takes_any_field_name():
    changes = {"value": 3, "cls": 4}
    return replace(Pair(1, 2), **changes), replace(Nothing())


def only_a_frozen_dataclass_is_frozen():
    span, named, counter = Span(1), NamedSpan(1), Counter()
    counter.count += 1
    named.extra = 1
    try:
        span.start = 2
    except FrozenInstanceError:
        changes = _outcomes(
            lambda: setattr(span, "extra", 1),
            lambda: setattr(named, "end", 1),
            lambda: delattr(span, "end"),
        )
        return span, counter, named.extra, changes


# What the build erases or rewrites


def literal_values():
    return get_args(Side)


def blocks_of_bare_constants():
    if _GLOBAL:
        ...
    else:
        "nothing"
    try:
        _unset: int
    finally:
        ...
    return 1


def strings_that_look_like_compiled_code():
    return [
        "$B.set_lineno(frame, 3)",
        "a\n  frame.positions = 1\n$B.js_this = this\n// b",
        "$B.enter_frame(frame, __file__, 7)",
        f"  {_GLOBAL}\n  // `${{x}}` \\ ' \"",
        "é…\\é\x00",
    ]


# Built-in types


_INTEGERS = [0, 1, -1, 7, -7, 2**31, 2**53 - 1, 2**53, -(2**53), 3**50, -(3**50), True]


def integer_operators():
    return [
        (a + b, a - b, a * b, a & b, a | b, a ^ b, a < b, a == b, b and (a // b, a % b))
        for a in _INTEGERS
        for b in _INTEGERS
    ]


def integer_assignments():
    results = []
    for a in _INTEGERS:
        for b in _INTEGERS:
            values = [a] * 6
            values[0] += b
            values[1] -= b
            values[2] *= b
            values[3] &= b
            values[4] |= b
            values[5] ^= b
            results.append(values)
    return results


def integer_shifts_and_truth():
    shifts = [(a << by, a >> by) for a in _INTEGERS for by in (0, 1, 31, 32, 64)]
    return shifts, [not a - a for a in _INTEGERS], [bool(a) for a in _INTEGERS], 0 * -1


def integer_errors():
    zero = 0
    return _outcomes(lambda: 1 // zero, lambda: 3**50 % zero, lambda: 1 + "a", lambda: 1.5 & 1)


def floats():
    total = 1
    total += 1.0
    rounded = round(2.5), int(-1.5), f"{0.125:.1%} {1234.5:,.2f}"
    return total, 4 / 2, 7.5 // 2, -7.5 % 2, 2 * 1.0, 0.1 + 0.2, rounded


def sums():
    return _outcomes(
        lambda: sum([2**53, 1, 1]),
        lambda: sum([1, 2.0]),
        lambda: sum((True, True)),
        lambda: sum([1], 2),
        lambda: sum([], start=2),
        lambda: sum(["a"]),
    )


def len_takes_one_argument():
    return _outcomes(
        lambda: [len(value) for value in ([1], (), "abc", b"ab", {1: 2}, range(3), "a😀")],
        lambda: len([1], [2]),
        lambda: len(),
        lambda: len(obj=[1]),
        lambda: len(1),
        lambda: len.__name__,
    )


def indexes():
    def assign(items, index):
        items[index] = 0
        return items

    def use(items, index):
        return _outcomes(lambda: items[index], lambda: assign(items[:], index))

    values = ([1, 2], (1, 2), b"ab", "ab")
    return [use(items, index) for items in values for index in (0, -1, 2, -3, True)]


def slices():
    ends = (None, 0, 2, -1, 9, -9)
    values = ([1, 2, 3], (1, 2, 3), b"abc", "abc", "a😀c")
    return [items[start:stop] for items in values for start in ends for stop in ends], "abc"[::-1]


def truth():
    values = [[], [0], (), "", "a", {}, set(), 0, 0.0, None, b"", Shape("s"), Nothing()]
    return [1 if value else 0 for value in values]


def membership():
    found = 1 in [True], 1 in (1.0,), "a" in ["b", "a"], "" in "a", "1" in [1], (1,) in [(1,)]
    return found, _outcomes(lambda: 1 in "a", lambda: 1 in 2)


def lists():
    items = alias = [1]
    items += (2,)
    items += items
    items += "a"
    items.append(None)
    made = list(range(3)), list(range(0)), list(b"a"), list((1,)), list(), (1,) + (2,)
    return alias, made, _outcomes(lambda: list([1], [2]), lambda: items.append(1, 2))


def a_loop_sees_its_list_change():
    items, seen = [1, 2], []
    for item in items:
        seen.append(item)
        if item < 4:
            items.append(item + 2)
    return seen


def a_loop_may_break_and_go_on():
    iterator, generator = iter([1, 2, 3]), _relay([1, 2, 3])
    for source in (iterator, generator):
        for _ in source:
            break
        else:
            return None
    return list(iterator), list(generator)


def unpacking():
    def two(items):
        first, second = items
        return first, second

    items = [1, 2]
    items[1], items[0] = items
    head, *rest = "abc"
    wrong = _outcomes(lambda: two([1]), lambda: two((1, 2, 3)), lambda: two(None))
    return items, head, rest, two("ab"), wrong


def text_methods():
    return _outcomes(
        lambda: ("a.b.c".replace(".", "$&"), "ab".replace("", "-"), "aa".replace("a", "b", 1)),
        lambda: ("a=b=c".partition("="), "a".partition("="), ", ".join(["a", "b"])),
        lambda: "-".join([1]),
        lambda: "-".join(["a"], ["b"]),
        lambda: "a".partition(""),
        lambda: "a".partition("a", "b"),
        lambda: (" a  b ".split(), "a,,b".split(","), "xax".strip("x"), "a" < "b", "a" == "a"),
    )


def dictionaries():
    table = {"b": 1, "a": 2} | {"c": 3}
    table["b"] += 1
    by_number = {3: "c", 1: "a"}
    return table, table.pop("a"), list(by_number), {(1, 2): 3}[1, 2], _outcomes(lambda: table["z"])


def sorting():
    words = ["bb", "a", "cc", "B"]
    return sorted(words), sorted(words, key=len, reverse=True), max(words, key=len), sorted([10, 9])


# Functions and control


def arguments():
    def take(a, /, b=2, *rest, c, d=4, **more):
        return a, b, rest, c, d, more

    return _outcomes(
        lambda: take(1, c=3),
        lambda: take(*[1, 2, 3], **{"c": 0, "a": 5}),
        lambda: take(1),
        lambda: (take.__name__, _relay.__qualname__, Shape.describe.__qualname__),
    )


def scopes():
    number = "outer"
    squares = [number * number for number in range(3)]
    adders = [lambda value, by=by: value + by for by in range(2)]
    grid = [[row * column for column in range(2)] for row in range(2)]
    return number, squares, [add(1) for add in adders], grid, _defined_further_down()


def a_comprehension_leaves_other_variables_alone():
    if _GLOBAL:
        cell = "mine"

    def inner():
        return [cell for cell in range(2)], cell

    cells = [[cell for cell in range(cell)] for cell in range(3)], {cell: 1 for cell in cell}
    return cells, cell, inner(), [sum(row * n for n in range(3)) for row in range(3)]


def a_class_body_may_hide_a_global():
    class Holder:
        if _INTEGERS:
            _GLOBAL = "class"
        seen = _GLOBAL
        other = _defined_further_down()

    return Holder.seen, Holder.other


def _defined_further_down():
    return _GLOBAL


def exceptions():
    log = []
    for error in (KeyError("k"), ValueError("v"), None):
        try:
            try:
                if error:
                    raise error
            except LookupError as caught:
                raise TypeError("t") from caught
            else:
                log.append("else")
            finally:
                log.append("finally")
        except (TypeError, ValueError) as caught:
            log.append((str(caught), repr(caught.__cause__)))
    return log


# The stand-ins for standard modules


def json_text():
    value = {"a": [1, 2.5, None, True, (1,)], "é": '…😀\n"\x7f', "big": 10**15}
    text = json.dumps(value, separators=(",", ":"))
    return text, json.loads(text)


def json_errors():
    def is_refused(text):
        try:
            json.loads(text)
        except ValueError:
            return True
        return False

    return [is_refused(text) for text in ("", "{", "[1,]", "01", "'a'", " 1 ")]


def decoding():
    return _outcomes(
        lambda: codecs.decode(b"\xef\xbb\xbf\xc3\xa9", "utf-8"),
        lambda: codecs.decode(b"\xe9", "utf-8"),
        lambda: codecs.decode(b"a\xe9", "utf-8", "replace"),
        lambda: codecs.decode(b"\xff\xfea\x00b", "utf-16le", "replace"),
        lambda: codecs.decode(b"\xfe\xff\x00a", "utf-16be", "replace"),
        lambda: codecs.decode(b"\x80\x81\xe9", "cp1252", "replace"),
        lambda: codecs.decode(b"\xc9\xa8\xc0\xd7", "gbk"),
        lambda: codecs.decode(b"\xc9", "gbk"),
    )


def hashes():
    return [sha1(b"a" * length).digest().hex() for length in (0, 1, 55, 56, 64, 200)]


def mathematics():
    return sqrt(4), sqrt(2), cos(0), sin(0), f"{sin(1):.12f}", _outcomes(lambda: sqrt(-1))
