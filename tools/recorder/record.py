"""Runs scenario scripts on a real control plane and saves what each command printed."""

import argparse
import fcntl
import json
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from . import compare, recording, script
from .control_plane import ControlPlane
from .release import put_on_path
from .runner import Runner

Results = list[dict[str, Any]]
GATES = re.compile(r"^lab use kubernetes .*--feature-gates=(\S+)", re.MULTILINE)


class Run(NamedTuple):
    version: str
    commands: Results
    ties: int


def run_once(case: Path) -> Run:
    text = case.read_text()
    with ExitStack() as stack:
        # Start-up is the heavy part: one at a time keeps the running scripts' timing true.
        with open(Path(tempfile.gettempdir()) / "control-plane-start.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            runner = Runner(stack.enter_context(ControlPlane("".join(GATES.findall(text)))))
        try:
            return Run(runner.kubelets.version, [runner.run(command) for command in script.parse(text)], runner.ties())
        finally:
            runner.kubelets.closed = True
            time.sleep(0.2)


def differing(first: Results, second: Results) -> Results:
    """The results of the second run that do not agree with the first's."""

    def agree(a: dict[str, Any], b: dict[str, Any]) -> bool:
        one, other = compare.essence(a["command"], a), compare.essence(b["command"], b)
        return a["line"] == b["line"] and compare.agrees(one, other) and compare.agrees(other, one)

    return [b for a, b in zip(first, second, strict=True) if not agree(a, b)]


def confirm(case: Path, first: Results, runs: int) -> None:
    for _ in range(runs):
        for b in differing(first, run_once(case).commands):
            a = next(result for result in first if result["line"] == b["line"])
            shown = [compare.essence(result["command"], result) for result in (a, b)]
            raise ValueError(f"UNSTABLE at line {a['line']}: {a['command']}\n  {shown[0]}\n  {shown[1]}")


def record(case: Path, runs: int, verify: bool, release: str | None) -> str:
    """Saves the recording only if every run agrees. To verify is to hold new runs to the saved one."""
    saved = case.with_suffix(".json")
    try:
        if verify:
            confirm(case, recording.results(case, release), runs - 1)
            return f"verified {case}"
        run = run_once(case)
        if release and not recording.names_its_release(case):
            content = json.loads(saved.read_text())
            # What equals the main recording has already been seen twice.
            changed = differing(content["commands"], run.commands)
            confirm(case, run.commands, runs - 1 if changed else 0)
            content.setdefault("releases", {})[release] = {"kubernetes": run.version, "changed": changed}
        else:
            confirm(case, run.commands, runs - 1)
            content = {"kubernetes": run.version, "runs": runs, "commands": run.commands}
    except (ValueError, TimeoutError, KeyError, FileNotFoundError, subprocess.TimeoutExpired) as error:
        return f"FAILED {case}: {error}"
    saved.write_text(json.dumps(content, indent=1, ensure_ascii=False) + "\n")
    return f"recorded {case}" + (
        f" ({run.ties} placements were ties: nothing shown may depend on them)" if run.ties else ""
    )


def show(case: Path, release: str | None) -> None:
    for result in recording.results(case, release):
        status = f"[exit {result['exitCode']}]\n" if result["exitCode"] else ""
        print(f"$ {result['command']}\n{(result['stdout'] + result['stderr']).rstrip()}\n{status}".rstrip())


def main() -> int:
    parser = argparse.ArgumentParser("cargo xtask record", description=__doc__)
    parser.add_argument("cases", nargs="+", type=Path)
    parser.add_argument("--runs", type=int, default=2, help="runs that must agree (default 2)")
    parser.add_argument("--jobs", type=int, default=2, help="control planes at once (default 2)")
    parser.add_argument(
        "--verify", action="store_true", help="count the saved recording as the first run; save nothing"
    )
    parser.add_argument("--show", action="store_true", help="print the saved recordings as transcripts; run nothing")
    parser.add_argument(
        "--kubernetes", metavar="1.NN", help="use this release, and save only what it changes in a recording"
    )
    args = parser.parse_args()
    if args.show:
        for case in args.cases:
            print(f"## {case}")
            try:
                show(case, args.kubernetes)
            except (ValueError, FileNotFoundError) as error:
                raise SystemExit(f"error: {case}: {error}") from error
        return 0
    put_on_path(args.kubernetes)
    failed = False
    with ProcessPoolExecutor(args.jobs) as pool:
        for outcome in pool.map(
            partial(record, runs=args.runs, verify=args.verify, release=args.kubernetes), args.cases
        ):
            print(outcome, flush=True)
            failed |= not outcome.startswith(("recorded", "verified"))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
