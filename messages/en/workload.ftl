### How a workload stands. $subject is as kubectl takes it, such as deployment/web. Times are on the scenario's clock.

workload-well = { $count ->
    [one] `{ $subject }` has its 1 replica ready.
   *[other] `{ $subject }` has all { $count } replicas ready.
}
# $pods is one of the workload-pods sentences.
workload-short = { $wanted ->
    [one] `{ $subject }` has { $ready } of 1 replica ready. { $pods }
   *[other] `{ $subject }` has { $ready } of { $wanted } replicas ready. { $pods }
}
workload-filling = `{ $subject }` has { $ready } of { $wanted } replicas ready, and its controller is making the rest.
workload-scaled-to-zero = `{ $subject }` is scaled to 0 replicas, so it makes no pods.
workload-deleted = `{ $subject }` is being deleted, and stays until its finalizers are removed: { $finalizers }.
workload-custom-without-pods = `{ $subject }` is a custom resource that has no pods of its own.

## What ails its pods.

# $status is what kubectl prints, such as CrashLoopBackOff.
workload-pods-in-status = { $count ->
    [one] The pod `{ $pod }` is `{ $status }`.
   *[other] { $count } pods do not run, such as `{ $pod }`, which is `{ $status }`.
}
workload-pods-unready = { $count ->
    [one] The pod `{ $pod }` runs and is not ready.
   *[other] { $count } pods run and are not ready, such as `{ $pod }`.
}
workload-pods-starting = { $count ->
    [one] The pod `{ $pod }` is starting.
   *[other] { $count } pods are starting, such as `{ $pod }`.
}
workload-pods-lingering = { $count ->
    [one] The pod `{ $pod }` is stuck in `Terminating`.
   *[other] { $count } pods are stuck in `Terminating`, such as `{ $pod }`.
}
workload-pods-stranded = { $count ->
    [one] The pod `{ $pod }` is on a lost node, so it serves nobody.
   *[other] { $count } pods are on a lost node, so they serve nobody. One is `{ $pod }`.
}
workload-pods-doomed = { $count ->
    [one] The pod `{ $pod }` is about to be evicted.
   *[other] { $count } pods are about to be evicted, such as `{ $pod }`.
}
workload-pods-refused = { $count ->
    [one] 1 pod does not exist, because the API server refuses to create it.
   *[other] { $count } pods do not exist, because the API server refuses to create them.
}
workload-pods-churn = Its pods are thrown out and made again, in a loop.
# $reason is the scheduler's objection to the only node that the pod can have.
workload-objection-of = It does not fit on `{ $node }`. { $reason }
workload-scheduler-says = The scheduler says: { $answer }
workload-pod-collected = The pod garbage collector removes `{ $pod }` within 80 s, and then it can be replaced.
workload-pod-never-evicted = `{ $pod }` tolerates an unreachable node with no time limit, so it is never evicted or replaced.
workload-pod-evicted-later = `{ $pod }` will be evicted at { $time } at the earliest: the node gets its taint from { $tainted }, and the pod tolerates that for { $seconds } s.
workload-pod-eviction-due = `{ $pod }` will be evicted at { $time }.
workload-pod-awaits-taint = The countdown to evict `{ $pod }` starts only when the node gets its `NoExecute` taint.
workload-failed-pods-remain = { $count ->
    [one] 1 failed pod is still listed. It holds no resources, and stays until it is deleted.
   *[other] { $count } failed pods are still listed. They hold no resources, and stay until they are deleted.
}

## Loops.

workload-loop-timed = { $count ->
    [one] Its pods tolerate `{ $taint }` on `{ $node }` for only { $seconds } s, and 1 has been evicted so far.
   *[other] Its pods tolerate `{ $taint }` on `{ $node }` for only { $seconds } s, and { $count } have been evicted so far.
}
workload-loop-untolerated = { $count ->
    [one] Its pods do not tolerate `{ $taint }` on `{ $node }`, and 1 has been evicted on arrival.
   *[other] Its pods do not tolerate `{ $taint }` on `{ $node }`, and { $count } have been evicted on arrival.
}
workload-loop-returns = The scheduler does not read `tolerationSeconds`, so it can send each replacement back to that node.
workload-loop-node-name = The template sets `nodeName`, so each replacement skips the scheduler and goes back to `{ $node }`.
workload-loop-refused = The kubelet has failed { $count } of its pods so far.

## Where its replicas are.

workload-on-one-node = { $count ->
    [one] Its only pod is on `{ $node }`.
   *[other] All { $count } pods are on `{ $node }`.
}
# $nodes and $zones list each place with its number of pods.
workload-on-nodes = Its pods are on { $count } nodes: { $nodes }.
workload-in-zones = By zone, they are in { $zones }.
workload-never-rebalanced = There is room on { $nodes }, but Kubernetes never rebalances running pods. Only new pods can go there, as after `kubectl rollout restart`.
workload-never-rebalanced-zone = They are all in the zone `{ $zone }`. There is room on { $nodes } in another zone, but Kubernetes never rebalances running pods.
workload-fits-nowhere-else = No other node would take them. The closest is `{ $node }`. { $reason }
