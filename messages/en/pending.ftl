### Why a pod has no node. $at is a time on the clock.

pending-gated = `{ $pod }` is Pending: the scheduler ignores it until its scheduling gates are removed. Whoever added { $gates } has to do that.
pending-scheduler-stopped = `{ $pod }` is Pending: the scheduler is stopped, so only `nodeName` or a Binding can place a pod.
pending-no-scheduler = `{ $pod }` is Pending: it asks for the scheduler `{ $scheduler }`, and none of that name is running.
pending-no-profile = `{ $pod }` is Pending: it asks for the scheduler `{ $scheduler }`, and none of that name is running. The scheduler's configuration has { $profiles }.
pending-node-held = `{ $pod }` is Pending: `{ $node }` was chosen and is held for it until its volumes are ready.
pending-error = `{ $pod }` is Pending: the attempt to place it ends in an error.
# $error is in the scheduler's own words.
pending-error-text = The error is: { $error }.
pending-preempted = `{ $pod }` is Pending: it is nominated for `{ $node }`, where it preempted { $victims }, and waits for the room to be free.
pending-nominated = `{ $pod }` is Pending: it is nominated for `{ $node }`, and waits for the room to be free.
pending-no-nodes = `{ $pod }` is Pending: the cluster has no nodes.
pending-not-retried = `{ $pod }` is Pending: `{ $node }` would take it now, but nothing has prompted the scheduler to try again. It does so about every five minutes, next at { $at }.
pending-not-tried = `{ $pod }` is Pending: `{ $node }` would take it, and the scheduler has not tried yet.
pending-claims = `{ $pod }` is Pending: no node can take it until its claims are ready.
pending-only-node = `{ $pod }` is Pending: the only node, `{ $node }`, does not fit.
pending-own-node = `{ $pod }` is Pending: it can run only on `{ $node }`, which does not fit.
# $count is at least 2.
pending-none-fits = `{ $pod }` is Pending: none of the { $count } nodes fits.
pending-retry = The scheduler tries again as soon as a change could help, and otherwise at { $at }.

## The closest node. $reason is a whole sentence, and $more is how many other objections the node has.

pending-closest = { $more ->
    [0] Closest: `{ $node }`. { $reason }
    [one] Closest: `{ $node }`. { $reason } That node has one more objection.
   *[other] Closest: `{ $node }`. { $reason } That node has { $more } more objections.
}
pending-objections = { $more ->
    [one] { $reason } That node has one more objection.
   *[other] { $reason } That node has { $more } more objections.
}
pending-also = Also on `{ $node }`: { $reason }

## What lies behind an objection

pending-one-pod-for-all-terms = Kubernetes looks for one pod that matches all of the required terms. A pod for each term is not enough.
pending-spread-counts-tainted = `{ $domain }` has the fewest pods and sets the limit, although the taint `{ $taint }` keeps the pod out of it. With `nodeTaintsPolicy: Honor`, tainted nodes do not count.
pending-spread-counts-unselected = `{ $domain }` has the fewest pods and sets the limit, although the pod selects no node in it. With `nodeAffinityPolicy: Honor`, such nodes do not count.
# $reason is a whole sentence.
pending-spread-emptiest-blocked = `{ $domain }` has the fewest pods and sets the limit, but cannot take this one either. On `{ $node }`: { $reason }
pending-label-nowhere = No node has a `{ $key }` label.
pending-label-values = The values of `{ $key }` on the nodes are { $values }.
pending-resource-nowhere = No node offers `{ $resource }`. A device plugin or the node's own setup has to report it.
pending-outdated = The pod has an older template than its StatefulSet `{ $name }`, which waits for its pods to be ready before it updates one. Delete the pod, and it comes back with the new template.
pending-outdated-on-delete = The pod has an older template than its StatefulSet `{ $name }`, whose strategy is `OnDelete`. Delete the pod, and it comes back with the new template.
pending-outdated-partition = The pod has an older template than its StatefulSet `{ $name }`, whose `partition` keeps it on that template.
