import contextlib
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from minesweeper.base.errors import InputError
from minesweeper.formats.game_record import GameRecord
from minesweeper.formats.history.entry import read_entry, write_entry
from minesweeper.formats.history.packed_moves import pack_moves
from minesweeper.formats.history.summary import read_summaries, write_summary
from minesweeper.formats.save import save_of
from minesweeper.rules.move import Move
from tests.support.histories import backup_of, entry
from tests.support.reading import read_text
from tests.support.refusals import refused
from tests.support.strategies import recordings


@given(recordings(), st.text())
def test_a_filed_game_reads_back(recording, address):
    save = save_of(recording)
    sequel = replace(save, moves=save.moves[:1], undone=save.moves[1:], assisted=True)
    played_on = GameRecord("g0", sequel, address, undone_ending=save)
    for game in (GameRecord("g0", save, address), played_on):
        assert read_entry(write_entry(entry(0).summary, game)) == game


@given(st.text(max_size=30))
def test_any_text_in_place_of_the_moves_is_read_or_refused(text):
    good = entry(0)
    moves = pack_moves(read_entry(good).save.moves)
    with contextlib.suppress(InputError):
        save = read_entry(replace(good, document=good.document.replace(moves, text))).save
        assert all(0 <= move.cell < 20 for move in save.moves)


@given(st.text())
def test_a_summary_reads_back(player):
    summary = entry(7, player=player).summary
    assert read_summaries([write_summary(summary)]) == [summary]


def test_700_slow_expert_moves_fit_in_3500_characters():
    moves = [Move(index * 2500, "chord", 479) for index in range(700)]
    assert len(pack_moves(moves)) <= 3500


def test_a_backup_is_not_taken_for_a_game():
    with refused("Open it in the page"):
        read_text(backup_of([]))
