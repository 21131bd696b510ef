"""These tests are for an installed package, and for the command that came with it."""

import json
import subprocess
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def examples():
    return ROOT / "examples"


@pytest.fixture
def prefix():
    return Path(sysconfig.get_path("data"))


@pytest.fixture
def command():
    def run(*arguments, given=None):
        program = Path(sysconfig.get_path("scripts")) / "puzzlesat"
        done = subprocess.run(
            [program, *map(str, arguments)], input=given, capture_output=True, text=True, check=False
        )
        assert done.stdout, done.stderr
        return done.stdout

    return run


@pytest.fixture
def record(command):
    return lambda *arguments: json.loads(command(*arguments, "--output", "json").splitlines()[0])
