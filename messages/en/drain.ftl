### What a drain of a node would do.

drain-clear = { $count ->
    [0] Nothing would hold up a drain of `{ $node }`. It has no pod to evict.
    [one] A drain of `{ $node }` would evict 1 pod, and end in about { $seconds } s.
   *[other] A drain of `{ $node }` would evict { $count } pods, and end in about { $seconds } s.
}
drain-blocked = { $count ->
    [one] A drain of `{ $node }` would not end, because the pod { $pods } would stay.
   *[other] A drain of `{ $node }` would not end, because { $count } pods would stay: { $pods }.
}
drain-harms = { $count ->
    [one] A drain of `{ $node }` would end, but 1 workload would not move to another node.
   *[other] A drain of `{ $node }` would end, but { $count } workloads would not move to another node.
}
drain-too-large = A drain of `{ $node }` takes too much work to try here. Run it to see how it goes.
drain-budget-runs-out = `{ $budget }` allows the first eviction. No replacement becomes ready after it, so it refuses to let `{ $pod }` go.
drain-node-cannot-confirm = The node cannot confirm that its pods have stopped, so they stay `Terminating` and the drain waits.
drain-finalizers = The pod `{ $pod }` has finalizers, so it stays until they are removed.
drain-slow-stop = The pod `{ $pod }` takes more than ten minutes to stop.
drain-comes-back = { $is_pinned ->
    [yes] The new pod of `{ $workload }` would come back to this node, because its template sets `nodeName`.
   *[no] The new pod of `{ $workload }` would come back to this node, because it tolerates the cordon's taint `node.kubernetes.io/unschedulable`.
}
# $reason is the scheduler's objection to $node.
drain-fits-nowhere = The new pod of `{ $workload }` would stay Pending. The closest other node is `{ $node }`. { $reason }
drain-no-other-node = The new pod of `{ $workload }` would stay Pending, because no other node can take it.
drain-replacement-refused = The API server would refuse the new pod of `{ $workload }`: { $answer }
drain-fails-job = `{ $workload }` would fail, because an evicted pod counts against its `backoffLimit`.
drain-brief-outage = `{ $workload }` has no ready pod on another node, so it may be down until a replacement is ready.
drain-needs-force = { $count ->
    [one] kubectl refuses without `--force`, because { $pods } has no controller. Nothing would replace it.
   *[other] kubectl refuses without `--force`, because { $pods } have no controller. Nothing would replace them.
}
drain-needs-empty-dir = { $count ->
    [one] kubectl refuses without `--delete-emptydir-data`, because { $pods } would lose the data in an `emptyDir`.
   *[other] kubectl refuses without `--delete-emptydir-data`, because { $pods } would lose the data in their `emptyDir` volumes.
}
drain-needs-ignore-daemonsets = { $count ->
    [one] kubectl refuses without `--ignore-daemonsets`, because 1 pod belongs to a DaemonSet. That pod stays.
   *[other] kubectl refuses without `--ignore-daemonsets`, because { $count } pods belong to DaemonSets. Those pods stay.
}
drain-static-pods = { $count ->
    [one] A drain leaves the static pod { $pods } running.
   *[other] A drain leaves the static pods { $pods } running.
}
drain-needs-flags = { $count ->
    [0] A drain of `{ $node }` has no pod to evict, but kubectl starts it only as `{ $command }`.
    [one] A drain of `{ $node }` would evict 1 pod in about { $seconds } s, but kubectl starts it only as `{ $command }`.
   *[other] A drain of `{ $node }` would evict { $count } pods in about { $seconds } s, but kubectl starts it only as `{ $command }`.
}
