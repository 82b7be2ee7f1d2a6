"""Runs a Meson test command and counts its cases. Usage: run-tests.py BUILD-FOLDER COMMAND...

The window tests send real input, which an overloaded machine can delay until it means something else. One that
fails is therefore run once more, alone, and is reported as unsteady if it then passes. A crash, a critical
message or a sanitizer's report gets no second run.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

Program = dict[str, str]

WINDOW_SUITE = "sandtable:app / "
NEVER_EXCUSED = re.compile(r"Sanitizer|runtime error|CRITICAL|WARNING|Segmentation fault")


def count(program: Program) -> tuple[int, int]:
    """Returns the cases of one test program that passed and failed. Skipped ones are neither."""
    lines = program.get("stdout", "").splitlines()
    cases = [line for line in lines if line.startswith(("ok ", "not ok "))]
    passed = sum(case.startswith("ok ") and "# SKIP" not in case for case in cases)
    failed = sum(case.startswith("not ok ") for case in cases)
    if program["result"] == "OK" and not cases:
        passed = 1
    # A crash or a leak fails the program without failing a case.
    if program["result"] not in ("OK", "SKIP"):
        failed = max(failed, 1)
    return passed, failed


def run(build: Path, command: list[str]) -> list[Program]:
    """Returns no programs if the command failed before it ran any."""
    log = build / "meson-logs" / "testlog.json"
    log.unlink(missing_ok=True)
    subprocess.run(command, check=False)
    return [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()] if log.exists() else []


def run_again_if_fair(program: Program, build: Path, command: list[str]) -> Program:
    output = program.get("stdout", "") + program.get("stderr", "")
    if count(program)[1] == 0 or not program["name"].startswith(WINDOW_SUITE) or NEVER_EXCUSED.search(output):
        return program
    again = run(build, [*command, program["name"].removeprefix(WINDOW_SUITE)])
    if again and count(again[0])[1] == 0:
        print(f"Unsteady: {program['name']} failed, and then passed alone.", flush=True)
    return again[0] if again else program


def main(build: Path, command: list[str]) -> bool:
    counts = [count(run_again_if_fair(program, build, command)) for program in run(build, command)]
    failed = sum(failed for _, failed in counts)
    print(f"{sum(passed for passed, _ in counts)} passed, {failed} failed")
    return bool(counts) and failed == 0


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]), sys.argv[2:]) else 1)
