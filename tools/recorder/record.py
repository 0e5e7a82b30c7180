"""Runs scenario scripts on a real control plane and saves what each command printed."""

import argparse
import fcntl
import json
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from . import compare, release, script
from .control_plane import ControlPlane
from .runner import Runner


def run_once(case: Path) -> tuple[list[dict[str, Any]], int]:
    with ExitStack() as stack:
        # Start-up is the heavy part: one at a time keeps the running scripts' timing true.
        with open(Path(tempfile.gettempdir()) / "control-plane-start.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            runner = Runner(stack.enter_context(ControlPlane()))
        try:
            return [runner.run(command) for command in script.parse(case.read_text())], runner.ties()
        finally:
            runner.kubelets.closed = True
            time.sleep(0.2)


def record(case: Path, runs: int, verify: bool) -> str:
    """Saves the recording only if every run agrees. To verify is to hold new runs to the saved one."""
    saved = case.with_suffix(".json")
    try:
        first, ties = (json.loads(saved.read_text())["commands"], 0) if verify else run_once(case)
        for _ in range(runs - 1):
            for a, b in zip(first, run_once(case)[0], strict=True):
                one, other = compare.essence(a["command"], a), compare.essence(b["command"], b)
                if (a["line"], one) != (b["line"], other):
                    return f"UNSTABLE {case}:{a['line']} {a['command']}\n  {one}\n  {other}"
    except (ValueError, TimeoutError, KeyError, FileNotFoundError, subprocess.TimeoutExpired) as error:
        return f"BROKEN {case}: {error!r}"
    if verify:
        return f"verified {case}"
    recording = {"kubernetes": release.VERSION, "runs": runs, "commands": first}
    saved.write_text(json.dumps(recording, indent=1, ensure_ascii=False) + "\n")
    return f"recorded {case}" + (f" ({ties} placements were ties: nothing shown may depend on them)" if ties else "")


def show(case: Path) -> None:
    for result in json.loads(case.with_suffix(".json").read_text())["commands"]:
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
    args = parser.parse_args()
    if args.show:
        for case in args.cases:
            print(f"## {case}")
            show(case)
        return 0
    release.put_on_path()
    failed = False
    with ProcessPoolExecutor(args.jobs) as pool:
        for outcome in pool.map(partial(record, runs=args.runs, verify=args.verify), args.cases):
            print(outcome, flush=True)
            failed |= not outcome.startswith(("recorded", "verified"))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
