### DaemonSets. $nodes is a list of names, except in the first two.

daemonset-well = { $nodes ->
    [one] `{ $subject }` has a ready pod on { $ready } of 1 node.
   *[other] `{ $subject }` has a ready pod on { $ready } of { $nodes } nodes.
}
daemonset-nowhere = { $nodes ->
    [0] `{ $subject }` has no pods, because the cluster has no nodes.
    [one] `{ $subject }` makes no pod, because it skips the only node.
   *[other] `{ $subject }` makes no pod, because it skips all { $nodes } nodes.
}
# $pods is one of the workload-pods sentences.
daemonset-short = { $wanted ->
    [one] `{ $subject }` is ready on { $ready } of the 1 node that it wants. { $pods }
   *[other] `{ $subject }` is ready on { $ready } of the { $wanted } nodes that it wants. { $pods }
}
daemonset-outdated = { $count ->
    [one] 1 pod has an earlier template.
   *[other] { $count } pods have an earlier template.
}
daemonset-updating = { $is_stalled ->
    [yes] Its rollout has updated { $updated } of { $wanted }. Each pod that is not ready counts against `maxUnavailable`, and can hold up the rest.
   *[no] Its rollout has updated { $updated } of { $wanted }.
}
daemonset-no-reserved-room = A node keeps no room for a DaemonSet. Its pod has priority { $priority }, and can preempt only pods with a lower one.
daemonset-skips-tainted = { $count ->
    [one] It skips { $nodes }, because it does not tolerate the taint `{ $taint }` of that node.
   *[other] It skips { $nodes }, because it does not tolerate their taint `{ $taint }`.
}
# $reason is the scheduler's objection to the node $first.
daemonset-skips-unselected = { $count ->
    [one] It skips `{ $first }`, which it does not select. { $reason }
   *[other] It skips { $nodes }, which it does not select. Take `{ $first }` as an example. { $reason }
}
daemonset-node-name = Its template sets `nodeName` to `{ $node }`.
daemonset-class-selector = { $count ->
    [one] The RuntimeClass `{ $class }` adds the selector { $selector }, which a DaemonSet does not read when it picks nodes. So its pod for { $nodes } stays Pending.
   *[other] The RuntimeClass `{ $class }` adds the selector { $selector }, which a DaemonSet does not read when it picks nodes. So its pods for { $nodes } stay Pending.
}
daemonset-class-tolerations = { $count ->
    [one] { $nodes } gets no pod. Only the RuntimeClass `{ $class }` tolerates its taint, and a DaemonSet does not read those tolerations.
   *[other] { $nodes } get no pod. Only the RuntimeClass `{ $class }` tolerates their taints, and a DaemonSet does not read those tolerations.
}
