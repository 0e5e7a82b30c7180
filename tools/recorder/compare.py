"""Reduces a command's result to the part that every correct run shares.

The tests that hold the simulator to a recording follow the same rules, in crates/cli/tests/cli/compare.rs.
"""

import json
import re
from typing import Any

SAFE = "[bcdfghjklmnpqrstvwxz2456789]"
GENERATED = re.compile(rf"-(?:[bcdf4-9]{{6,10}}(?:-{SAFE}{{5}})?|{SAFE}{{5}})(?![\w-])")
TEMPLATE_HASH = re.compile(r"(?<=-hash=)[\w-]+")
ADDRESS = re.compile(r"\b\d+\.\d+\.\d+\.\d+\b")
TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z")
AGE = re.compile(r"(?<!\S)\d+[smhd](?:\d+[smhd])?(?: \(x\d+ over \w+\))?(?!\S)")
EXPLICIT_FORMAT = re.compile(r"(?:-o|--output)[= ]*['\"]?(?:custom-columns|jsonpath|json|yaml|name)")
FIELD_PATH = re.compile(r"(?<![\w.])(?:spec|metadata)(?:\.[A-Za-z]+|\[\d+\])+")
STATUS_REASON = re.compile(r"Error from server \((\w+)\)")


def essence(head: str, result: dict[str, Any]) -> dict[str, Any]:
    """What must agree between two runs of the command `head`."""
    failed = result["exitCode"] != 0
    if head.startswith("lab why") and not failed:
        return decision(json.loads(result["stdout"]))
    if head.startswith(("lab ", "sleep ")):
        return {"failed": failed}
    if failed:
        named = FIELD_PATH.findall(result["stderr"]) + STATUS_REASON.findall(result["stderr"])
        return {"failed": True, "names": sorted(set(named))}
    return {"failed": False, "stdout": stable_lines(head, result["stdout"])}


def decision(why: dict[str, Any]) -> dict[str, Any]:
    feasible = sorted(why["feasible"])
    scored = why["scores"] if len(feasible) > 1 else {}  # a lone candidate is not scored
    scores = {
        node: {plugin: score for plugin, score in sorted(plugins.items()) if score}
        for node, plugins in sorted(scored.items())
    }
    return {"feasible": feasible, "scores": scores}


def stable_lines(head: str, stdout: str) -> list[str]:
    is_table = " get " in head and not EXPLICIT_FORMAT.search(head)
    lines: list[str] = []
    for line in stdout.splitlines():
        line = " ".join(line.split())
        line = TEMPLATE_HASH.sub("*", GENERATED.sub("-*", line))
        line = TIMESTAMP.sub("TIME", ADDRESS.sub("IP", line))
        is_event = line.startswith(("Normal ", "Warning "))
        if is_table or is_event:
            line = AGE.sub("AGE", line)
        if line and not (is_event and line in lines):
            lines.append(line)
    if " drain " in head:  # evictions run concurrently and are retried
        return sorted(set(lines))
    # Listings are ordered by name, and generated names are random.
    unordered = EXPLICIT_FORMAT.search(head) and "custom-columns" in head
    return sorted(lines) if unordered or any("-*" in line for line in lines) else lines
