### What `lab fit` says. $workload is a kind and a name, such as "deployment/web".

fit-more =
    { $count ->
        [one] { $count } more replica of `{ $workload }` fits, for a total of { $total }.
       *[other] { $count } more replicas of `{ $workload }` fit, for a total of { $total }.
    }
fit-more-pods =
    { $count ->
        [one] { $count } more pod like the one that `{ $workload }` describes fits.
       *[other] { $count } more pods like the one that `{ $workload }` describes fit.
    }
fit-none = No more pods of `{ $workload }` fit.
fit-at-least =
    { $count ->
        [one] At least { $count } more pod of `{ $workload }` fits. The count stopped there, at a limit of the simulator.
       *[other] At least { $count } more pods of `{ $workload }` fit. The count stopped there, at a limit of the simulator.
    }
fit-short =
    { $count ->
        [one] `{ $workload }` is already short: { $count } of its pods has no place.
       *[other] `{ $workload }` is already short: { $count } of its pods have no place.
    }

## What keeps the next pod out. $nodes lists some of the $count nodes.

# $resource is Kubernetes' name, such as "cpu".
fit-resource =
    { $count ->
        [one] `{ $resource }` runs out on { $count } node: { $nodes }.
       *[other] `{ $resource }` runs out on { $count } nodes: { $nodes }.
    }
fit-pod-slots =
    { $count ->
        [one] { $count } node holds as many pods as it may: { $nodes }.
       *[other] { $count } nodes hold as many pods as they may: { $nodes }.
    }
fit-host-ports =
    { $count ->
        [one] A host port that the pod needs is taken on { $count } node: { $nodes }.
       *[other] A host port that the pod needs is taken on { $count } nodes: { $nodes }.
    }
fit-anti-affinity =
    { $count ->
        [one] Pod anti-affinity allows no more on { $count } node: { $nodes }.
       *[other] Pod anti-affinity allows no more on { $count } nodes: { $nodes }.
    }
fit-volumes =
    { $count ->
        [one] The next pod cannot have its volumes on { $count } node: { $nodes }.
       *[other] The next pod cannot have its volumes on { $count } nodes: { $nodes }.
    }
fit-spread =
    { $count ->
        [one] Topology spread allows no more on { $count } node: { $nodes }.
       *[other] Topology spread allows no more on { $count } nodes: { $nodes }.
    }
fit-closed =
    { $count ->
        [one] { $count } node is closed to the pod by a taint, a cordon, a label or an affinity: { $nodes }.
       *[other] { $count } nodes are closed to the pod by a taint, a cordon, a label or an affinity: { $nodes }.
    }
# $refusal is what the API server or the kubelet says.
fit-quota = A quota runs out: { $refusal }
fit-refused = The API server refuses the next pod: { $refusal }
fit-kubelet = The node `{ $node }` turns the next pod away: { $refusal }
fit-no-kubelet = The pod names the node `{ $node }`, which is cut off or does not exist.
fit-volume-not-made = A node has room for the next pod, but its volume is not made.
fit-no-nodes = The cluster has no nodes.
fit-not-created = The controller does not create the next pod.

## What else bears on the number.

fit-preemption = More would fit by preempting pods of lower priority. They are not counted.
fit-owner = `{ $name }` belongs to `{ $workload }`, so the answer is for that workload.
fit-rollout = A rollout is not finished. The number is for the newest template, beside all the pods that are there now.
fit-daemon-set = A DaemonSet runs one pod on each node, and cannot be scaled. The number only shows how much room is left.
fit-ordered = This StatefulSet creates a pod only when all before it are ready.
fit-terminating =
    { $count ->
        [one] { $count } pod is terminating. Its room counts as taken until it is gone.
       *[other] { $count } pods are terminating. Their room counts as taken until they are gone.
    }
fit-cut-off =
    { $count ->
        [one] { $count } of the new pods would go to a node that is cut off, and would not start there.
       *[other] { $count } of the new pods would go to nodes that are cut off, and would not start there.
    }
