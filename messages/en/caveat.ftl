### What bears on an answer and is not simulated, or was assumed by an import.

caveat-resource-claims = Resource claims are not simulated. A real cluster also needs a node with the devices free.
caveat-no-operator = The { $kind } `{ $name }` is a custom resource, and its operator is not simulated. Nothing makes, scales or replaces what the operator would.
caveat-operator = { $count ->
    [one] The { $kind } `{ $name }` is a custom resource, and its operator is not simulated. It is assumed to keep the one pod that it had, and to make it again under the same name once it is gone. Budgets count against that number.
   *[other] The { $kind } `{ $name }` is a custom resource, and its operator is not simulated. It is assumed to keep the { $count } pods that it had, and to make each again under the same name once it is gone. Budgets count against that number.
}
caveat-not-ready = `{ $pod }` was not ready, for a reason that is not simulated. It stays so, and a replacement is assumed to become ready.
caveat-scheduler = The scheduler `{ $scheduler }` is not simulated. It is assumed to place pods as the default scheduler does.
caveat-resize = In-place resize is not simulated. A pod keeps the requests that it was created with.
caveat-was-resizing = `{ $pod }` was being resized in place, which is not simulated. It counts with the requests in its spec.
caveat-pod-security = Pod Security is not simulated. The namespace `{ $namespace }` enforces `{ $level }`, so a real cluster refuses new pods that do not meet it.
caveat-autoscaler = The autoscaler keeps the replicas within its bounds.
caveat-autoscaler-bounds = Load is not simulated, so the autoscaler `{ $name }` only keeps `{ $target }` between { $least } and { $most } replicas.
caveat-autoscaler-idle = Load is not simulated, so the autoscaler `{ $name }` does nothing here. In a real cluster it gives `{ $target }` between { $least } and { $most } replicas.
caveat-failing-image = The image `{ $image }` was failing in the { $kind } `{ $name }`. Its new pods are assumed to meet the same fault.
caveat-run-times = A dump does not say how long a Job's work takes. Its imported pods run until something stops them, and new ones succeed after 10 s.
caveat-run-times-and-zones = A dump does not say how long a Job's work takes. Its imported pods run until something stops them, and new ones succeed after 10 s. Time zones are not simulated, so a schedule is read in UTC.
# The text of an annotation that this import did not write.
caveat-noted = { $note }

## A fuller dump would make these needless. A code that starts with `caveat-lacks-` brings on `caveat-full-dump`.

caveat-full-dump = For a dump that lacks nothing, run `{ $command }`.
caveat-lacks-owner = The dump lacks the { $kind } `{ $name }`, so nothing replaces its pods.
caveat-lacks-runtime-class = The dump lacks the RuntimeClass `{ $name }`. It is assumed to exist, and to give new pods what it gave the imported ones.
caveat-lacks-priority-class = The dump lacks the PriorityClass `{ $name }`. It is assumed to have the priority of its pods.
caveat-lacks-storage-class = The dump lacks the StorageClass `{ $name }`. It is assumed to make each new volume in the zone of its first pod.
caveat-lacks-default-storage-class = The dump lacks the default StorageClass. It is assumed to make each new volume in the zone of its first pod.
caveat-lacks-revision = The dump lacks the revision `{ $name }`. It is assumed to differ from the latest only in its containers.
caveat-lacks-claim = The dump lacks the claim `{ $name }`. Its volume is assumed to be within reach of every node.
caveat-lacks-claim-in-zone = The dump lacks the claim `{ $name }`. Its volume is assumed to be tied to the zone `{ $zone }`, where it was in use.
caveat-lacks-volume = The dump lacks the volume of the claim `{ $name }`. It is assumed to be within reach of every node.
caveat-lacks-volume-in-zone = The dump lacks the volume of the claim `{ $name }`. It is assumed to be tied to the zone `{ $zone }`, where it was in use.
