# $new and $old are lists such as "2 pods on `a`".
switch-other-places = `{ $workload }`: { $new }, instead of { $old }.
switch-other-course = `{ $workload }` ends the same, but differs on the way, first at { $clock }.
switch-same = Nothing came out differently up to { $clock }: the same pods on each node, and the same output.
switch-differences = This came out differently up to { $clock }:
switch-more-workloads = { $count ->
    [one] { $count } more workload.
   *[other] { $count } more workloads.
}
switch-more-commands = { $count ->
    [one] { $count } more command.
   *[other] { $count } more commands.
}
switch-unchecked-release = { $release } (not yet checked against a real cluster)
switch-gate = { $is_on ->
    [yes] with `{ $gate }` on
   *[no] with `{ $gate }` off
}
switch-replayed = Replayed on Kubernetes { $release }.
# $gates is a list of switch-gate.
switch-replayed-with-gates = Replayed on Kubernetes { $release }, { $gates }.
switch-replayed-instead = Replayed on Kubernetes { $release } instead of { $old }.
switch-replayed-instead-with-gates = Replayed on Kubernetes { $release } instead of { $old }, { $gates }.
switch-bullet = • { $item }
switch-pods-on-node = { $count ->
    [one] { $count } pod on `{ $node }`
   *[other] { $count } pods on `{ $node }`
}
# $status is as kubectl prints it.
switch-pods-with-status-on-node = { $count ->
    [one] { $count } pod { $status } on `{ $node }`
   *[other] { $count } pods { $status } on `{ $node }`
}
switch-pods-with-status = { $count ->
    [one] { $count } pod { $status }
   *[other] { $count } pods { $status }
}
switch-no-pods = none
switch-succeeds-not-fails = `{ $command }` succeeds, instead of failing.
switch-succeeds-not-waits = `{ $command }` succeeds, instead of waiting.
switch-fails-not-succeeds = `{ $command }` fails, instead of succeeding.
switch-fails-not-waits = `{ $command }` fails, instead of waiting.
switch-waits-not-succeeds = `{ $command }` is still waiting, instead of succeeding.
switch-waits-not-fails = `{ $command }` is still waiting, instead of failing.
switch-succeeds-not-unstarted = `{ $command }` succeeds, instead of not having started.
switch-fails-not-unstarted = `{ $command }` fails, instead of not having started.
switch-waits-not-unstarted = `{ $command }` is still waiting, instead of not having started.
switch-unstarted-not-succeeds = `{ $command }` has not started, instead of succeeding.
switch-unstarted-not-fails = `{ $command }` has not started, instead of failing.
switch-unstarted-not-waits = `{ $command }` has not started, instead of waiting.
switch-other-output = `{ $command }` prints something else.
switch-other-end = `{ $command }` ends at { $new }, instead of { $old }.
switch-unchecked-note = not yet checked against a real cluster
switch-label = Kubernetes { $release }
switch-label-with-gates = { $count ->
    [one] Kubernetes { $release }, { $count } gate set
   *[other] Kubernetes { $release }, { $count } gates set
}
switch-bad-option = The `kubernetes` option cannot be used: { $problem }
switch-already = The scenario is already on Kubernetes { $release }.
