"""The Python in the lessons, and every cell of the notebook, does what the course says.

A `python` block in a lesson is one of three things. If it starts with `>>>`, it is run and its
output is compared. If it starts with `# From NAME.py`, the rest must stand in that file. Any other
is run as it is. The blocks of one lesson share their names.
"""

import doctest
import random
import re
import shutil
from pathlib import Path

import nbclient
import nbformat
import pytest
from pysat.solvers import Solver

DOCS = Path(__file__).parents[2] / "docs"
COURSE = DOCS / "course"
BLOCK = re.compile(r"^```python\n(.*?)^```", re.DOTALL | re.MULTILINE)
LESSONS = sorted(path.name for path in COURSE.glob("*.md") if BLOCK.search(path.read_text("utf-8")))


@pytest.fixture
def students_folder(tmp_path, monkeypatch):
    """Work in a folder that holds only the practice files."""
    for name in ("boards", "course"):
        shutil.copytree(DOCS / name, tmp_path / "docs" / name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lessons_python_gives_what_it_shows(lesson, students_folder):
    page = (COURSE / lesson).read_text("utf-8")
    names = {}
    for match in BLOCK.finditer(page):
        block = match[1]
        first, _, rest = block.partition("\n")
        if first.startswith(">>>"):
            line = page.count("\n", 0, match.start(1))
            examples = doctest.DocTestParser().get_doctest(block, {}, lesson, lesson, line)
            examples.globs = names
            assert doctest.DocTestRunner().run(examples, clear_globs=False).failed == 0
        elif first.startswith("# From "):
            assert rest in (COURSE / first.removeprefix("# From ")).read_text("utf-8")
        else:
            exec(block, names)


def test_the_notebook_ends_with_a_correct_encoder(tmp_path, monkeypatch):
    # Both packages are installed already, so its `pip install` needs no index.
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    notebook = nbformat.read(COURSE / "first-encoder.ipynb", as_version=4)
    nbformat.validate(notebook)

    # Do the last exercise once more, with the answer that the notebook gives.
    exercise, answer = notebook.cells[-2].source, notebook.cells[-1].source.split("`")[1]
    notebook.cells.append(nbformat.v4.new_code_cell(re.sub("# Add .*", answer, exercise)))
    nbclient.execute(notebook, cwd=tmp_path, timeout=120)

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not any("ERROR" in output.get("text", "") for output in outputs)
    drawn = "\n".join(output.get("data", {}).get("text/html", "") for output in outputs)
    verdicts = re.findall(r": (correct|wrong: too \w+)", drawn)
    weak, strong = "wrong: too weak", "wrong: too strong"
    assert verdicts == [weak, "correct", strong, weak, "correct"]


def test_the_courses_solvers_agree_with_minisat(students_folder, monkeypatch):
    monkeypatch.syspath_prepend("docs/course")
    import cdcl
    import dpll

    chance = random.Random(1)
    outcomes = set()
    for _ in range(300):
        clauses = [
            [chance.choice([-1, 1]) * one for one in chance.sample(range(1, 13), 3)]
            for _ in range(55)
        ]
        with Solver(bootstrap_with=clauses) as minisat:
            satisfiable = minisat.solve()
        outcomes.add(satisfiable)
        for model in (dpll.solve(clauses), cdcl.solve(list(clauses), [])):
            assert (model is not None) == satisfiable
            if satisfiable:
                assert not any(-literal in model for literal in model)
                assert all(any(literal in model for literal in clause) for clause in clauses)
    assert outcomes == {True, False}
