### Rollouts. $updated counts the pods that have the new template and are ready.

# $pods is one of the workload-pods sentences.
rollout-stalled = The rollout of `{ $subject }` is stuck, with { $updated } of { $wanted } updated. { $pods }
rollout-underway = `{ $subject }` is rolling out, with { $updated } of { $wanted } updated.
rollout-paused = The rollout of `{ $subject }` is paused, with { $updated } of { $wanted } updated.
rollout-paused-effect = While a Deployment is paused, a change to its template replaces no pod.
rollout-min-ready = Each new pod must be ready for { $seconds } s before it counts, because of `minReadySeconds`.
rollout-recreate-waits = With the strategy `Recreate`, no new pod is made until every old one is gone.
rollout-old-replica-holds = The new pod needs { $amount }. It would fit on `{ $node }`, but the old replica `{ $holder }` holds what it needs there.
# $reason is the scheduler's objection to the node.
rollout-old-replica-blocks = Only the old replicas keep the new pod off `{ $node }`. { $reason }
rollout-rounds-to-zero = No old replica stops until a new one is ready, because `maxUnavailable` is { $percent } of { $replicas }, which rounds down to 0.
rollout-none-unavailable = No old replica stops until a new one is ready, because `maxUnavailable` is 0.
rollout-unavailable-used = { $count ->
    [one] No more old replicas stop until a new one is ready, because `maxUnavailable` lets only 1 replica be down.
   *[other] No more old replicas stop until a new one is ready, because `maxUnavailable` lets only { $count } replicas be down.
}
rollout-deadline-ahead = At { $time } the Deployment will report `ProgressDeadlineExceeded`. Kubernetes does not roll back by itself.
rollout-deadline-passed = At { $time } it reported `ProgressDeadlineExceeded`, after { $seconds } s without progress. Kubernetes keeps trying, and does not roll back by itself.
rollout-old-replica-set = It has an earlier template of its Deployment, which sets its size.
rollout-on-delete = With the update strategy `OnDelete`, a pod gets the new template only when you delete it.
