"""The release of Kubernetes that schedlab follows, and its programs."""

import os
import re
import shutil
import subprocess
from pathlib import Path

VERSION = "v1.34.3"
PROGRAMS = ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubectl"]
INSTALLED = Path(__file__).resolve().parents[2] / "target" / f"kubernetes-{VERSION}"


def are_on_path(version: str) -> bool:
    """`version` is whole, as in v1.34.3, or names a release, as in v1.36."""
    if not all(shutil.which(program) for program in PROGRAMS):
        return False
    questions = [["kube-apiserver", "--version"], ["kubectl", "version", "--client"]]
    pattern = re.compile(rf"{re.escape(version)}\b")
    return all(pattern.search(subprocess.check_output(question, text=True)) for question in questions)


def put_on_path(other: str | None = None) -> None:
    """Uses the programs on PATH if they are of this release, and otherwise conda-forge's builds.

    The programs of an `other` release, such as 1.36, must be on PATH already.
    """
    if other:
        if not are_on_path(f"v{other}"):
            raise SystemExit(f"error: put {', '.join(PROGRAMS)} for Kubernetes {other} on PATH")
        return
    if are_on_path(VERSION):
        return
    os.environ["PATH"] = f"{INSTALLED / 'bin'}{os.pathsep}{os.environ['PATH']}"
    if are_on_path(VERSION):
        return
    if not shutil.which("micromamba"):
        raise SystemExit(f"error: put {', '.join(PROGRAMS)} for Kubernetes {VERSION} on PATH, or install micromamba")
    packages = [f"kubernetes-{part}={VERSION.removeprefix('v')}" for part in ("server", "client")]
    subprocess.run(
        ["micromamba", "create", "--yes", f"--prefix={INSTALLED}", "--channel=conda-forge", *packages, "etcd"],
        check=True,
    )
