"""The same programs under CPython and as the build compiles them. The browser tests go further."""

import functools

import pytest

from minesweeper.site import bundle
from tests.support.compiled import InEngine, source_of, under_cpython
from tests.support.compiled_cases import CASES


@functools.cache
def compiled(program):
    return InEngine(program, source_of(program))


@pytest.mark.parametrize(
    ("program", "case"), [(program, case) for program in CASES for case in CASES[program]]
)
def test_the_compiled_program_gives_the_same_answer(program, case):
    call = CASES[program][case]
    expected = under_cpython(source_of(program), *call)
    assert not expected.startswith("raised")
    assert compiled(program).call(*call) == expected


@pytest.mark.parametrize(
    ("right", "wrong", "case"),
    [
        (": iter(iterable)", ": iterable", "yield_from_any_iterable"),
        ("js_gen.next(value)", "js_gen.next(None)", "send_passes_through_yield_from"),
        ("x >= 0 && y > 0 ? x % y", "y > 0 ? x % y", "integer_operators"),
        ("isOwn && !isManaged(object.ob_type, name)", "isOwn", "a_property_beats_the_instance"),
    ],
)
def test_a_fault_in_a_patch_changes_an_answer(right, wrong, case):
    source, launcher = source_of("language"), bundle.launcher()
    assert launcher.count(right) == 1
    faulty = InEngine("language", source, launcher.replace(right, wrong))
    assert faulty.call(case) != under_cpython(source, case)
