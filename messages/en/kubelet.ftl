### What a kubelet does to a pod. $at is a time on the clock.

kubelet-over-limit = `{ $pod }` was evicted at { $at } by the kubelet on `{ $node }`: it used { $used } of ephemeral storage, and its limit is { $limit }.
# $resource is the API's name: memory or ephemeral-storage.
kubelet-shortage = `{ $pod }` was evicted at { $at } by the kubelet on `{ $node }`, because the node was low on { $resource }: { $available } was available, and the threshold is { $threshold }.
kubelet-order = { $above ->
    [yes] It used { $used } and requested { $request }, with priority { $priority }. Pods above their request go first: the lowest priority, and then the one furthest above.
   *[no] It used { $used } and requested { $request }, with priority { $priority }. No pod that could be evicted was above its request, so the lowest priority went first.
}
kubelet-pressure-eviction = This is a node-pressure eviction, not a taint's: it ignores tolerations and disruption budgets, and leaves the pod behind as `Evicted` until something deletes it.
# $message is in the kubelet's own words.
kubelet-refused = The kubelet on `{ $node }` failed `{ $pod }` with `{ $reason }`. { $message }.
kubelet-refused-before-import = The kubelet on `{ $node }` failed `{ $pod }` with `{ $reason }`. This happened before the cluster was imported.
kubelet-critical-not-simulated = A real kubelet would evict others for this critical pod. That is not simulated.
kubelet-spares-critical = `{ $node }` has { $condition }, but its kubelet never evicts a critical pod like `{ $pod }`.
kubelet-mirror = `{ $pod }` is the mirror of a static pod, which the kubelet on `{ $node }` runs from a file. Deleting the mirror does not stop it.
kubelet-exited = { $init ->
    [yes] The init container `{ $container }` of `{ $pod }` exited with code { $code } at { $at }, because its image `{ $image }` crashes. With `restartPolicy: Never` it is not restarted.
   *[no] The container `{ $container }` of `{ $pod }` exited with code { $code } at { $at }, because its image `{ $image }` crashes. With `restartPolicy: Never` it is not restarted.
}
kubelet-pull-fails = { $init ->
    [yes] The init container `{ $container }` of `{ $pod }` cannot start, because its image `{ $image }` fails to pull.
   *[no] The container `{ $container }` of `{ $pod }` cannot start, because its image `{ $image }` fails to pull.
}
kubelet-crash-loop = { $init ->
    [yes] The init container `{ $container }` of `{ $pod }` is in a crash loop: its image `{ $image }` exits with code { $code }, and its restart count is { $restarts }.
   *[no] The container `{ $container }` of `{ $pod }` is in a crash loop: its image `{ $image }` exits with code { $code }, and its restart count is { $restarts }.
}
kubelet-never-ready = { $init ->
    [yes] The init container `{ $container }` of `{ $pod }` runs, but its image `{ $image }` never becomes ready.
   *[no] The container `{ $container }` of `{ $pod }` runs, but its image `{ $image }` never becomes ready.
}
kubelet-image-changed = The image's mark has changed, which shows at the next try, at { $at }.
kubelet-back-off = The kubelet tries again at { $at }, after a delay of { $delay }.
kubelet-counts-unavailable = The pod keeps its place on the node, and rollouts and disruption budgets count it as unavailable.
