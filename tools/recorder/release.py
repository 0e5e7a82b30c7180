"""The release of Kubernetes that schedlab follows, and its programs."""

import os
import shutil
import subprocess
from pathlib import Path

VERSION = "v1.34.3"
PROGRAMS = ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubectl"]
INSTALLED = Path(__file__).resolve().parents[2] / "target" / f"kubernetes-{VERSION}"


def are_on_path() -> bool:
    if not all(shutil.which(program) for program in PROGRAMS):
        return False
    questions = [["kube-apiserver", "--version"], ["kubectl", "version", "--client"]]
    return all(VERSION in subprocess.check_output(question, text=True).split() for question in questions)


def put_on_path() -> None:
    """Uses the programs on PATH if they are of this release, and otherwise conda-forge's builds."""
    if are_on_path():
        return
    os.environ["PATH"] = f"{INSTALLED / 'bin'}{os.pathsep}{os.environ['PATH']}"
    if are_on_path():
        return
    if not shutil.which("micromamba"):
        raise SystemExit(f"error: put {', '.join(PROGRAMS)} for Kubernetes {VERSION} on PATH, or install micromamba")
    packages = [f"kubernetes-{part}={VERSION.removeprefix('v')}" for part in ("server", "client")]
    subprocess.run(
        ["micromamba", "create", "--yes", f"--prefix={INSTALLED}", "--channel=conda-forge", *packages, "etcd"],
        check=True,
    )
