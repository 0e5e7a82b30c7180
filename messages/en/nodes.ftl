# $refusal is the API server's.
nodes-missing-reason = Refused: { $refusal }. The next try is at { $clock }.
nodes-pod-count = { $count ->
    [one] { $count } pod
   *[other] { $count } pods
}
nodes-tile-requested = { $percent }% requested
nodes-tile-tainted = tainted
nodes-tile-evicting = evicting
nodes-tile-feasible = feasible
nodes-tile-blocked = blocked
nodes-tile = { $node }: { $facts }
nodes-filter-all = All nodes
nodes-filter-unhealthy = Unhealthy
nodes-filter-tainted = Tainted
nodes-filter-cordoned = Cordoned
nodes-filter-evicting = Evicting
nodes-filter-feasible = Fit the pod
nodes-none = This cluster has no nodes yet. Add one with + Node, or import a cluster.
nodes-none-match = No node matches the search and the filter.
nodes-map-legend = Each tile is a node. It shows how many pods it has, and fills as they request its CPU or memory. A corner marks a taint, a ring a coming eviction, and stripes a failed node. Choose a tile to open it.
nodes-by-key = By { $key }
nodes-no-groups = No groups
nodes-node-count = { $count ->
    [one] { $count } node
   *[other] { $count } nodes
}
nodes-lit-for = showing where `{ $name }` could go
nodes-add = + Node
# $key is the last part of a label's key, such as `zone`.
nodes-group-without-label = No { $key } label
nodes-reconnect-group = Reconnect { $key } { $value }
nodes-cut-off-group = Cut off { $key } { $value }
nodes-group = { $key } { $value }
nodes-search-finds = { $count ->
    [one] The search finds { $found } of { $count } pod.
   *[other] The search finds { $found } of { $count } pods.
}
nodes-pending-pods = Pending pods
nodes-none-pending = No pod is waiting for a node.
nodes-others-missing = { $unlisted ->
    [one] Pods are missing from { $unlisted } other workload too.
   *[other] Pods are missing from { $unlisted } other workloads too.
}
# nodes-missing-count follows it.
nodes-missing-from = `{ $workload }`:
nodes-missing-from-namespace = `{ $workload }` in { $namespace }:
nodes-missing-count = { $count ->
    [one] { $count } pod missing
   *[other] { $count } pods missing
}
nodes-no-workload-matches = No workload matches the search.
nodes-no-workloads = This cluster has no workloads yet.
nodes-in-namespace = in { $namespace }
nodes-more-pods = and { $count } more
nodes-nodes = Nodes
nodes-loading = Loading…
nodes-workloads = Workloads
nodes-search = Search
nodes-filter-nodes = Filter nodes
nodes-group-by = Group by
nodes-workload = Workload
nodes-ready = Ready
nodes-pods = Pods
nodes-pending = Pending
nodes-node-map = Node map
