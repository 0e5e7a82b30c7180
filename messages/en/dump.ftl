dump-more-disagreements = … and { $count } more
dump-agrees = { $pods ->
    [one] Compared { $pods } pod with what the simulator would decide: it agrees.
   *[other] Compared { $pods } pods with what the simulator would decide: it agrees.
}
dump-disagrees = { $pods ->
    [one] Compared { $pods } pod with what the simulator would decide. It disagrees here:
   *[other] Compared { $pods } pods with what the simulator would decide. It disagrees here:
}
dump-unchecked = { $unchecked ->
    [one] The cluster is large, so { $unchecked } placed pod was not checked against its node.
   *[other] The cluster is large, so { $unchecked } placed pods were not checked against their nodes.
}
dump-caveats = Assumed, or not simulated:
dump-nearest-release = The dump comes from Kubernetes { $own }, which is not simulated, so the nearest release is used: { $used }.
dump-other-release = The dump comes from Kubernetes { $own }, but it is simulated on { $used }. To change that, begin with `lab use kubernetes { $nearest }`.
dump-kept = Only what scheduling needs is kept: names, labels, images, resources, placement rules and state.
dump-dropped = Secrets, environment values, command lines, addresses and other annotations are dropped.
# $kinds is such as "Node 3, Pod 12".
dump-read = { $count ->
    [one] Read { $count } object ({ $kinds }).
   *[other] Read { $count } objects ({ $kinds }).
}
dump-left-out = { $count ->
    [one] Left out { $count } object ({ $kinds }).
   *[other] Left out { $count } objects ({ $kinds }).
}
dump-warnings = Warnings:
dump-gist-disagrees-and-assumes = The simulator disagrees with the real cluster in places, and some things are assumed.
dump-gist-disagrees = The simulator disagrees with the real cluster in places.
dump-gist-assumes = Some things are assumed, or not simulated.
dump-gist-agrees = The import's check found no disagreement.
dump-runs-default-release = It runs Kubernetes { $release }, since its nodes name no release.
dump-runs-own-release = It runs Kubernetes { $release }, as its nodes do.
dump-runs-release = It runs Kubernetes { $release }.
dump-imported = Imported, without Secrets or environment values.
dump-warning = Warning: { $problem }
dump-instructions = Run this against your cluster, then choose, drop or paste the result:
dump-privacy = It stays in this browser. Only what scheduling needs is kept: no Secrets, environment values or command lines. Your present scenario stays under Earlier work.
dump-reading = Reading { $file }…
dump-importing = Importing { $file }…
dump-empty = there are no nodes, pods or workloads in it. Take a dump with `{ $command }`
dump-cut-off = it is cut off at line { $line }. Take the dump again, or copy all of it
dump-not-a-list = the document at line { $line } has `items`, but its kind is not `List`
dump-object-too-large = the object at line { $line } does not end within { $limit } MiB, which is the limit for one
dump-too-much-kept = what scheduling needs of it is more than { $limit } MiB, which is the limit. Take a dump of fewer namespaces
dump-newer-packing = it was packed by a newer release of schedlab. Open it with that release
dump-damaged-packing = line { $line } of this packed dump is damaged. Import the cluster's own dump again
