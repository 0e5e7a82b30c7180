### The health of a node.

machine-gone = The node `{ $node }` no longer exists.
machine-silent = The node `{ $node }` is NotReady. The control plane last heard from it at { $since }.
machine-silent-unnoticed = The node `{ $node }` has been silent since { $since }. Kubernetes shows it and its pods as Ready until { $time }.
machine-ready = The node `{ $node }` is Ready.
machine-not-ready = The node `{ $node }` reports that it is not ready.
machine-has-problems = The node `{ $node }` reports { $conditions }, so a taint keeps new pods away.
machine-every-node-down = No node is ready, so the control plane suspects its own connection and evicts nothing.
machine-zone-mostly-down = Most of its zone is down, so the control plane suspects the network and evicts nothing there.
machine-taint-due = It gets a `NoExecute` taint at { $time } at the earliest. Then each pod stays for its `tolerationSeconds`, which is 300 by default.
machine-evictions-due = { $count ->
    [one] 1 pod on it will be evicted at { $time }.
   *[other] { $count } pods on it will be evicted, the first at { $time }.
}
machine-pods-linger = { $count ->
    [one] { $pods } stays `Terminating` until the node returns, is deleted or gets the out-of-service taint.
   *[other] { $pods } stay `Terminating` until the node returns, is deleted or gets the out-of-service taint.
}
machine-cordoned = It is cordoned, so it takes no new pods until `kubectl uncordon { $node }`.
machine-taints = { $count ->
    [one] It has the taint { $taints }.
   *[other] It has the taints { $taints }.
}
