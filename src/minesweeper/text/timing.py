"""What a review says of a game's time and its clicks."""

from minesweeper.coaching.causes import TimeCause
from minesweeper.coaching.clicks import Clicks
from minesweeper.coaching.timing import TimedClick, Timing
from minesweeper.rules.figures import Figures
from minesweeper.text.causes import cause_name, cause_total, in_seconds
from minesweeper.text.sentences import paragraph, say


def time_by_cause(timing: Timing) -> list[tuple[TimeCause, int]]:
    """List the causes that took any time, the longest first."""
    taken = [(cause, ms) for cause, ms in timing.ms_by_cause().items() if ms > 0]
    return sorted(taken, key=lambda pair: -pair[1])


def time_in_a_line(timing: Timing) -> str:
    parts = [
        say("{cause:lower} {time}", cause=cause_name(cause), time=cause_total(cause, ms))
        for cause, ms in time_by_cause(timing)
    ]
    return say("Where the time went: {parts}.", parts=", ".join(parts)) if parts else ""


def slow_click(click: TimedClick, timing: Timing) -> str:
    cause = cause_name(click.cause)
    took = say("It took {time:seconds} s ({cause:lower}).", time=click.ms, cause=cause)
    return paragraph(took, _pace(timing))


def last_cells(count: int) -> str:
    return say(
        "That was a hunt for {count/the last safe cell/one of the last @ safe cells}.", count=count
    )


def on_click(clicks: Clicks, index: int, is_flag: bool) -> str:
    """Say how a click could have been saved, if it could."""
    chords = [chord for chord in clicks.missed_chords if chord.index == index]
    if chords:
        chord = chords[0]
        if chord.flags:
            return say(
                "Flagging the circled number's {flags/mine/@ mines} and a chord on it would have "
                "saved {saved/a click/@ clicks}.",
                flags=chord.flags,
                saved=chord.saved,
            )
        return say(
            "A chord on the circled number would have saved {saved/a click/@ clicks}.",
            saved=chord.saved,
        )
    if index in clicks.unused_flags:
        return say("No chord used this flag.")
    return say("That click was wasted.") if is_flag and index in clicks.wasted else ""


def time_map_legend(timing: Timing, is_empty: bool) -> str:
    if is_empty:
        return say("No click took much longer than the others.")
    legend = say("The coloured cells give the seconds before your slower clicks.")
    return paragraph(legend, _pace(timing), choose_a_mark())


def seconds_on_cell(ms: int) -> str:
    """Write a time in at most three characters."""
    if ms < 9950:
        return say("{time:tenths}", time=in_seconds(ms))
    return str(min(round(ms / 1000), 999))


def click_counts(figures: Figures) -> str:
    return say(
        "{left} left, {right} right and {chords/# chord click/# chord clicks}.",
        left=figures.left_clicks,
        right=figures.right_clicks,
        chords=figures.chord_clicks,
    )


def click_map_legend(clicks: Clicks) -> str:
    """Count the clicks that could have been saved, and say how each kind is marked."""
    wasted, unused, saved = _savings(clicks)
    parts = [
        say("Dotted edge: {count/# wasted click/# wasted clicks}.", count=wasted) if wasted else "",
        say("Dashed edge: {count/# flag/# flags} that no chord used.", count=unused)
        if unused
        else "",
        say(
            "Circled: where flags and a chord would have saved {count/# click/# clicks}.",
            count=saved,
        )
        if saved
        else "",
    ]
    return paragraph(*parts) or say("No click was wasted, and no plain chord was missed.")


def savings_in_a_line(clicks: Clicks) -> str:
    wasted, unused, saved = _savings(clicks)
    return say(
        "{wasted/# click was/# clicks were} wasted, {unused/# flag/# flags} served no chord, "
        "and chords would have saved {saved}.",
        wasted=wasted,
        unused=unused,
        saved=saved,
    )


def choose_a_mark() -> str:
    return say("Choose a marked cell to see that moment.")


def _pace(timing: Timing) -> str:
    pace = timing.pace_ms
    return say("A routine click took {pace:seconds} s.", pace=pace) if pace else ""


def _savings(clicks: Clicks) -> tuple[int, int, int]:
    saved = sum([chord.saved for chord in clicks.missed_chords])
    return len(clicks.wasted), len(clicks.unused_flags), saved
