"""Reduces a command's result to the part that every correct run shares.

The tests that hold the simulator to a recording follow the same rules, in crates/cli/tests/cli/compare.rs.
"""

import json
import re
from typing import Any

SAFE = "[bcdfghjklmnpqrstvwxz2456789]"
GENERATED = re.compile(rf"-(?:[bcdf4-9]{{6,10}}(?:-{SAFE}{{5}})?|{SAFE}{{5}})(?![\w-])")
TEMPLATE_HASH = re.compile(r"(?<=-hash=)[\w-]+")
UID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
ADDRESS = re.compile(r"\b\d+\.\d+\.\d+\.\d+\b")
TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z")
AGE = re.compile(r"(?<!\S)\d+[smhd](?:\d+[smhd])?(?: \(x\d+ over \w+\))?(?!\S)")
EXPLICIT_FORMAT = re.compile(r"(?:-o|--output)[= ]*['\"]?(?:custom-columns|jsonpath|json|yaml|name)")
FIELD_PATH = re.compile(r"(?<![\w.])(?:spec|metadata)(?:\.[A-Za-z]+|\[\d+\])+")
OPENING_LENGTH = 40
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
        errors = [line for line in openings(result["stderr"]) if not line.startswith("Warning:")]
        return {"failed": True, "names": sorted(set(named)), "says": errors}
    # A drain joins its warnings in any order.
    warnings = [line for line in openings(result["stderr"]) if line.startswith("Warning:") and " drain " not in head]
    return {"failed": False, "stdout": stable_lines(head, result["stdout"]), "says": warnings}


def openings(stderr: str) -> list[str]:
    return [masked(line)[:OPENING_LENGTH] for line in stderr.splitlines() if line.strip()]


def agrees(expected: dict[str, Any], actual: dict[str, Any]) -> bool:
    if "says" not in expected or "says" not in actual or expected["failed"] != actual["failed"]:
        return expected == actual
    if expected.get("names"):
        # An error may say more, and may name a field inside the expected one.
        return all(
            any(f"{said}.".startswith((f"{name}.", f"{name}[")) for said in actual["names"])
            for name in expected["names"]
        )
    required = expected["says"][:1] if expected["failed"] else expected["says"]
    is_said = all(any(said.startswith(line) for said in actual["says"]) for line in required)
    return is_said and expected.get("stdout") == actual.get("stdout")


def decision(why: dict[str, Any]) -> dict[str, Any]:
    feasible = sorted(why["feasible"])
    scored = why["scores"] if len(feasible) > 1 else {}  # a lone candidate is not scored
    scores = {
        node: {plugin: score for plugin, score in sorted(plugins.items()) if score}
        for node, plugins in sorted(scored.items())
    }
    return {"feasible": feasible, "scores": scores}


def masked(line: str) -> str:
    line = TEMPLATE_HASH.sub("*", GENERATED.sub("-*", UID.sub("*", " ".join(line.split()))))
    return TIMESTAMP.sub("TIME", ADDRESS.sub("IP", line))


def stable_lines(head: str, stdout: str) -> list[str]:
    is_table = " get " in head and not EXPLICIT_FORMAT.search(head)
    lines: list[str] = []
    for line in stdout.splitlines():
        line = masked(line)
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
