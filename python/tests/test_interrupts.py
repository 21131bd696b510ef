"""Each of these calls would go on for hours. They end only if another thread can run, and Ctrl-C reaches them."""

import itertools
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

import puzzlesat


def pigeons():
    model = puzzlesat.Model()
    holes = model.int_vars(30, 1, 29)
    model.add(x != y for x, y in itertools.combinations(holes, 2))
    return model


ENDLESS = {
    "solve": lambda: pigeons().solve(engine="sat"),
    "threads": lambda: pigeons().solve(threads=2, relaxation=False),
    "assumptions": lambda: pigeons().solve([]),
    "solutions": lambda: next(pigeons().solutions(inference="fc")),
    "count": lambda: puzzlesat.count(puzzlesat.queens(25)),
    "compare": lambda: puzzlesat.compare(pigeons(), ["--inference fc"], time_limit=3600),
    "generate": lambda: puzzlesat.generate_many(10**9),
    "batch": lambda: puzzlesat.solve_batch(["." * 80 + "1"] * 10**5, inference="none", var_order="static"),
}


@pytest.mark.parametrize("call", ENDLESS.values(), ids=ENDLESS)
def test_ctrl_c_stops_it(call):
    timer = threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        call()
    timer.join()
    assert puzzlesat.count(puzzlesat.queens(6)) == 4


def test_a_model_goes_on_after_an_interrupt_and_a_time_limit():
    model = puzzlesat.Model()
    holes = model.int_vars(30, 1, 30)
    model.add(x != y for x, y in itertools.combinations(holes, 2))
    crowded = [x <= 29 for x in holes]
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
        model.solve(crowded)
    assert model.solve(crowded, time_limit=0.05).status == "unknown"
    assert model.solve([holes[0] == 30]).solution[holes[0]] == 30


def test_threads_may_share_a_puzzle():
    puzzle = puzzlesat.queens(8)
    with ThreadPoolExecutor(4) as pool:
        counts = pool.map(
            lambda engine: puzzlesat.count(puzzle, engine=engine), ["auto", "sat", "backtrack"] * 4
        )
    assert set(counts) == {92}


def test_an_interrupted_optimisation_keeps_its_best_solution():
    model = puzzlesat.Model()
    holes = model.int_vars(30, 1, 30)
    model.add(x != y for x, y in itertools.combinations(holes, 2))
    model.minimize(puzzlesat.maximum(holes))
    with pytest.raises(KeyboardInterrupt) as interrupt:
        threading.Timer(2, os.kill, (os.getpid(), signal.SIGINT)).start()
        model.solve(engine="sat", relaxation=False)
    assert (interrupt.value.result.objective, interrupt.value.result.optimal) == (30, False)


def test_searches_on_other_threads_can_be_stopped():
    with ThreadPoolExecutor(2) as pool:
        solving, counting = pool.submit(ENDLESS["solve"]), pool.submit(ENDLESS["count"])
        while wait([solving, counting], 0.1).not_done:
            puzzlesat.stop_all()
    assert solving.result().message == "interrupted"
    assert isinstance(counting.exception(), puzzlesat.Unfinished)


def test_a_live_iterator_holds_up_neither_a_fork_nor_the_exit():
    script = """
import os, sys, puzzlesat
solutions = puzzlesat.solutions(puzzlesat.queens(8))
next(solutions)
if os.fork() == 0:
    try:
        next(solutions)
    except puzzlesat.Error:
        sys.exit(7)
print(os.waitstatus_to_exitcode(os.wait()[1]), len(next(solutions)))
"""
    assert subprocess.check_output([sys.executable, "-W", "ignore", "-c", script], timeout=60) == b"7 8\n"
