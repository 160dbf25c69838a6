"""The parts of Brython's `browser` module, and of the DOM behind it, that the page uses."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

_T = TypeVar("_T")

class Collection(Generic[_T]):
    length: int
    def __iter__(self) -> Iterator[_T]: ...
    def item(self, index: int) -> _T: ...

class Promise(Generic[_T]):
    def then(self, done: Callable[[_T], None], failed: Callable[[object], None]) -> object: ...

class ArrayBuffer: ...
class Blob: ...

class File:
    name: str
    size: int
    def arrayBuffer(self) -> Promise[ArrayBuffer]: ...

class DataTransfer:
    files: Collection[File]
    def getData(self, kind: str) -> str: ...

class Event:
    target: Element
    key: str
    repeat: bool
    button: int
    buttons: int
    shiftKey: bool
    ctrlKey: bool
    metaKey: bool
    altKey: bool
    pointerId: int
    pointerType: str
    isPrimary: bool
    clientX: float
    clientY: float
    dataTransfer: DataTransfer
    clipboardData: DataTransfer
    def preventDefault(self) -> None: ...

class Target:
    def addEventListener(self, name: str, handler: Callable[[Event], None]) -> None: ...

class Rect:
    x: float
    width: float

class Element(Target):
    id: str
    tagName: str
    textContent: str
    innerHTML: str
    value: str
    checked: bool
    disabled: bool
    open: bool
    cellIndex: int
    rowIndex: int
    parentElement: Element
    files: Collection[File]
    def getAttribute(self, name: str) -> str: ...
    def setAttribute(self, name: str, value: str) -> None: ...
    def removeAttribute(self, name: str) -> None: ...
    def toggleAttribute(self, name: str, force: bool) -> bool: ...
    def hasAttribute(self, name: str) -> bool: ...
    def closest(self, selector: str) -> Element: ...
    def matches(self, selector: str) -> bool: ...
    def querySelectorAll(self, selector: str) -> Collection[Element]: ...
    def getBoundingClientRect(self) -> Rect: ...
    def appendChild(self, child: Element) -> Element: ...
    def scrollIntoView(self, options: dict[str, str]) -> None: ...
    def focus(self, options: dict[str, bool] = ...) -> None: ...
    def click(self) -> None: ...
    def showModal(self) -> None: ...
    def close(self) -> None: ...

class Document(Target):
    hidden: bool
    documentElement: Element
    activeElement: Element
    def getElementById(self, name: str) -> Element: ...
    def querySelectorAll(self, selector: str) -> Collection[Element]: ...
    def createElement(self, tag: str) -> Element: ...

class Storage:
    def getItem(self, key: str) -> object: ...  # A string, or JavaScript's null.
    def setItem(self, key: str, text: str) -> None: ...
    def removeItem(self, key: str) -> None: ...

class _Location:
    href: str
    hash: str

class _History:
    def replaceState(self, state: str, title: str, url: str) -> None: ...

class _Clipboard:
    def writeText(self, text: str) -> Promise[object]: ...

class _Navigator:
    clipboard: _Clipboard

class _Clock:
    def now(self) -> float: ...

class _Dated:
    def toLocaleDateString(self) -> str: ...

class _Date(_Clock):
    def new(self, ms: int) -> _Dated: ...

class _Math:
    def random(self) -> float: ...

class _Media:
    matches: bool

class _Object:
    def keys(self, value: object) -> list[str]: ...

class _Bytes:
    def __iter__(self) -> Iterator[int]: ...

class _Uint8Array:
    def new(self, source: ArrayBuffer | list[int]) -> _Bytes: ...

class _Blob:
    def new(self, parts: list[_Bytes]) -> Blob: ...

class _URL:
    def createObjectURL(self, blob: Blob) -> str: ...
    def revokeObjectURL(self, url: str) -> None: ...

class _Decoder:
    def decode(self, data: _Bytes) -> str: ...

class _TextDecoder:
    def new(self, encoding: str, options: dict[str, bool]) -> _Decoder: ...

class _Launcher:
    """From web/static/launch.js."""

    toolsReady: bool
    def load(self, module: str) -> object: ...
    def fetchTools(self, arrived: Callable[[str], None], failed: Callable[[], None]) -> None: ...

class _Window(Target):
    location: _Location
    history: _History
    navigator: _Navigator
    performance: _Clock
    localStorage: Storage
    sessionStorage: Storage
    Date: _Date
    Math: _Math
    Object: _Object
    Uint8Array: _Uint8Array
    Blob: _Blob
    URL: _URL
    TextDecoder: _TextDecoder
    minesweeper: _Launcher
    def setTimeout(self, callback: Callable[[], None], ms: float) -> int: ...
    def clearTimeout(self, timer: int) -> None: ...
    def matchMedia(self, query: str) -> _Media: ...
    def decodeURIComponent(self, text: str) -> str: ...

document: Document
window: _Window
