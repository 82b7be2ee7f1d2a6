"""Runs clang-tidy on C files, or on all of them. Usage: tidy.py BUILD-FOLDER [FILE...]

Left to itself, clang-tidy spends most of its time on the libraries' headers, so they are slimmed and
precompiled here, once for each set of libraries.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PRELUDE = ROOT / ".ci" / "tidy-prelude.h"

# How many states the analyzer explores from each function. Its own 225,000 is reached by any loop over the
# board, and takes two seconds.
ANALYZER_FLAGS = ["-Xclang", "-analyzer-config", "-Xclang", "max-nodes=20000"]
MEANINGFUL_FLAGS = ("-I", "-isystem", "-D", "-W", "-std=")

Flags = tuple[str, ...]


def read_flags(build: Path) -> dict[Path, Flags]:
    """Returns those flags of each file of the build that bear on what it means."""
    commands = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    return {
        (build / command["file"]).resolve(): tuple(
            flag for flag in shlex.split(command["command"]) if flag.startswith(MEANINGFUL_FLAGS)
        )
        for command in commands
    }


def library_flags(flags: Flags) -> Flags:
    return tuple(sorted({flag for flag in flags if not flag.startswith(("-I", "-W", "-DST_"))}))


def precompile(flags: Flags, output: Path) -> Path:
    # Only the clang that came with clang-tidy writes a header that it can read.
    clang = Path(shutil.which("clang-tidy") or "clang-tidy").resolve().with_name("clang")
    subprocess.run([clang, *flags, "-x", "c-header", PRELUDE, "-o", output], check=True)
    return output


def tidy(source: Path, flags: Flags, header: Path, build: Path) -> bool:
    command = ["clang-tidy", "--quiet", str(source), "--", *flags, *ANALYZER_FLAGS, "-include-pch", str(header)]
    result = subprocess.run(command, cwd=build, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout + result.stderr, end="", flush=True)
    return result.returncode == 0


def main(build: Path, sources: list[Path]) -> bool:
    flags = read_flags(build)
    strays = [source for source in sources if source not in flags]
    built = [source for source in sources if source in flags]
    for source in strays:
        print(f"{source}: error: no target of {build} compiles this file")

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        headers = {
            libraries: pool.submit(precompile, libraries, Path(scratch, f"{number}.pch"))
            for number, libraries in enumerate({library_flags(flags[source]) for source in built})
        }
        runs = [
            pool.submit(tidy, source, flags[source], headers[library_flags(flags[source])].result(), build)
            for source in built
        ]
        return all([run.result() for run in runs]) and not strays


if __name__ == "__main__":
    named = [Path(name).resolve() for name in sys.argv[2:]]
    everything = sorted(source for folder in ("src", "tests") for source in (ROOT / folder).rglob("*.c"))
    sys.exit(0 if main(Path(sys.argv[1]).resolve(), named or everything) else 1)
