"""How a ranked player spends time, for comparing others with.

The figures are means over 30 Expert wins at over 2.8 3BV/s by Wang Jianing, from the archive
eee555/video_storage on GitHub. A test works them out again wherever those replays are at hand.
"""

from minesweeper.coaching.causes import TimeCause

PLAYER = "Wang Jianing"
GAMES = 30
# For each 3BV: the clicks of each cause, and their time in units of one routine click.
CLICKS: dict[TimeCause, float] = {
    "waste": 0.111,
    "searching": 0.072,
    "flags": 0.103,
    "guessing": 0.014,
    "patterns": 0.035,
    "routine": 0.784,
}
TIME: dict[TimeCause, float] = {
    "waste": 0.082,
    "searching": 0.204,
    "flags": 0.128,
    "guessing": 0.024,
    "patterns": 0.054,
    "routine": 0.788,
}
