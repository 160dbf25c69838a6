"""What a key means on any keyboard layout, and which keys ask first."""

import pytest

from minesweeper.app.stage.keys import spellings
from tests.support.app import App, app_on, started


@pytest.mark.parametrize(
    ("key", "code", "meant"),
    [
        pytest.param("n", "KeyN", ["N"], id="US"),
        pytest.param("т", "KeyN", ["Т", "N"], id="Russian"),  # noqa: RUF001
        pytest.param("х", "BracketLeft", ["Х", "["], id="Russian bracket"),  # noqa: RUF001
        pytest.param("'", "KeyW", ["'", "W"], id="Hebrew"),
        pytest.param("Process", "KeyF", ["Process", "F"], id="an input method"),
        pytest.param("z", "KeyY", ["Z"], id="German"),
        pytest.param("é", "Digit2", ["É", "2"], id="French digit"),
        pytest.param(",", "KeyM", [","], id="French comma"),
        pytest.param("+", "Digit1", ["Plus"], id="Czech plus"),
        pytest.param("Escape", "KeyA", ["Escape"], id="remapped"),
    ],
)
def test_a_key_is_what_it_types_or_else_what_a_us_keyboard_has_there(key, code, meant):
    assert spellings(key, code, control=False, shift=False) == meant


def test_modifiers_go_with_both_spellings_and_a_shifted_digit_is_no_digit():
    assert spellings("Я", "KeyZ", control=True, shift=True)[1] == "Control+Shift+Z"
    assert spellings("!", "Digit1", control=False, shift=True) == ["!"]


def asks_before(app):
    return [button for button in app.status.enabled if app.key_questions.before(button)]


def test_in_mid_game_only_play_again_and_a_losing_validate_ask():
    app = started()
    assert asks_before(app) == ["again", "validate"]
    assert app.key_questions.before("validate").cost.startswith("The counter is at 60 and")
    assert app.key_questions.before("new-game") is None
    for mine in app.mines():
        app.flag(*mine)
    assert asks_before(app) == ["again"]


def test_validate_does_not_ask_once_every_safe_cell_is_open():
    app = app_on(options="&finish=validate")
    app.win()
    assert asks_before(app) == ["again"]


def test_nothing_asks_after_the_end():
    app = started()
    app.lose()
    assert asks_before(app) == []


def test_help_on_the_daily_board_asks_until_some_is_taken():
    app = App("daily")
    app.finish_chores()
    assert asks_before(app) == ["again", "cheat"]
    app.begin()
    assert asks_before(app) == ["again", "cheat", "validate", "hint", "odds", "undo"]
    assert "a second go costs you the day" in app.key_questions.before("again").cost
    app.cheat.toggle()
    assert asks_before(app) == ["again", "validate"]
