### The volumes that a pod waits for. $at is a time on the clock.

## While a node is held for the pod

mount-binding = The claim `{ $claim }` is being bound to the volume `{ $volume }`.
mount-provisioning = The claim `{ $claim }` waits for `{ $provisioner }` to make a volume for that node.
mount-provisioning-in-zone = The claim `{ $claim }` waits for `{ $provisioner }` to make a volume for that node, which is in zone `{ $zone }`.
mount-deadline = If they are not ready by { $at }, the scheduler starts again.

## On the node

mount-claim-missing = `{ $pod }` cannot start: its claim `{ $claim }` does not exist. It starts once that is created and bound.
mount-claim-lost = `{ $pod }` cannot start: its claim `{ $claim }` has lost its volume `{ $volume }`.
mount-skipped-scheduler = `{ $pod }` cannot start: its claim `{ $claim }` is bound only when the scheduler places a pod that uses it, and this pod skipped the scheduler. Choose the node with a `nodeSelector` instead of `nodeName`.
mount-claim-unbound = `{ $pod }` cannot start: its claim `{ $claim }` has no volume yet. It starts once the claim is bound.
mount-attached-elsewhere = `{ $pod }` cannot start: the volume `{ $volume }` of its claim `{ $claim }` is attached to `{ $node }`, and only one node at a time can have it.
mount-not-attached = `{ $pod }` cannot start: the volume `{ $volume }` of its claim `{ $claim }` is not attached to `{ $node }`.

## How the other node comes to give up the volume. Here $pod is the pod that has it.

mount-detaches-at = `{ $node }` has not confirmed that it let go of the volume. Kubernetes detaches it at { $at }, or as soon as the node returns or gets the taint `{ $taint }`.
mount-deleted-detaches-at = `{ $node }` was deleted before it let go of the volume. Kubernetes detaches it at { $at }.
mount-detaches-later = `{ $node }` has not confirmed that it let go of the volume. Once the node is NotReady, Kubernetes detaches it six minutes after its pod went, or at once with the taint `{ $taint }`.
mount-user-node-deleted = `{ $pod }` uses it on `{ $node }`. The node is deleted, so the volume is detached six minutes after the pod garbage collector removes that pod.
mount-user-cut-off = `{ $pod }` uses it on `{ $node }`. The node is cut off, so that pod cannot stop. This ends when the node is NotReady and gets the taint `{ $taint }`, or six minutes after that pod is deleted by force. A node that returns can stop the pod itself.
mount-user-stopping = `{ $pod }` uses it on `{ $node }`. The volume moves when that pod has stopped.
mount-user-older-replica = `{ $pod }` uses it on `{ $node }`. The rollout keeps the old pod until the new one is ready, so it is stuck. The strategy `Recreate` stops the old pod first.
mount-user-running = `{ $pod }` uses it on `{ $node }`. The volume moves only when no pod there uses it.
