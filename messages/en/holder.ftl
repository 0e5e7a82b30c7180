### Who has what a Pending pod needs. $pod is the pod that has it, and $kind and $name name a workload.
### $amount and $left are amounts, such as "2 CPUs".

holder-terminating = `{ $pod }` is shutting down, and keeps its place until it is gone.
holder-older-replica = `{ $pod }` is in the way, and is an older replica of the same { $kind } `{ $name }`. The rollout keeps it until enough new pods, such as this one, are ready.
holder-older-replica-amount = `{ $pod }` holds { $amount } there, and is an older replica of the same { $kind } `{ $name }`. The rollout keeps it until enough new pods, such as this one, are ready.
holder-replica = `{ $pod }` is another replica of the same { $kind } `{ $name }`, so the replicas are in each other's way.
holder-replica-for-each-domain = `{ $pod }` is another replica of the same { $kind } `{ $name }`, so each replica needs a `{ $key }` of its own.
holder-workload = `{ $pod }` belongs to the { $kind } `{ $name }`.
holder-daemons = DaemonSets take { $amount } there, for { $pods }. That leaves at most { $left }, even on a new node of the same kind.
holder-daemon-has-no-place = Kubernetes keeps no room for a DaemonSet's pod, and other pods took it first. It needs a higher priority than theirs to preempt one.
holder-places = The places on `{ $node }` are taken by { $pods }. Each pod takes one, even if it requests nothing.
# $shares is a list of `holder-share`, the largest first.
holder-requests = On `{ $node }` it is held by { $shares }. The scheduler counts what pods request, not what they use.
holder-share = `{ $pod }` ({ $amount })
