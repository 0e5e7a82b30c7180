### Why the scheduler refuses a node for a pod.

# $reason is a whole sentence.
filter-counts-nominated = { $reason } That counts { $pods }, nominated for this node.
# $refusal is in the scheduler's own words.
filter-no-node-examined = No node is looked at: { $refusal }.
filter-without-pre-filter = `{ $plugin }` fails, because the profile runs its filter without its `preFilter`.
filter-named-elsewhere = `nodeName` sends the pod to `{ $node }`.

## Taints

filter-cordoned = The node is cordoned.
filter-taint = No toleration for `{ $taint }`.
filter-taint-key-case = No toleration for `{ $taint }`: the pod tolerates the key `{ $key }`, and case matters.
filter-taint-empty-value = No toleration for `{ $taint }`: the pod tolerates `{ $key }` only with an empty value.
filter-taint-other-value = No toleration for `{ $taint }`: the pod tolerates `{ $key }={ $value }`, which is another value.
filter-taint-out-of-range = { $above ->
    [yes] No toleration for `{ $taint }`: the pod tolerates `{ $key }` only with a value above { $value }.
   *[no] No toleration for `{ $taint }`: the pod tolerates `{ $key }` only with a value below { $value }.
}
filter-taint-no-number = { $above ->
    [yes] No toleration for `{ $taint }`: the pod tolerates `{ $key }` only with a value above { $value }, and the taint's is no plain whole number.
   *[no] No toleration for `{ $taint }`: the pod tolerates `{ $key }` only with a value below { $value }, and the taint's is no plain whole number.
}
filter-taint-other-effect = No toleration for `{ $taint }`: the pod tolerates `{ $key }` only with the effect `{ $effect }`.
filter-taint-any-key-other-effect = No toleration for `{ $taint }`: the pod tolerates every key only with the effect `{ $effect }`.

## The node's labels. $added is whether the rule is the scheduler profile's, and not the pod's.

filter-selector-other-value = `nodeSelector` asks for `{ $key }={ $value }`, and the node has `{ $key }={ $found }`.
filter-selector-no-label = `nodeSelector` asks for `{ $key }={ $value }`, and the node has no `{ $key }` label.
# $reason is a whole sentence about one of several terms, of which the node must meet one.
filter-affinity-alternative = Alternative { $number } of { $count }: { $reason }
filter-affinity-names-other = Node affinity ties the pod to { $nodes } by name.
filter-affinity-no-terms = { $added ->
    [yes] The profile's `addedAffinity` has no terms, so it matches no node.
   *[no] Node affinity has no terms, so it matches no node.
}
filter-affinity-empty-term = { $added ->
    [yes] The profile's `addedAffinity` has an empty term, which matches no node.
   *[no] Node affinity has an empty term, which matches no node.
}
filter-affinity-faulty-term = { $added ->
    [yes] The profile's `addedAffinity` has a term with a faulty value, which matches no node.
   *[no] Node affinity has a term with a faulty value, which matches no node.
}
filter-affinity-other-name = { $added ->
    [yes] The profile's `addedAffinity` asks for `{ $rule }`, and the node is named `{ $node }`.
   *[no] Node affinity asks for `{ $rule }`, and the node is named `{ $node }`.
}
filter-affinity-other-value = { $added ->
    [yes] The profile's `addedAffinity` asks for `{ $rule }`, and the node has `{ $key }={ $found }`.
   *[no] Node affinity asks for `{ $rule }`, and the node has `{ $key }={ $found }`.
}
filter-affinity-no-label = { $added ->
    [yes] The profile's `addedAffinity` asks for `{ $rule }`, and the node has no `{ $key }` label.
   *[no] Node affinity asks for `{ $rule }`, and the node has no `{ $key }` label.
}

## Room. $wanted, $free and $whole are amounts, such as "2 CPUs", or bare numbers after the first.

filter-too-many-pods = { $most ->
    [one] The node is full: it holds { $used } of at most 1 pod.
   *[other] The node is full: it holds { $used } of at most { $most } pods.
}
filter-resource-absent = The pod asks for { $wanted }, and the node has none.
filter-node-too-small = The pod asks for { $wanted }, and the whole node has only { $whole }.
filter-resource-in-use = The pod asks for { $wanted }, and the node has { $free } free, of { $whole }.
filter-host-port = Host port { $port }/{ $protocol } is taken by `{ $pod }`.

## Other pods. $place is one of the first two messages.

filter-place-node = on this node
filter-place-domain = in `{ $key }={ $value }`
filter-pod-affinity-no-label = Pod affinity groups nodes by `{ $key }`, and the node has no such label.
# $count is the number of terms.
filter-pod-affinity = { $count ->
    [one] Pod affinity needs a pod of the namespace `{ $namespace }` with { $selectors } { $place }, and there is none.
   *[other] Pod affinity needs one single pod of the namespace `{ $namespace }` with { $selectors } { $place }, and there is none.
}
filter-pod-affinity-namespaces = { $count ->
    [one] Pod affinity needs a pod of the namespaces it names with { $selectors } { $place }, and there is none.
   *[other] Pod affinity needs one single pod of the namespaces it names with { $selectors } { $place }, and there is none.
}
filter-anti-affinity = Anti-affinity keeps it away from pods with `{ $selector }`, and `{ $pod }` is { $place }.
filter-anti-affinity-unnamed = Anti-affinity keeps it away from pods with `{ $selector }`, and one is { $place }.
filter-anti-affinity-of-other = `{ $pod }` is { $place }, and its own anti-affinity keeps out pods with `{ $selector }`.

## Spread. $counts is a list of `filter-spread-count`.

filter-spread-no-label = The pod spreads over `{ $key }`, and the node has no such label.
filter-spread-count = `{ $domain }` has { $count }
filter-spread-skew = Placing it in `{ $domain }` would make the skew over `{ $key }` { $skew }, and `maxSkew` is { $max }. Of the pods with `{ $selector }`, { $counts }.
filter-spread-too-few-domains = Placing it in `{ $domain }` would make the skew over `{ $key }` { $skew }, and `maxSkew` is { $max }. Of the pods with `{ $selector }`, { $counts }. `minDomains` is { $min_domains }, so a missing domain counts as having 0.
# $reason is a whole sentence.
filter-spread-by-profile = { $reason } That rule is one of the profile's `defaultConstraints`.

## Volumes. $place is like "zone `a`". $node at the end, and $nearest, are whole sentences.

filter-disk-taken = The disk `{ $disk }` cannot be shared on a node, and `{ $pod }` has it.
filter-claim-taken = The claim `{ $claim }` is `ReadWriteOncePod`, and `{ $pod }` has it.
filter-claim-driver-missing = The claim `{ $claim }` needs the driver `{ $driver }`, which the node lacks.
filter-disk-driver-missing = A disk needs the driver `{ $driver }`, which the node lacks.
filter-claim-attach-limit = The claim `{ $claim }` needs the driver `{ $driver }`, which attaches at most { $limit } to this node: it has { $used }, and the pod adds { $added }.
filter-disk-attach-limit = A disk needs the driver `{ $driver }`, which attaches at most { $limit } to this node: it has { $used }, and the pod adds { $added }.
filter-volume-affinity = The claim `{ $claim }` ties the pod to { $place }, where its volume `{ $volume }` is. { $node }
filter-volume-zone = The claim `{ $claim }` ties the pod to { $place }, where its volume `{ $volume }` is by its labels. { $node }
filter-volume-made-elsewhere = The claim `{ $claim }` is having its volume made for `{ $node }`.
filter-no-free-volume = The claim `{ $claim }` finds no free volume of { $size } on this node, and the class `{ $class }` makes none.
filter-no-suitable-volume = The claim `{ $claim }` finds no free volume of { $size } on this node, and the class `{ $class }` makes none. { $nearest }
filter-class-topology = The claim `{ $claim }` has the class `{ $class }`, which makes volumes only for { $places }. { $node }
filter-class-topology-empty = The claim `{ $claim }` has the class `{ $class }`, whose `allowedTopologies` match no node.
filter-class-little-room = The claim `{ $claim }` needs { $size }, and the class `{ $class }` reports room for { $room } on this node.
filter-class-no-room = The claim `{ $claim }` needs { $size }, and the class `{ $class }` reports no room on this node.
