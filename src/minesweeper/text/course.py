"""The lessons, in the order to take them. `lessons.Page` says how to read a picture."""

from minesweeper.solver.topics import Topic
from minesweeper.text.lessons import Lesson, Page

LESSONS = [
    Lesson(
        "numbers",
        "What a number means",
        ("one-clue", "satisfied", "only mines left"),
        (
            Page(
                "one-clue",
                """
                0 0 0 0
                0 1 1 1
                0 1 m 1
                0 1 1 1
                """,
                "A number says how many of the cells around it are mines, diagonals included. "
                "Only one hidden cell touches these 1s, so it is their mine. Flag it: right-click"
                " it, hold it on a touch screen, or press F.",
                "When a number has no more hidden cells than mines, they are all mines.",
            ),
            Page(
                "one-clue",
                """
                0 0 0 0
                0 1 1 1
                0 1 F s
                0 1 s *
                """,
                "Now some 1s touch the flag and another hidden cell too. Each has its one mine, "
                "so its other cell is safe. Open both: click, tap, or press Space.",
                "When a number has all its mines, its other cells are safe.",
            ),
            Page(
                "one-clue",
                """
                0 0 0 0 0
                1 1 1 1 1
                1 m 1 1 m
                s s s s s
                """,
                "Use both ideas. Flag the mines that the numbers prove, and open the row below "
                "them.",
                "Every safe cell is open, and that wins a game. Opening a mine loses it.",
            ),
        ),
    ),
    Lesson(
        "chords",
        "Flags and chords",
        ("satisfied",),
        (
            Page(
                "one-clue",
                """
                 1   1   1   s   *
                 1   F  (1)  s   .
                 1   1   1   s   .
                """,
                "A number that has all its flags can open its other cells at once. That is a "
                "chord. Click or tap the circled 1, or press Space on it.",
                "One chord can open several cells. It trusts your flags, so a wrong flag loses "
                "the game.",
                by_chord=True,
            ),
            Page(
                "one-clue",
                """
                1 1 1 1
                m 1 1 m
                s s s s
                * . . *
                """,
                "Flag the two mines, and open the row below them by chords.",
                "Flag a mine when a chord will pay for it. Winning takes no flags at all.",
                by_chord=True,
            ),
        ),
    ),
    Lesson(
        "1-1",
        "The 1-1",
        ("1-1", "two-clue"),
        (
            Page(
                "two-clue",
                """
                 *   .   s   *   .
                (1) (1)  1   1   1
                 0   0   0   0   0
                """,
                "The first circled 1 has its mine in one of two cells, and the second touches "
                "both. So the second has no mine left for its third cell. Open that cell.",
                "From an edge, 1-1 makes the third cell safe.",
                numbers="1-1",
            ),
            Page(
                "two-clue",
                """
                0 1 . .
                0 1 * .
                0 1 s *
                0 1 . .
                0 1 * .
                """,
                "It works in any direction. Find a 1-1 that starts at an edge, and open the "
                "cell that it gives.",
                "Look for it wherever a wall of numbers meets an edge.",
                numbers="1-1",
            ),
        ),
    ),
    Lesson(
        "1-2",
        "The 1-2",
        ("1-2",),
        (
            Page(
                "two-clue",
                """
                 *   .   m   *   .
                (1) (2)  2   2   1
                 0   0   0   0   0
                """,
                "The circled 2 shares two cells with the circled 1, which allows only one mine in"
                " them. So the 2's other mine is in its third cell. Flag it.",
                "In a 1-2, the cell past the 2 is a mine.",
                numbers="1-2",
            ),
            Page(
                "two-clue",
                """
                 .   *   s   .   *   m   .   *
                 1   1   1  (1) (2)  2   2   1
                 0   0   0   0   0   0   0   0
                """,
                "Take the circled 1-2. The 2 must also put a mine in the shared cells, and that "
                "satisfies the 1. Flag the cell past the 2, and open the cell past the 1.",
                "A 1-2 gives a mine at one end and a safe cell at the other.",
                numbers="1-2",
            ),
        ),
    ),
    Lesson(
        "1-2-1",
        "The 1-2-1",
        ("1-2-1",),
        (
            Page(
                "two-clue",
                """
                s m s m s
                1 1 2 1 1
                0 0 0 0 0
                """,
                "This is a 1-2 from each side. Flag the two mines that they give, and open the "
                "rest.",
                "In a 1-2-1 the mines face the 1s, and the cell that faces the 2 is safe.",
                numbers="1-2-1",
            ),
            Page(
                "two-clue",
                """
                0 1 * .
                0 1 . .
                0 1 s *
                0 1 m .
                0 2 s .
                0 1 m .
                0 1 s .
                0 1 . .
                0 1 * .
                """,
                "Find the 1-2-1. Flag its two mines, and open its three safe cells.",
                "With practice you will see it whole, without counting.",
                numbers="1-2-1",
            ),
        ),
    ),
    Lesson(
        "1-2-2-1",
        "The 1-2-2-1",
        ("1-2-2-1",),
        (
            Page(
                "two-clue",
                """
                0 1 s .
                0 2 m .
                0 2 m *
                0 1 s .
                """,
                "Again there is a 1-2 at each end. Flag the two mines that they give, and open "
                "the cells above and below them.",
                "In a 1-2-2-1 the mines face the 2s.",
                numbers="1-2-2-1",
            ),
            Page(
                "two-clue",
                """
                * s s m m s s *
                1 1 1 2 2 1 1 1
                0 0 0 0 0 0 0 0
                """,
                "Find the 1-2-2-1. Flag its two mines, and open its four safe cells.",
                "The cells that face the 1s are safe, and so are those just past them.",
                numbers="1-2-2-1",
            ),
        ),
    ),
    Lesson(
        "holes",
        "Holes",
        ("hole",),
        (
            Page(
                "two-clue",
                """
                 *   s   s   s   .
                 .   *  (1)  .   *
                 1   1  (1)  2   F
                 0   0   0   1   1
                """,
                "One circled 1 sits in a hole in the wall. The other has its mine to the left or "
                "the right of the hole, and that satisfies the 1 in the hole. Open the three "
                "cells behind the hole, in the top row.",
                "A hole is a 1-1 that gives three safe cells at once.",
                numbers="1-1",
            ),
            Page(
                "two-clue",
                """
                0 1 F * *
                0 1 2 . s
                0 0 1 1 s
                0 0 1 * s
                0 0 1 . .
                """,
                "Find the hole, and open the three cells behind it.",
                "Holes often appear just after you have opened one cell of a wall.",
                numbers="1-1",
            ),
        ),
    ),
    Lesson(
        "reduced",
        "Reduced patterns",
        ("reduced 1-1", "reduced 1-2", "reduced 1-2-1", "reduced 1-2-2-1", "reduced hole"),
        (
            Page(
                "two-clue",
                """
                 0   2   F   .
                (1) (3)  F   .
                 *   .   s   *
                 .   .   *   .
                """,
                "Subtract from a number the flags that it touches. With its two flags, the "
                "circled 3 is a 1, and it makes a 1-1 with the circled 1. Open the cell that this"
                " gives.",
                "Most patterns come in disguise like this.",
                numbers="1-1",
            ),
            Page(
                "two-clue",
                """
                 1   1   0   1   1
                 F  (2) (2)  3   F
                 s   *   .   m   *
                """,
                "With its flag, the first circled 2 is a 1, so the circled numbers are a 1-2. "
                "Flag the mine that it gives, and open its safe cell.",
                "Read a wall by what each number still needs.",
                numbers="1-2",
            ),
        ),
    ),
    Lesson(
        "corners",
        "Corners",
        ("corner", "group"),
        (
            Page(
                "group",
                """
                 0  (1)  *   .   .
                (1) (2)  .   .   *
                 *   .   s   .   .
                 .   .   *   .   .
                """,
                "No pair of numbers proves anything here, but the three together do. Each 1 has a"
                " mine in one of two cells that the 2 touches too. That is all the 2 can have. "
                "Open its last cell.",
                "At a corner, add up the two outer numbers, and compare that with the one between.",
            ),
            Page(
                "group",
                """
                0 1 * .
                1 3 . *
                . * m .
                * . . .
                """,
                "The same corner, with a 3. The 1s give it only two mines. Flag the third.",
                "What the outer numbers cannot supply must be in the cell off the corner.",
            ),
        ),
    ),
    Lesson(
        "triangles",
        "Triangles",
        ("triangle",),
        (
            Page(
                "group",
                """
                 1   2   3   2   1
                 1   F   F   F  (2)
                 1  (3)  *   *   .
                 0   1   .  (2)  s
                """,
                "With their flags, the circled 3 and the upper circled 2 each need one more mine,"
                " in cells that the 2 at the bottom touches too. That is all it can have. Open "
                "its last cell.",
                "Two numbers with no hidden cell in common can fill a third between them, wherever "
                "they lie.",
            ),
            Page(
                "group",
                """
                F 2 2 1 1
                2 F 3 F 2
                1 2 * . *
                0 1 . 2 s
                """,
                "Find two numbers that together satisfy the 2 at the bottom, and open the "
                "cell that is left.",
                "When pairs give nothing, look for a number that two others fill between them.",
            ),
        ),
    ),
    Lesson(
        "chains",
        "Chains",
        ("chain",),
        (
            Page(
                "group",
                """
                 0   1   F  (2)  *
                 0   1   2   .  (2)
                 0   1   2   *   .
                 1   2   F  (3)  2
                 1   F   3   *   1
                 1   1  (2)  s   1
                """,
                "Suppose that the hidden cell in the bottom row were a mine, and follow what that"
                " forces, from one circled number to the next. One of them breaks. So open that "
                "cell.",
                "A cell that breaks a number when you suppose a mine there is safe.",
            ),
        ),
    ),
    Lesson(
        "counting",
        "Counting",
        ("count", "counting"),
        (
            Page(
                "count",
                """
                0 2 F s
                0 2 F F
                0 1 2 2
                """,
                "No number touches the last hidden cell. But the counter shows that {left} mines "
                "are left. Open that cell.",
                "Near the end, the counter is one more number.",
                left=0,
            ),
            Page(
                "count",
                """
                 0   0   1   F   F
                 1   2   2   3   2
                 F  (3)  F   1   0
                 .   *   2   1   0
                 s   s   1   0   0
                """,
                "The counter shows {left}. The circled 3 still needs a mine, so that is where the"
                " last one is. Open the two hidden cells that the 3 does not touch.",
                "Find numbers that use up the mines that are left. Every other cell is then safe.",
                left=1,
            ),
        ),
    ),
    Lesson(
        "guessing",
        "Guessing well",
        ("guess", "coin toss"),
        (
            Page(
                "guess",
                """
                0 2 F 3 *
                0 3 F . 2
                0 3 F G g
                0 2 F 3 1
                0 1 1 1 0
                """,
                "No cell is safe, and each is a mine {risk:percent}% of the time. The two in the "
                "middle row are a coin toss: no number can ever tell them apart. Choose one of "
                "those.",
                "If it is safe, its number settles the other pair, so this wins {wins:percent}% of "
                "the time. A coin toss cannot be avoided, so take it first.",
                risk=1 / 2,
                wins=1 / 2,
            ),
            Page(
                "guess",
                """
                 0   0   1   *   *
                 0   0   2   .   .
                 1   1   2   F   .
                 .   *  (2)  g   *
                 .   .   .   g   .
                """,
                "Again no cell is safe. The lowest risk is {risk:percent}%, but not all cells "
                "with that risk are as good. Try one that touches the circled 2 on its right: what"
                " it shows will narrow down where that 2's other mine is.",
                "It wins {wins:percent}% of the time. Of two cells that are as safe, take the one"
                " that helps with the next move.",
                risk=2 / 13,
                wins=7 / 13,
            ),
        ),
    ),
]


def lesson_named(name: str) -> Lesson | None:
    return next((lesson for lesson in LESSONS if lesson.name == name), None)


def lesson_on(topic: Topic) -> Lesson:
    """Return the first lesson that teaches a topic."""
    return next(lesson for lesson in LESSONS if topic in lesson.topics)
