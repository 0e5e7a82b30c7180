### What is about to happen to a pod, or what did. $at is a time on the clock. $kind and $owner name its controller.

fate-will-be-evicted = `{ $pod }` will be evicted at { $at }.
fate-evicted = `{ $pod }` was evicted from `{ $node }` at { $at }.

## $event is one of the two sentences above. $landed is whether the taint was there before the pod.

fate-timer = { $landed ->
    [yes] { $event } It met the taint `{ $taint }` when it landed at { $at }, and its toleration allowed it { $seconds } s.
   *[no] { $event } It met the taint `{ $taint }` at { $at }, and its toleration allowed it { $seconds } s.
}
fate-timer-default = { $landed ->
    [yes] { $event } It met the taint `{ $taint }` when it landed at { $at }, and its toleration allowed it { $seconds } s, which is what Kubernetes gives a pod by default.
   *[no] { $event } It met the taint `{ $taint }` at { $at }, and its toleration allowed it { $seconds } s, which is what Kubernetes gives a pod by default.
}
fate-timer-untolerated = { $landed ->
    [yes] { $event } It met the taint `{ $taint }` when it landed at { $at }, and no toleration matches it.
   *[no] { $event } It met the taint `{ $taint }` at { $at }, and no toleration matches it.
}

## More on taints

fate-countdown-unmoved = Its tolerations now allow { $seconds } s, but Kubernetes does not move a countdown that is running.
fate-first-toleration-decides = `{ $later }` matches too, but it is never read. The first match in the list decides, and that is `{ $first }`.
fate-scheduler-ignores-seconds = The scheduler ignores `tolerationSeconds`, so it can place such a pod on that node again.
fate-stays = `{ $pod }` stays on `{ $node }`: it tolerates `{ $taint }` with no time limit.

## Who removed it

fate-preempted = `{ $pod }` was preempted by the scheduler at { $at }, to make room on `{ $node }` for `{ $by }`, whose priority is { $priority } against its { $own }.
fate-deleted = `{ $pod }` was deleted at { $at }, by a command.
fate-eviction-api = `{ $pod }` was evicted from `{ $node }` at { $at } through the eviction API, as `kubectl drain` does.
fate-surplus = `{ $pod }` was deleted at { $at } by its { $kind } `{ $owner }`, which had more pods than it wanted.
fate-outdated = `{ $pod }` was deleted at { $at } by its { $kind } `{ $owner }`, to make way for a newer template.
fate-misplaced = `{ $pod }` was deleted at { $at } by its { $kind } `{ $owner }`, because its node no longer matches the selector or has a NoExecute taint that it does not tolerate.
fate-failed = `{ $pod }` had stopped, so its { $kind } `{ $owner }` deleted it at { $at }.
fate-job-stopped = `{ $pod }` was deleted at { $at } because its { $kind } `{ $owner }` had failed.
fate-owner-deleted = `{ $pod }` was deleted at { $at } by the garbage collector, because its { $kind } `{ $owner }` was deleted.
fate-namespace-deleted = `{ $pod }` was deleted at { $at }, with its namespace.
fate-node-deleted = `{ $pod }` was removed at { $at } by the pod garbage collector, because there is no node `{ $node }`.
fate-out-of-service = `{ $pod }` was removed at { $at } by the pod garbage collector, because `{ $node }` is out of service.
fate-manifest-removed = `{ $pod }` was stopped at { $at }, because its file on `{ $node }` was removed or changed.
fate-too-many-finished = `{ $pod }` was removed at { $at } by the pod garbage collector, which keeps only so many finished pods.

## What follows

fate-waits-for-finalizers = It stays until its finalizers are removed.
fate-shutting-down = It is shutting down, and keeps its place on `{ $node }` until it has stopped.
fate-stop-unconfirmed = It stays Terminating, because `{ $node }` cannot confirm that it has stopped. That ends when the node returns, is deleted or gets the out-of-service taint.
fate-waits-for-collector = There is no node `{ $node }` to stop it, so it waits for the pod garbage collector.
fate-finished = `{ $pod }` finished its work at { $at }, and holds no resources.
fate-node-cut-off = `{ $node }` is cut off, so the control plane cannot tell whether `{ $pod }` is running.
fate-replaced = It was replaced by `{ $pod }`, on `{ $node }`.
fate-replaced-by-pending = It was replaced by `{ $pod }`, which has no node yet.
fate-not-replaced = No controller owns it, so nothing replaces it.
