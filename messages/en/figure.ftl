### A scenario drawn as a picture: its labels, its captions and its text alternative.

figure-title = A Kubernetes cluster from { $from } to { $to }
figure-title-still = A Kubernetes cluster at { $time }
figure-zone = zone { $zone }
# On a node that has stopped, while the control plane still takes it for Ready.
figure-silent = not responding
# On the card of a node that pods name, and that does not exist.
figure-absent = no such node
# $pods is a list of names.
figure-evicted = The taint `{ $taint }` evicts { $pods }.
figure-preempted = `{ $by }` preempts { $pods }.
figure-failed = The command failed with exit code { $code }.
figure-command = At { $time }, this command runs: `{ $command }`.
figure-at = At { $time }: { $sentence }
figure-state = This is the cluster at { $time }.
figure-node = There is a node `{ $node }`.
# $badge is a taint or a status.
figure-badge = `{ $node }` is marked `{ $badge }`.
# $status is as kubectl prints it.
figure-pod = `{ $pod }` is on `{ $node }` ({ $status }).
figure-pod-waits = `{ $pod }` has no node ({ $status }).
