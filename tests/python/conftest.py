"""What the tests of the installed package share."""

import json
import subprocess
import sys

import pytest


def run(*arguments, text=""):
    """Run the command that the package installs."""
    line = [sys.executable, "-m", "sudoku_sat", *map(str, arguments)]
    return subprocess.run(line, input=text, capture_output=True, encoding="utf-8", check=False)


@pytest.fixture
def command():
    return run


@pytest.fixture
def command_json():
    """The objects that a command prints, less the place of each board."""

    def objects(*arguments, text=""):
        lines = run(*arguments, "--format", "json", text=text).stdout.splitlines()
        found = [json.loads(line) for line in lines]
        return [{k: v for k, v in one.items() if k not in ("source", "line")} for one in found]

    return objects
