### PersistentVolumeClaims.

pvc-bound = `{ $subject }` is bound to the volume `{ $volume }`.
pvc-waits-for-pod = `{ $subject }` is Pending until a pod that uses it gets a node, because its class `{ $class }` has `WaitForFirstConsumer`.
pvc-unused-is-normal = No pod uses it yet, so this is normal.
pvc-pod-waits = The pod `{ $pod }` uses it, and is `{ $status }`.
pvc-deleted-in-use = { $count ->
    [one] `{ $subject }` was deleted, and stays `Terminating` until the pod { $pods } is gone.
   *[other] `{ $subject }` was deleted, and stays `Terminating` until the pods { $pods } are gone.
}
pvc-used-by = { $count ->
    [one] The pod { $pods } uses it.
   *[other] The pods { $pods } use it.
}
pvc-volume-released = The volume `{ $volume }` still names its former claim `{ $claim }`. It is not used again until its `claimRef` is removed.
pvc-volume-reserved = The volume `{ $volume }` is reserved for the claim `{ $claim }`.
pvc-volume-differs = The volume `{ $volume }` has `{ $has }`, and the claim needs `{ $wanted }`.
pvc-volume-small = The volume `{ $volume }` has { $size }, and the claim needs { $wanted }.
pvc-volume-modes = The volume `{ $volume }` offers { $has }, and the claim needs { $wanted }.
pvc-volume-labels = The labels of the volume `{ $volume }` do not match the claim's selector `{ $selector }`.
