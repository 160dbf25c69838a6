"""When a position that was missed comes back."""

from dataclasses import replace

from minesweeper.formats.training import PuzzleCard, write_cells
from minesweeper.rules.size import Size
from minesweeper.solver.puzzles import Puzzle
from minesweeper.solver.topics import Topic, slug_of, topic_of

_MINUTE = 60_000
_DAY = 24 * 60 * _MINUTE
# By a card's level. Each is a little short of whole days, for those who play at the same hour.
_INTERVALS = [10 * _MINUTE, *[days * _DAY - _DAY // 6 for days in (1, 3, 7, 21, 60)]]
_FIRST_LEVEL = 1


def new_card(card_id: str, topic: Topic, puzzle: Puzzle) -> PuzzleCard:
    """Make the card of a position that is yet to be answered."""
    position, board = puzzle.position, puzzle.position.board
    size = str(Size(board.width, board.height, position.mine_count))
    cells = write_cells(position)
    return PuzzleCard(card_id, slug_of(topic), size, board.shape, cells, puzzle.near, 0, 0)


def missed_once(card: PuzzleCard, now: int) -> PuzzleCard:
    return replace(card, level=_FIRST_LEVEL, seen=now)


def missed_again(card: PuzzleCard, now: int) -> PuzzleCard:
    return replace(card, level=0, seen=now)


def remembered(card: PuzzleCard, now: int) -> PuzzleCard:
    """Move a card that was solved on its return a level up. Past the last level it is learned."""
    raised = replace(card, level=card.level + 1, seen=now)
    return raised if raised.level < len(_INTERVALS) else retired(raised, now)


def retired(card: PuzzleCard, now: int) -> PuzzleCard:
    """Empty a card. It never comes back, and its id keeps its spot from being offered again."""
    return replace(card, cells="", seen=now)


def due_cards(cards: list[PuzzleCard], now: int) -> list[tuple[Topic, PuzzleCard]]:
    """Return the cards that are due, the longest overdue first."""
    due = sorted([card for card in cards if card.cells and _due_at(card) <= now], key=_due_at)
    topics = [(topic_of(card.topic), card) for card in due]
    return [(topic, card) for topic, card in topics if topic is not None]


def _due_at(card: PuzzleCard) -> int:
    return card.seen + _INTERVALS[min(card.level, len(_INTERVALS) - 1)]
