import pytest

from minesweeper.formats.address import read_address, write_address
from minesweeper.rules.size import parse_size
from tests.support.refusals import refused


@pytest.mark.parametrize("text", ["30x16/99", " 30 X 16 / 99 ", "30×16/99", "Expert"])
def test_sizes_as_people_write_them(text):
    assert str(parse_size(text)) == "30x16/99"


@pytest.mark.parametrize("side", ["", "0", "-3", "2.5", "abc", "301", "1_0", "+5", "9" * 5000])
def test_a_bad_side_gets_the_range(side):
    for text in (f"{side}x8/1", f"8x{side}/1"):
        with refused("from 1 to 300"):
            parse_size(text)


@pytest.mark.parametrize("mines", ["", "-1", "25", "99", "2.5", "ten"])
def test_a_bad_mine_count_gets_the_range(mines):
    with refused("from 0 to 24"):
        parse_size(f"5x5/{mines}")


def test_an_address_reads_back_the_same():
    text = "board=30x16/99&no-guess&wrap&finish=validate&first=safe"
    address = read_address(f"{text}&seed=7&unknown=1")
    assert (write_address(address.options), address.seed) == (text, 7)


@pytest.mark.parametrize(
    ("value", "grade"),
    [("", "standard"), ("true", "standard"), ("0", None), ("Gentle", "gentle"), ("hard", "hard")],
)
def test_no_guess_is_a_switch_or_a_grade(value, grade):
    options = read_address(f"no-guess={value}").options
    assert (options.grade, read_address(write_address(options)).options) == (grade, options)


def test_parts_left_out_take_their_defaults():
    assert write_address(read_address("").options) == "board=8x8/10"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("board=", "from 1 to 300"),
        ("seed=x", "whole number"),
        ("finish=never", "auto or validate"),
        ("no-guess=evil", "gentle, standard or hard"),
        ("wrap=maybe", "false or true"),
        ("first=1", "opening or safe"),
    ],
)
def test_a_bad_address_names_the_cause(text, cause):
    with refused(cause):
        read_address(text)
