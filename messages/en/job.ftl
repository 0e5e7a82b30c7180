### Jobs.

job-complete = { $succeeded ->
    [one] `{ $subject }` completed at { $time }, with 1 pod that succeeded.
   *[other] `{ $subject }` completed at { $time }, with { $succeeded } pods that succeeded.
}
job-running = { $running ->
    [one] `{ $subject }` runs 1 pod, and has { $succeeded } of { $completions } done.
   *[other] `{ $subject }` runs { $running } pods, and has { $succeeded } of { $completions } done.
}
# $pods is one of the workload-pods sentences.
job-short = { $wanted ->
    [one] `{ $subject }` runs { $running } of the 1 pod that it wants. { $pods }
   *[other] `{ $subject }` runs { $running } of the { $wanted } pods that it wants. { $pods }
}
job-failed = `{ $subject }` failed at { $time }, and makes no more pods.
job-backoff-limit = { $failed ->
    [one] 1 pod failed, and its `backoffLimit` allows { $limit }.
   *[other] { $failed } pods failed, and its `backoffLimit` allows { $limit }.
}
job-restart-limit = Its `backoffLimit` is { $limit }. With `restartPolicy: OnFailure`, each restart of a container counts against it.
job-deadline-passed = Its `activeDeadlineSeconds` of { $seconds } ran out. Time that a pod spends Pending counts too.
job-controller-says = The Job controller gives the reason `{ $reason }`: { $answer }
job-suspended = `{ $subject }` is suspended, so it runs no pods until `suspend` is false.
job-managed-elsewhere = `{ $subject }` is managed by `{ $manager }`, so the Job controller makes no pods for it.
job-no-parallelism = `{ $subject }` has `parallelism: 0`, so it runs no pods.
job-backing-off = `{ $subject }` is backing off. It creates no pod until { $time }, which is in { $seconds } s.
job-delay = { $count ->
    [one] 1 pod has failed since the last success. The delay starts at 10 s, and doubles with each failure up to 10 minutes.
   *[other] { $count } pods have failed since the last success. The delay starts at 10 s, and doubles with each failure up to 10 minutes.
}
job-delay-per-index = Each index has its own delay. It starts at 10 s, and doubles with each failure up to 10 minutes.
job-ignored-failures-delay = Failures that its `podFailurePolicy` ignores do not count against `backoffLimit`, but they still lengthen the delay.
job-disruptions-count = An evicted or preempted pod counts as a failure, unless a `podFailurePolicy` ignores `DisruptionTarget`.
job-awaits-stop = With `podReplacementPolicy: Failed`, a pod is replaced only when it has fully stopped.
job-failures-so-far = { $failed ->
    [one] 1 pod has failed so far, and its `backoffLimit` allows { $limit }.
   *[other] { $failed } pods have failed so far, and its `backoffLimit` allows { $limit }.
}
job-deadline-ahead = It fails at { $time } unless it is done by then, because of `activeDeadlineSeconds`.
job-template-is-fixed = The template of a running Job cannot be changed. To correct it, delete the Job and create it again.
