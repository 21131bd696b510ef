"""The manual's page and the notebook run as they are shown."""

import doctest
import re
import shutil
import subprocess

import nbclient
import nbformat
import pytest

import puzzlesat


def test_the_page_prints_what_it_shows(examples, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(examples, "examples")
    page = (examples.parent / "docs/python.md").read_text()
    sessions = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(sessions, {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert (failed, attempted > 40) == (0, True)
    assert [name for name in puzzlesat.__all__ if not re.search(rf"\b{name}\b", page)] == []


def test_the_docstrings_print_what_they_show():
    assert [doctest.testmod(module).failed for module in (puzzlesat, puzzlesat._model)] == [0, 0]


def test_the_notebook_runs_and_draws(examples):
    notebook = nbformat.read(examples / "python/where-sudoku-is-hard.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, timeout=300).execute()
    shown = [
        form for cell in notebook.cells for out in cell.get("outputs", ()) for form in out.get("data", ())
    ]
    assert {"image/svg+xml", "image/png", "text/html"} <= set(shown)


@pytest.mark.skipif(not shutil.which("minizinc"), reason="minizinc is not installed")
def test_minizinc_models_read_and_the_command_is_a_solver(examples, prefix, monkeypatch):
    model = examples / "minizinc/send-more.mzn"
    solution = puzzlesat.solve(puzzlesat.read(model)).solution
    assert "9567 + 1085 = 10652" in str(solution)
    monkeypatch.setenv("MZN_SOLVER_PATH", str(prefix / "share/minizinc/solvers"))
    assert "9567" in subprocess.check_output(["minizinc", "--solver", "puzzlesat", model], text=True)
