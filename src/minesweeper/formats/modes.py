"""The modes of a game: how each is written in an address and a save, named, and chosen."""

from dataclasses import dataclass, replace
from typing import Any

from minesweeper.rules.options import Options


@dataclass(frozen=True)
class Variant:
    """One value that a mode can have."""

    value: object
    address: tuple[str, ...] = ()  # Its spellings in an address. The first is what we write.
    name: str = ""  # In a list, such as "Expert, no-guess".
    tag: str = ""  # Beside the board.
    option: str = ""  # In the Menu's list. A mode whose variants have none is a switch.


@dataclass(frozen=True)
class Mode:
    field: str  # Its name in `Options` and in a save.
    control: str  # The id of its control in the Menu.
    label: str
    explanation: str
    variants: list[Variant]  # The first is the default, which no address has to spell out.

    def variant_in(self, options: Options) -> Variant:
        value = getattr(options, self.field)
        (variant,) = [variant for variant in self.variants if variant.value == value]
        return variant

    def set_in(self, options: Options, variant: Variant) -> Options:
        """Return the options with this mode changed to the variant."""
        change: dict[str, Any] = {self.field: variant.value}
        return replace(options, **change)


# In the order of an address, which is also how records and the history name a kind of game.
MODES = [
    Mode(
        "grade",
        control="grade",
        label="No-guess boards",
        explanation="Gentle takes one clue at a time, standard two, and hard a whole group.",
        variants=[
            Variant(None, option="Off"),
            Variant("gentle", ("no-guess=gentle",), "gentle no-guess", "Gentle", option="Gentle"),
            Variant("standard", ("no-guess", "no-guess=standard"), "no-guess", option="Standard"),
            Variant("hard", ("no-guess=hard",), "hard no-guess", "Hard", option="Hard"),
        ],
    ),
    Mode(
        "shape",
        control="shape",
        label="Edges",
        explanation="Wrapped, each edge touches the opposite one.",
        variants=[
            Variant("flat", ("flat",), option="Ordinary"),
            Variant("wrap", ("wrap",), name="wrap", option="Wrap around"),
        ],
    ),
    Mode(
        "by_validate",
        control="by-validate",
        label="Win only by Validate",
        explanation="Opening the last safe cell does not end the game.",
        variants=[
            Variant(False, ("finish=auto",)),
            Variant(True, ("finish=validate",), name="win by Validate", tag="Win by Validate"),
        ],
    ),
    Mode(
        "opening",
        control="first-safe",
        label="Only the first cell is safe",
        explanation="Otherwise the first reveal makes an opening.",
        variants=[
            Variant(True, ("first=opening",)),
            Variant(False, ("first=safe",), name="only the first cell safe"),
        ],
    ),
    Mode(
        "quick_flags",
        control="quick-flags",
        label="Quick flags",
        explanation="A press on a number flags its neighbours when they must all be mines.",
        variants=[
            Variant(False),
            Variant(True, ("quick-flags",), name="quick flags", tag="Quick flags"),
        ],
    ),
    Mode(
        "fair",
        control="fair",
        label="Fair games",
        explanation=(
            "Fair: a forced guess, which no logic could avoid, is always safe.\n"
            "Strict fair: the same, but any other guess always loses."
        ),
        variants=[
            Variant(None, option="Off"),
            Variant("lenient", ("fair",), name="fair", tag="Fair", option="Fair"),
            Variant("strict", ("fair=strict",), "strict fair", "Strict fair", option="Strict fair"),
        ],
    ),
]


def unusual_modes(options: Options) -> list[tuple[Mode, Variant]]:
    """Return each mode that is not at its default, with the variant that it has."""
    chosen = [(mode, mode.variant_in(options)) for mode in MODES]
    return [(mode, variant) for mode, variant in chosen if variant is not mode.variants[0]]


def with_changed_modes(options: Options, old: Options, new: Options) -> Options:
    """Return `options` with those modes of `new` in which it differs from `old`."""
    for mode in MODES:
        if mode.variant_in(new) is not mode.variant_in(old):
            options = mode.set_in(options, mode.variant_in(new))
    return options
