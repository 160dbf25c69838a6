"""A game that becomes assisted says so at once, and why."""

import pytest

from tests.support.app import App, started

HELP = {
    "Cheat has made": lambda app: app.cheat.toggle(),
    "A hint has made": lambda app: app.later.hints.advance(),
    "Odds has made": lambda app: app.later.odds.toggle(),
    "Undo has made": lambda app: app.commands.undo(),
}


@pytest.mark.parametrize(("words", "take_help"), HELP.items())
def test_help_is_named_once_and_the_next_move_clears_it(words, take_help):
    app = started()
    app.flag(*app.mines()[0])
    take_help(app)
    app.clock.run_for(100)
    assert app.footnote.startswith(f"{words} this game assisted")
    app.flag(*app.mines()[1])
    take_help(app)
    app.clock.run_for(100)
    assert app.footnote == ""


@pytest.mark.parametrize("take_help", HELP.values())
@pytest.mark.parametrize("was_hidden", [False, True])
def test_help_in_another_tab_is_told_here(take_help, was_hidden):
    app = started()
    app.flag(*app.mines()[0])
    app.set_hidden(was_hidden)
    other = app.other_tab(app.tab.address())
    take_help(other)
    other.clock.run_for(100)
    app.set_hidden(False)
    assert app.footnote == "Help in another tab has made this game assisted, so it sets no record."


def test_there_is_nothing_to_save_before_the_first_move():
    app = App()
    assert "save" not in app.status.enabled
    app.flag(0, 0)
    assert "save" in app.status.enabled
    app.later.sharing.save()
    assert app.footnote.startswith("The saved file shows what Cheat would")


def test_cheat_before_the_first_reveal_says_when_its_mines_move():
    told = set()
    for seed in range(30):
        app = App(f"board=16x16/20&seed={seed}")
        app.cheat.toggle()
        shown = app.cheat.layout.mines
        app.click(8, 8)
        moved = shown != app.match.mines.mines
        assert app.footnote.startswith("The mines that Cheat showed have moved") == moved
        told.add(moved)
    assert told == {False, True}


def test_it_says_so_too_if_cheat_was_switched_off_again():
    app = App()
    app.cheat.toggle()
    mine = app.cheat.layout.mines[0]
    app.cheat.toggle()
    app.input.click(mine)
    assert app.footnote.startswith("The mines that Cheat showed have moved")
