### Why a pod is on its node. $at is a time on the clock.

placed-long-ago = `{ $pod }` was placed on `{ $node }` at { $at }. So much has changed since that the scores are no longer kept.
placed-tie = { $points ->
    [one] `{ $pod }` was placed on `{ $node }` at { $at }. It was a tie with { $others } at 1 point, and Kubernetes breaks ties at random.
   *[other] `{ $pod }` was placed on `{ $node }` at { $at }. It was a tie with { $others } at { $points } points, and Kubernetes breaks ties at random.
}
# $advantage is a whole sentence from score.ftl.
placed-ahead = { $points ->
    [one] `{ $pod }` was placed on `{ $node }` at { $at }, 1 point ahead of `{ $runner_up }`. { $advantage }
   *[other] `{ $pod }` was placed on `{ $node }` at { $at }, { $points } points ahead of `{ $runner_up }`. { $advantage }
}
placed-nominated = `{ $pod }` was placed on `{ $node }` at { $at }, the node that it was nominated for.
placed-only-node = `{ $pod }` was placed on `{ $node }` at { $at }, the only node.
placed-first-fit = `{ $pod }` was placed on `{ $node }` at { $at }, as the first node that fitted, since the profile scores none.
placed-only-fit = { $count ->
    [one] `{ $pod }` was placed on `{ $node }` at { $at }, the only node that was examined.
   *[other] `{ $pod }` was placed on `{ $node }` at { $at }, the only one of { $count } nodes that fitted.
}
placed-by-binding = `{ $pod }` was placed on `{ $node }` at { $at } by a Binding, not by the scheduler.
placed-before-import = `{ $pod }` was on `{ $node }` when the cluster was imported.
placed-by-name = `{ $pod }` names `{ $node }` in `nodeName`, so the scheduler never saw it.
placed-by-profile = Its nodes are judged by the profile `{ $profile }`.
placed-preempted = To make room, it preempted { $victims }.
placed-past-cordon = { $keyless ->
    [yes] `{ $node }` was cordoned, but the pod has a toleration with no key, which matches a cordon too. So it can return to a drained node. Name the key that it needs.
   *[no] `{ $node }` was cordoned, but the pod tolerates a cordon.
}
placed-replaces = It replaces `{ $pod }`.
placed-replaces-namesake = It replaces an earlier `{ $pod }`.

## Why it stays. $reason and $advantage are whole sentences.

placed-node-missing = There is no node `{ $node }`. Unless one appears, the pod garbage collector removes the pod within 80 s.
placed-rule-ignored = It could not be scheduled there now. { $reason } It stays, because that rule is ignored during execution.
placed-not-rebalanced = If it were scheduled now, it would go to `{ $node }`. { $advantage } It stays, because Kubernetes never rebalances running pods.
placed-preference-unmet = `{ $node }` meets none of its preferred node affinity, which only adds to a score. Kubernetes never rebalances running pods, so it stays even if a better node appears.
placed-despite-soft-taint = It does not tolerate `{ $taint }` on `{ $node }`, but that only lowers a score. Kubernetes never rebalances running pods, so it stays.
