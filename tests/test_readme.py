import re
import subprocess
import sys
from pathlib import Path

REPO = Path(__file__).parents[1]


def test_the_readme_shows_what_the_first_command_prints():
    shown = re.search(r"```text\n(.*?)```", (REPO / "README.md").read_text("utf-8"), re.DOTALL)[1]
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    run = subprocess.run(command, cwd=REPO, capture_output=True, encoding="utf-8", check=True)
    assert shown in run.stdout
    start = run.stdout.rindex("\n", 0, run.stdout.index(" scoreboard "))
    assert len(run.stdout[start:].strip().splitlines()) <= 25
