### What a fault does to a workload, and what helps. "It" is the workload.

## Notes on the whole drill

drill-no-autoscaler = No autoscaler is assumed: a lost node never comes back, and no node is added.
drill-settled = Pods were still changing, so the faults start { $seconds } s later, with the cluster at rest.
drill-no-workloads = The cluster has no workloads, so no fault can touch any.
drill-label-unused = No node has the label `{ $label }`, so nodes are lost only one at a time.
drill-label-missing = { $count ->
    [one] The node { $nodes } has no label `{ $label }`, so it is not lost with any group.
   *[other] The nodes { $nodes } have no label `{ $label }`, so they are not lost with any group.
}
drill-already-down = { $count ->
    [one] The node { $nodes } is down already, so no fault is tried on it.
   *[other] The nodes { $nodes } are down already, so no fault is tried on them.
}
drill-control-plane = The control plane is assumed to keep working, even when its own nodes are lost.
drill-already-short = { $count ->
    [one] { $workloads } lacks ready pods before any fault. It is judged against the pods that it has.
   *[other] { $workloads } lack ready pods before any fault. Each is judged against the pods that it has.
}
drill-restless = { $count ->
    [one] { $workloads } keeps losing pods with no fault at all. It gets a row only if it holds up a drain.
   *[other] { $workloads } keep losing pods with no fault at all. Each gets a row only if it holds up a drain.
}

## How a workload loses pods. $count is how many ready pods it had.

drill-all-on-lost-node = { $count ->
    [one] It has only one ready pod, and that is on the lost node.
   *[other] All of its { $count } ready pods are on the lost node.
}
drill-all-in-lost-group = { $count ->
    [one] It has only one ready pod, and that is on one of the lost nodes.
   *[other] All of its { $count } ready pods are on the lost nodes.
}
drill-some-on-lost-node = { $lost ->
    [one] { $lost } of its { $count } ready pods is on the lost node.
   *[other] { $lost } of its { $count } ready pods are on the lost node.
}
drill-some-in-lost-group = { $lost ->
    [one] { $lost } of its { $count } ready pods is on the lost nodes.
   *[other] { $lost } of its { $count } ready pods are on the lost nodes.
}
drill-only-pod-evicted = It has only one ready pod, and a drain evicts a pod before its replacement is ready.
drill-some-evicted = Draining takes away { $lost } of its { $count } ready pods before a replacement is ready.
drill-all-evicted = { $budgeted ->
    [yes] Draining takes away all of its { $count } ready pods before a replacement is ready, and its disruption budget allows that.
   *[no] Draining takes away all of its { $count } ready pods before a replacement is ready, because it has no disruption budget.
}
# $by is the pod that took the room.
drill-preempted = Its pod on `{ $node }` is preempted, to make room for `{ $by }`.
drill-pod-lost = It loses its pod on `{ $node }`.
drill-was-short = { $count ->
    [one] { $count } more pod was not ready even before the fault.
   *[other] { $count } more pods were not ready even before the fault.
}

## Why pods return late, or never

drill-toleration = Kubernetes takes about 50 s to notice a dead node, and the pod's toleration then keeps it there for { $seconds } s.
drill-replacement-waits = A replacement has to wait.
drill-no-node-for-pod = No node can take its new pod.
drill-pod-stranded = Its pod `{ $pod }` cannot be removed from the dead node.
drill-bare-pod = It has no controller, so nothing replaces it.
drill-every-node-down = No node is left, and Kubernetes evicts nothing while every node is down.
drill-zone-mostly-down = Most of the zone is down and it has at most 50 nodes, so Kubernetes stops evicting pods there.

## What holds up a drain

drill-drain-refuses = Nothing would replace `{ $pod }`, so the drain of `{ $node }` refuses and evicts no pod at all. With `--force`, the pod would be lost for good.
drill-pod-never-goes = The drain of `{ $node }` waits for `{ $pod }`, which never goes.
drill-budget-refuses = { $needed ->
    [one] The budget `{ $budget }` refuses the eviction from `{ $node }`: it needs { $needed } healthy pod and has { $healthy }.
   *[other] The budget `{ $budget }` refuses the eviction from `{ $node }`: it needs { $needed } healthy pods and has { $healthy }.
}
drill-several-budgets = The budgets { $budgets } all cover `{ $pod }`, and Kubernetes never evicts a pod that has more than one.

## Fixes

drill-fix-replicas = Scale `{ $workload }` to { $count } replicas.
drill-fix-spread = Spread the pods of `{ $workload }` over `{ $label }`.
drill-fix-honor-taints = Let the spread of `{ $workload }` leave out dead and cordoned nodes, with `nodeTaintsPolicy: Honor`.
drill-fix-soft-spread = Make the spread of `{ $workload }` a preference, with `ScheduleAnyway`.
drill-fix-new-budget = Give `{ $workload }` a disruption budget that lets one pod go at a time.
drill-fix-budget = Change the budget `{ $budget }` to let one pod go at a time.
drill-fix-unhealthy-may-go = Let the budget `{ $budget }` always allow the eviction of pods that are not ready.
drill-fix-out-of-service = After the loss, make sure that the machine is off, and then mark its node as out of service.
drill-fix-nodes = { $count ->
    [one] Add one more node like `{ $node }`.
   *[other] Add { $count } more nodes like `{ $node }`.
}
