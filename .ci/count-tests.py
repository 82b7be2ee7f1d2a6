"""Counts the test cases in Meson's testlog.json, where Meson itself counts programs."""

import json
import sys
from pathlib import Path


def count(program: dict[str, str]) -> tuple[int, int]:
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


def main(log: Path) -> None:
    counts = [count(json.loads(line)) for line in log.read_text(encoding="utf-8").splitlines()]
    print(f"{sum(passed for passed, _ in counts)} passed, {sum(failed for _, failed in counts)} failed")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
