"""Offers as a puzzle each mistake or slow find that a review stops at."""

from minesweeper.app.history.summaries import imported_id
from minesweeper.app.review.playback import Playback
from minesweeper.app.stage.prompt import Offer, Prompt
from minesweeper.app.train.puzzles import Puzzles
from minesweeper.coaching.moments import is_spot
from minesweeper.text import train as words


def offer_puzzles_in_review(playback: Playback, prompt: Prompt, puzzles: Puzzles) -> None:
    def offer() -> None:
        scene = playback.scene
        judgement, recording, index = scene.judgement(), scene.review.recording, scene.played
        if playback.playing or index == scene.length or not is_spot(scene.breakdown, index):
            prompt.clear()
            return
        skill = (judgement.skill if judgement else None) or "one-clue"

        def begin() -> None:
            puzzles.begin_at_move(scene.game_id or imported_id(recording), skill, recording, index)

        prompt.offer(None, Offer(words.as_puzzle(), begin))

    playback.changed.connect(offer)
    offer()
