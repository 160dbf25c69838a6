"""Whether the advice is true: on simulated players, and on a real one."""

from concurrent.futures import ProcessPoolExecutor

from minesweeper.coaching.causes import TIME_CAUSES
from minesweeper.coaching.change import changes_by_cause
from tests.bench.figure import Figure
from tests.support import shared
from tests.support.real_players import advised, costs_in_folder, halves_that_agree
from tests.support.simulated import SOUND, WEAK, costs_of_game, simulated_game

SAMPLES, GAMES, SPLITS = 20, 30, 200
FIRST_SEED = 100_000  # The unit tests play other boards.


def coach():
    with ProcessPoolExecutor() as pool:
        for name, habits in {**WEAK, **SOUND}.items():
            found = list(pool.map(_advised_causes, [habits] * SAMPLES, range(SAMPLES)))
            wanted = [name] if name in WEAK else []
            label = f"Weak at {name}: just that" if wanted else f"Sound, {name}: no advice"
            beside = f"otherwise {[causes for causes in found if causes != wanted]}"
            yield Figure(label, found.count(wanted), "of 20", at_least=19, baseline=beside)
    if shared.DATA.is_dir():
        yield from _real_player()
    else:
        print("  (../shared/data is not there: no real player)")


def _advised_causes(habits, sample):
    seeds = range(FIRST_SEED + sample * GAMES, FIRST_SEED + (sample + 1) * GAMES)
    games = [costs_of_game(simulated_game(seed, habits, "expert")) for seed in seeds]
    return [advice[0] for advice in advised(games) if advice]


def _real_player():
    for folder, target in (("pace/slower", 90), ("pace/faster", 90), ("archive", None)):
        games = costs_in_folder(folder)
        share = 100 * halves_that_agree(games, SPLITS) / SPLITS
        beside = f"all of it: {advised(games)}"
        yield Figure(f"Halves of {folder} agree", share, "%", at_least=target, baseline=beside)
    changes = changes_by_cause(*map(costs_in_folder, ("pace/slower", "pace/faster")), "faster")
    whole = sum(changes[cause].amount for cause in TIME_CAUSES)
    searching = changes["searching"].amount
    beside = f"{searching / 1000:.1f} s of {whole / 1000:.1f}"
    yield Figure(
        "Searching's share of the change",
        100 * searching / whole,
        "%",
        at_least=50,
        baseline=beside,
    )
