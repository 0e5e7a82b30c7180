### What `lab expect` found. Each finding is a whole clause, without a full stop.
### $kind and $kinds are kubectl's own names, such as "pod" and "pods". $state is what `kubectl get` shows.

# Two findings, one after the other.
expect-both = { $first }; { $second }
expect-unknown-kind = the cluster has no kind { $kind }
expect-missing = there is no { $kind } { $name }
expect-none-selected = no { $kind } is selected
# Always more than one.
expect-selected = { $count } { $kinds } are selected
# $total is always more than one.
expect-passing =
    { $count ->
        [one] { $count } of { $total } { $kinds } passes
       *[other] { $count } of { $total } { $kinds } pass
    }
expect-no-domain = no node has the label { $label }
# $count is the number of pods on the nodes that have this label.
expect-domain = { $label }={ $value } has { $count }
expect-exists = { $name } exists
expect-state = { $name } is { $state }
expect-state-on-node = { $name } is { $state } on { $node }
expect-not-ready = { $name } is not ready
expect-eviction = { $name } is due for eviction at { $time }
expect-cordoned = { $name } is cordoned
expect-no-taint = { $name } has no taint
expect-taints =
    { $count ->
        [one] { $name } has the taint { $taints }
       *[other] { $name } has the taints { $taints }
    }
# The numbers are replicas.
expect-replicas = { $name } wants { $wanted } and has { $existing }, { $updated } up to date and { $ready } ready
expect-labels = { $name } has the labels [{ $labels }]
expect-condition = { $name } has { $condition }={ $status }
expect-no-condition = { $name } has no condition { $condition }
expect-node-cut-off = { $node } is cut off
expect-node-gone = the node { $node } no longer exists
expect-replicas-cut-off =
    { $count ->
        [one] { $name } has { $count } ready pod on a node that is cut off or gone
       *[other] { $name } has { $count } ready pods on nodes that are cut off or gone
    }
# $path is a JSONPath.
expect-field = { $path } of { $name } is { $found }
expect-field-differs = { $path } of { $name } is { $found }, and should be { $wanted }
expect-no-field = { $name } has no { $path }
expect-field-error = { $path } cannot be read from { $name }: { $error }

## Whole sentences. $found is one finding or several.

expect-waits-to-hold = The expectation must hold by { $time }: { $found }.
expect-waits-while-holding = The expectation holds, and must until { $time }: { $found }.
expect-only-cut-off = At { $time }, `--ready` was met only by counting pods on a node that is cut off or gone. Kubernetes still shows them Ready, but they serve nobody. Use `--serving` to count them as down.
