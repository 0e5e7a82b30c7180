### StatefulSets.

statefulset-held-back = { $count ->
    [one] `{ $subject }` does not update 1 pod, which keeps an earlier template: { $pods }.
   *[other] `{ $subject }` does not update { $count } pods, which keep an earlier template: { $pods }.
}
statefulset-partition = Its `partition` is { $partition }, and the pods with a lower number are left as they are.
statefulset-keeps-old-pod = { $on_delete ->
    [yes] `{ $pod }` still has an earlier template. With the update strategy `OnDelete`, it keeps that until you delete it.
   *[no] `{ $pod }` still has an earlier template. The StatefulSet waits for it to be ready before it updates any pod, so you must delete it.
}
statefulset-one-of-a-name = A StatefulSet never runs two pods of one name, so `{ $pod }` is not replaced until it is gone.
statefulset-update-waits = { $count ->
    [one] The update waits for `{ $pod }` to be ready, so 1 pod keeps the earlier template.
   *[other] The update waits for `{ $pod }` to be ready, so { $count } pods keep the earlier template.
}
statefulset-in-order = { $count ->
    [one] 1 more pod is not created until `{ $pod }` is ready, because `podManagementPolicy` is `OrderedReady`.
   *[other] { $count } more pods are not created until `{ $pod }` is ready, because `podManagementPolicy` is `OrderedReady`.
}
statefulset-scale-down-waits = Scaling down waits for `{ $pod }` too, because `podManagementPolicy` is `OrderedReady`.
