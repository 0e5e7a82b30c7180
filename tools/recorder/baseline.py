"""Times the real kube-scheduler on the first wave of pods in a script from `bench workload` or `bench realistic`.

Every pod exists before the scheduler starts, its rate limit is lifted, and no kubelet competes with it.
Prints the seconds in its scheduling algorithm alone, by its own metric, and the seconds until it had tried every pod.
"""

import argparse
import json
import re
import time
import urllib.request
from pathlib import Path

from . import release, script
from .api import loopback_tls
from .control_plane import ControlPlane, free_port, wait_until
from .runner import Runner

UNLIMITED = ["--kube-api-qps=5000", "--kube-api-burst=5000"]


def metric(port: int, pattern: str) -> float:
    time.sleep(0.5)
    opener = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=loopback_tls())
    )
    text = opener.open(f"https://127.0.0.1:{port}/metrics").read().decode()
    return sum(map(float, re.findall(rf"^{pattern} (\S+)$", text, re.MULTILINE)))


def main() -> None:
    parser = argparse.ArgumentParser("cargo xtask record baseline", description=__doc__)
    parser.add_argument("script", type=Path)
    text = parser.parse_args().script.read_text()
    release.put_on_path()
    pods = sum(map(int, re.findall(r'"replicas": ?(\d+)', text)))
    pods += text.count('"kind":"DaemonSet"') * text.count("lab add node")
    with ControlPlane() as plane:
        plane.stop("kube-scheduler")
        runner = Runner(plane)
        commands = script.parse(text)
        for command in commands:
            if command.head.startswith("lab "):
                runner.run(command)
        runner.kubelets.closed = True
        plane.stop("kube-controller-manager")
        controllers = "--controllers=deployment,replicaset,daemonset"
        plane.spawn("kube-controller-manager", *plane.client_flags(), *UNLIMITED, controllers)
        for command in commands:
            if command.head.startswith(("kubectl create -f", "kubectl apply -f")):
                runner.run(command)

        def all_created() -> bool:
            time.sleep(1)
            return bool(plane.api.get("/api/v1/pods?limit=1")["metadata"].get("remainingItemCount") == pods - 1)

        wait_until("the pods", all_created, 900)
        plane.stop("kube-controller-manager")
        port, started = free_port(), time.monotonic()
        plane.spawn(
            "kube-scheduler", f"--kubeconfig={plane.kubeconfig}", "--leader-elect=false", *UNLIMITED,
            "--bind-address=127.0.0.1", f"--secure-port={port}", "--authorization-always-allow-paths=/metrics",
        )  # fmt: skip
        wait_until("the attempts", lambda: metric(port, r"scheduler_schedule_attempts_total\{.*\}") >= pods, 900)
        wall = time.monotonic() - started
        algorithm = metric(port, "scheduler_scheduling_algorithm_duration_seconds_sum")
        cpu = metric(port, "process_cpu_seconds_total")
    print(
        json.dumps(
            {
                "pods": pods,
                "algorithm_s": round(algorithm, 2),
                "scheduler_cpu_s": round(cpu, 2),
                "wall_s": round(wall, 2),
            }
        )
    )


if __name__ == "__main__":
    main()
