### Claims and volumes, as the scheduler sees them.

## Where a volume can be used. These fill the $place of a sentence. $values is one name, or several with "or".

storage-place-node = node { $values }
storage-place-zone = zone { $values }
storage-place-region = region { $values }
storage-place-labelled = nodes with `{ $rule }`
storage-place-none = no node
storage-place-or = { $first } or { $second }
storage-tie = The claim `{ $claim }` ties the pod to { $place }, where its volume `{ $volume }` is.

## Where a node is instead.

storage-node-no-label = The node has no `{ $key }` label.
storage-node-name = This is `{ $value }`.
storage-node-zone = The node is in zone `{ $value }`.
storage-node-region = The node is in region `{ $value }`.
storage-node-label = The node has `{ $key }={ $value }`.

## Why a free volume does not suit a claim.

storage-volume-too-small = `{ $volume }` has only { $size }.
storage-volume-differs = `{ $volume }` has another `{ $field }`.
storage-volume-lacks-mode = `{ $volume }` lacks one of its access modes.
storage-volume-not-selected = `{ $volume }` does not match its selector.
storage-volume-not-available = `{ $volume }` is not available.
storage-volume-spoken-for = `{ $volume }` would suit, but another of the pod's claims takes it, or another volume is kept for this one.

## Why no node can use a claim.

storage-claim-not-made = The claim `{ $claim }` has not been made for the pod yet.
storage-claim-missing = The claim `{ $claim }` does not exist.
storage-claim-terminating = The claim `{ $claim }` is being deleted, so no new pod may use it.
storage-claim-foreign = The claim `{ $claim }` was not made for this pod, so its ephemeral volume cannot use it.
storage-claim-lost = The claim `{ $claim }` has lost its volume `{ $volume }`.
storage-unbound-volume-missing = The claim `{ $claim }` is not bound: it names the volume `{ $volume }`, which does not exist.
storage-unbound-volume-taken = The claim `{ $claim }` is not bound: it names the volume `{ $volume }`, which belongs to another claim.
storage-unbound-volume-unsuitable = The claim `{ $claim }` is not bound: it names the volume `{ $volume }`, which does not offer what it asks for.
storage-unbound-no-default-class = The claim `{ $claim }` is not bound: it names no class, so it waits for a default StorageClass, or for a free volume of at least { $size } that suits it.
storage-unbound-classless = The claim `{ $claim }` is not bound: it asks for no class, so it waits for a free volume of at least { $size } that suits it.
storage-unbound-class-missing = The claim `{ $claim }` is not bound: it waits for the StorageClass `{ $class }`, which does not exist, or for a free volume of at least { $size } that suits it.
storage-unbound-provisioning = The claim `{ $claim }` is not bound: it waits for `{ $provisioner }` to make a volume of the class `{ $class }`.
storage-unbound-class-makes-none = The claim `{ $claim }` is not bound: the class `{ $class }` makes no volume for it, so it waits for a free volume of at least { $size } that suits it.
