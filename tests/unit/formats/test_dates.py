from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.base.errors import InputError
from minesweeper.formats.days import read_day, weekday, write_day
from minesweeper.formats.replays import dates
from tests.support import replays, shared
from tests.support.reading import read_file
from tests.support.samples import lost_game


@given(st.integers(631_152_000, 7_258_118_399))
def test_unix_time_is_read_as_the_standard_library_reads_it(seconds):
    assert dates.from_unix(seconds) == f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%SZ}"


def test_every_day_is_written_and_read_as_the_standard_library_has_it():
    for day in range(7305, 84006, 13):
        its_date = date(1970, 1, 1) + timedelta(day)
        assert (write_day(day), weekday(day)) == (its_date.isoformat(), its_date.weekday())
        assert read_day(its_date.isoformat()) == day


@pytest.mark.parametrize(
    "text", ["2100-02-29", "2027-12-32", "2027-13-01", "1989-12-31", "2200-1-1"]
)
def test_a_day_that_the_calendar_lacks_is_refused(text):
    with pytest.raises(InputError, match="bad-day"):
        read_day(text)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("27.2.2018.14:52:54:7716", "2018-02-27T14:52:54"),
        ("2021-05-23T17:55:44", "2021-05-23T17:55:44"),
        ("2021-05-23T17:55:44.250Z", "2021-05-23T17:55:44Z"),
        ("1700000000000000", "2023-11-14T22:13:20Z"),
        ("30.2.2018.14:52:54", ""),
        ("0000000000", ""),
        ("yesterday", ""),
    ],
)
def test_a_written_time_is_read_or_left_out(text, read):
    assert dates.from_text(text) == read


@pytest.mark.parametrize("name", replays.WRITERS)
def test_every_format_gives_its_date(name):
    written = replays.WRITERS[name](replace(lost_game(), played_at="2021-05-23T17:55:44Z"))
    assert read_file(written).played_at.removesuffix("Z") == "2021-05-23T17:55:44"
    assert read_file(replays.WRITERS[name](lost_game())).played_at == ""


@shared.needs_data
def test_every_real_binary_replay_has_a_date():
    paths = [path for path in (shared.DATA / "replays").iterdir() if path.suffix != ".rawvf"]
    years = {read_file(path.read_bytes()).played_at[:4] for path in paths}
    assert "2012" <= min(years) < max(years) <= "2026"
