### Disruption budgets. $rule is the field that sets one, such as "minAvailable: 2".

pdb-allows = { $allowed ->
    [one] `{ $subject }` allows 1 eviction now. Healthy pods: { $healthy }, and `{ $rule }` needs { $desired }.
   *[other] `{ $subject }` allows { $allowed } evictions now. Healthy pods: { $healthy }, and `{ $rule }` needs { $desired }.
}
pdb-used-up = `{ $subject }` allows no eviction now. Healthy pods: { $healthy }, and `{ $rule }` needs { $desired }.
pdb-never-allows = { $expected ->
    [one] `{ $subject }` never allows an eviction: it covers 1 pod, and `{ $rule }` cannot spare it.
   *[other] `{ $subject }` never allows an eviction: it covers { $expected } pods, and `{ $rule }` can spare none of them.
}
pdb-rounds-up = A percentage is rounded up, so { $percent } of { $expected } is all of them.
pdb-blocks-drains = A drain of any node with such a pod waits for ever.
pdb-overlaps = The pod `{ $pod }` is under more than one budget: { $budgets }.
pdb-overlap-effect = Kubernetes refuses to evict a pod with several budgets, whatever they allow.
pdb-cannot-count = `{ $subject }` allows no eviction, because it cannot tell how many pods there should be.
pdb-owner-has-no-scale = `{ $rule }` needs the `replicas` of each pod's owner. It selects `{ $pod }`, whose { $kind } `{ $owner }` has no such number.
pdb-unowned-pods = `{ $rule }` needs the `replicas` of each pod's owner, and its pods have no owner. Use a whole number in `minAvailable`.
pdb-controller-says = The disruption controller says: { $answer }
pdb-guards-unready = Even its pods that are not ready cannot be evicted, unless `unhealthyPodEvictionPolicy` is `AlwaysAllow`.
pdb-no-pods-yet = `{ $subject }` covers no pod now. It will cover those of `{ $workload }`.
pdb-no-selector = `{ $subject }` protects nothing, because it has no selector.
pdb-selects-nothing = `{ $subject }` protects nothing, because no pod in the namespace `{ $namespace }` matches `{ $selector }`.
pdb-overridden-by-preemption = At { $time } the scheduler preempted `{ $pod }` for `{ $by }`. Preemption honours a budget only where it has another choice.
pdb-not-asked = At { $time } `{ $pod }` was removed without asking the budget. Only the eviction API asks, as in `kubectl drain`.
