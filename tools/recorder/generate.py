"""Prints a script that builds a random cluster and probes it with one random pod at a time."""

import argparse
import json
import random
from typing import Any

Object = dict[str, Any]

ZONE, HOST = "topology.kubernetes.io/zone", "kubernetes.io/hostname"
NODE_LABELS = {ZONE: ["a", "b", "c"], "disk": ["ssd", "hdd"], "rack": ["1", "2", "7", "12"]}
TOPOLOGY_KEYS = [ZONE, ZONE, HOST, HOST, "rack"]
APPS = ["web", "db", "cache", "batch"]
TAINT_KEYS, TAINT_VALUES = ["team", "spot", "gpu"], ["x", "y", ""]
EFFECTS = ["NoSchedule", "PreferNoSchedule", "PreferNoSchedule", "NoExecute"]
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
MESSAGE = """'{.status.conditions[?(@.type=="PodScheduled")].message}'"""

rng = random.Random()


def chance(probability: float) -> bool:
    return rng.random() < probability


def add_node(name: str) -> str:
    labels = [f"{key}={rng.choice(values)}" for key, values in NODE_LABELS.items() if chance(0.88)]
    slots = {(rng.choice(TAINT_KEYS), rng.choice(EFFECTS)) for _ in range(rng.choice([0, 0, 0, 1, 1, 2, 3]))}
    taints = [f"{key}={rng.choice(TAINT_VALUES)}:{effect}".replace("=:", ":") for key, effect in sorted(slots)]
    capacity = [f"cpu={rng.choice([2, 4, 8, '3500m'])}", f"memory={rng.choice(['4Gi', '8Gi', '16Gi', '6500M'])}"]
    capacity += ["example.com/fpga=2"] * chance(0.3) + ["pods=4"] * chance(0.2)
    flags = {"labels": labels, "taints": taints, "capacity": capacity}
    return f"lab add node {name}" + "".join(f" --{flag}={','.join(items)}" for flag, items in flags.items() if items)


def app_selector() -> Object:
    if chance(0.7):
        return {"matchLabels": {"app": rng.choice(APPS)}}
    return {
        "matchExpressions": [{"key": "app", "operator": rng.choice(["In", "NotIn"]), "values": rng.sample(APPS, 2)}]
    }


def pod_term() -> Object:
    term: Object = {"labelSelector": app_selector(), "topologyKey": rng.choice(TOPOLOGY_KEYS)}
    if chance(0.2):
        term |= rng.choice([{"namespaces": ["other"]}, {"namespaceSelector": {}}])
    return term


def pod_affinity(hard: float) -> Object:
    if chance(hard):
        return {REQUIRED: [pod_term() for _ in range(rng.choice([1, 1, 2]))]}
    return {
        PREFERRED: [{"weight": rng.randint(1, 100), "podAffinityTerm": pod_term()} for _ in range(rng.randint(1, 2))]
    }


def node_term() -> Object:
    key = rng.choice(list(NODE_LABELS))
    operator = rng.choice(["In", "In", "NotIn", "Exists", "DoesNotExist"] + ["Gt", "Lt"] * (key == "rack"))
    expression: Object = {"key": key, "operator": operator}
    if "Exist" not in operator:
        expression["values"] = rng.sample(
            NODE_LABELS[key], 1 if len(operator) == 2 and operator != "In" else rng.randint(1, 2)
        )
    return {"matchExpressions": [expression]}


def toleration() -> Object:
    result: Object = {"key": rng.choice(TAINT_KEYS)}
    result |= {"operator": "Exists"} if chance(0.6) else {"value": rng.choice(TAINT_VALUES)}
    if chance(0.1):
        result = {"operator": "Exists"}
    return result | ({"effect": rng.choice(EFFECTS)} if chance(0.5) else {})


def spread(key: str) -> Object:
    hard = chance(0.5)
    constraint: Object = {
        "maxSkew": rng.choice([1, 1, 2, 3]),
        "topologyKey": key,
        "whenUnsatisfiable": "DoNotSchedule" if hard else "ScheduleAnyway",
        "labelSelector": app_selector(),
    }
    if hard and chance(0.25):
        constraint["minDomains"] = rng.randint(2, 5)
    for policy in ("nodeTaintsPolicy", "nodeAffinityPolicy"):
        if chance(0.25):
            constraint[policy] = rng.choice(["Honor", "Ignore"])
    return constraint


def container(name: str, cpus: list[str], memories: list[str]) -> Object:
    amounts = {key: rng.choice(values) for key, values in (("cpu", cpus), ("memory", memories)) if chance(0.7)}
    return {"name": name, "image": "app", "resources": {rng.choice(["requests", "requests", "limits"]): amounts}}


def pod(name: str, namespace: str, spec: Object) -> str:
    metadata = {"name": name, "namespace": namespace, "labels": {"app": rng.choice(APPS)}}
    return json.dumps({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec})


def resident(node: str, index: int) -> str:
    """A pod already on a node. Four of them fit the smallest node."""
    spec: Object = {
        "nodeName": node,
        "tolerations": [{"operator": "Exists"}],
        "containers": [container("main", ["50m", "250m", "0.5"], ["64Mi", "500M", "1Gi"])],
    }
    if index == 0 and chance(0.4):
        spec["containers"][0]["ports"] = [{"containerPort": 80, "hostPort": 8080}]
    if chance(0.25):
        spec["affinity"] = {rng.choice(["podAffinity", "podAntiAffinity"]): pod_affinity(hard=0.3)}
    return pod(f"{node}-pod{index}", "other" if chance(0.2) else "default", spec)


def probe(name: str) -> str:
    sizes = ["100m", "300m", "750m", "1", "2500m"], ["128Mi", "700M", "1.5Gi", "5Gi"]
    spec: Object = {"containers": [container(f"c{i}", *sizes) for i in range(rng.choice([1, 1, 2]))]}
    if chance(0.2):
        spec["initContainers"] = [
            container(f"init{i}", *sizes) | ({"restartPolicy": "Always"} if chance(0.5) else {})
            for i in range(rng.randint(1, 2))
        ]
    if chance(0.08):
        spec["containers"][0]["resources"].setdefault("limits", {})["example.com/fpga"] = 1
    if chance(0.15):
        spec["containers"][0]["ports"] = [
            {"containerPort": 80, "hostPort": 8080, "protocol": rng.choice(["TCP", "TCP", "UDP"])}
        ]
    if chance(0.7):
        spec["tolerations"] = [toleration() for _ in range(rng.randint(1, 4))]
    if chance(0.12):
        spec["nodeSelector"] = {"disk": rng.choice(NODE_LABELS["disk"])}
    affinity: Object = {kind: pod_affinity(hard=0.35) for kind in ("podAffinity", "podAntiAffinity") if chance(0.3)}
    if chance(0.25):
        affinity["nodeAffinity"] = {REQUIRED: {"nodeSelectorTerms": [node_term() for _ in range(rng.randint(1, 2))]}}
    if chance(0.35):
        preferences = [{"weight": rng.randint(1, 100), "preference": node_term()} for _ in range(rng.randint(1, 3))]
        affinity.setdefault("nodeAffinity", {})[PREFERRED] = preferences
    if affinity:
        spec["affinity"] = affinity
    if chance(0.45):
        spec["topologySpreadConstraints"] = [
            spread(key) for key in rng.sample([ZONE, HOST, "rack"], rng.choice([1, 1, 2]))
        ]
    return pod(name, "default", spec)


def main() -> None:
    parser = argparse.ArgumentParser("cargo xtask record generate", description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("--probes", type=int, default=50)
    args = parser.parse_args()
    rng.seed(args.seed)
    nodes = [f"n{i}" for i in range(1, rng.randint(5, 11))]
    print("# A random cluster. Each probe pod is deleted before the next, so no tie carries over.")
    print("\n".join(add_node(node) for node in nodes))
    if chance(0.4):
        print(f"kubectl cordon {rng.choice(nodes)}")
    residents = [resident(node, index) for node in nodes for index in range(rng.randint(0, 4))]
    print("kubectl create namespace other")
    print("kubectl create -f - <<'EOF'\n" + "\n".join(residents) + "\nEOF\nsleep 5")
    for index in range(args.probes):
        name = f"probe{index}"
        print(f"\nkubectl create -f - <<'EOF'\n{probe(name)}\nEOF\nlab why {name} -o json")
        print(f"kubectl get pod {name} -o jsonpath={MESSAGE}")
        print(f"kubectl delete pod {name} --force --grace-period=0")


if __name__ == "__main__":
    main()
