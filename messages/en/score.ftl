### Why one node scored above another. Each follows a sentence that names the two. "That node" is the winner.
### $resources is a list, such as "CPU and memory".

score-negative-weight = That is mostly because `{ $plugin }` has a negative weight, and rated that node lower.
score-taints = That is mostly because it does not tolerate { $taints } on `{ $node }`.
score-node-affinity = That is mostly because that node meets more of its preferred node affinity.
score-added-affinity = That is mostly because that node meets more of the preferences in the profile's `addedAffinity`.
score-both-affinities = That is mostly because that node meets more of its preferred node affinity and the profile's `addedAffinity`, taken together.
score-pod-affinity = That is mostly because pod affinity and anti-affinity favour the pods there.
score-default-spread = That is mostly because `{ $node }` or its zone had more of the other replicas.
score-profile-spread = That is mostly because it spreads the replicas more evenly, by the profile's `defaultConstraints`.
score-spread = That is mostly because it spreads the matching pods more evenly.
score-image = That is mostly because that node already had its image.
score-storage = That is mostly because the storage there suited the size of its claims better.
score-improves-balance = That is mostly because its requests are better for the balance of { $resources } on that node.
score-balanced = That is mostly because that node's { $resources } would be used more evenly.
score-least-allocated = { $weighted ->
    [yes] That is mostly because that node had more of its { $resources } free, by the profile's weights.
   *[no] That is mostly because that node had more of its { $resources } free.
}
score-most-allocated = { $weighted ->
    [yes] That is mostly because that node had more of its { $resources } in use, by the profile's weights, which `MostAllocated` favours.
   *[no] That is mostly because that node had more of its { $resources } in use, which `MostAllocated` favours.
}
score-capacity-ratio = That is mostly because that node's use of { $resources } would score higher on the profile's `RequestedToCapacityRatio` shape.
