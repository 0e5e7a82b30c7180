### Advice on manifests and clusters. Each rule has a title, the sentences of its findings, and its fixes.
### A fix is the label of a button. $domain is `node`, `zone`, or `other` for any other topology key, which is $key.

## Shared

advice-untried = A fix is offered only after it is tried, and trying one here would take too long.
advice-pods-stay-pending = New pods will stay Pending.
advice-daemon-has-no-pods = The DaemonSet will start no pods.
advice-replica-needs-domain = { $domain ->
    [node] Each replica needs a node to itself.
    [zone] Each replica needs a zone to itself.
   *[other] Each replica needs a `{ $key }` domain to itself.
}
advice-usable-domains = { $domain ->
    [node] { $count ->
        [one] The pods can use only { $count } node.
       *[other] The pods can use only { $count } nodes.
    }
    [zone] { $count ->
        [one] The pods can use only { $count } zone.
       *[other] The pods can use only { $count } zones.
    }
   *[other] { $count ->
        [one] The pods can use only { $count } such domain.
       *[other] The pods can use only { $count } such domains.
    }
}
advice-some-stay-pending = { $total ->
    [one] The pod will stay Pending.
   *[other] { $count } of { $total } pods will stay Pending.
}

# Two fixes that are made together.
advice-fix-both = { $first }. { $second }
advice-fix-make-way = Set `maxUnavailable: { $count }`, so that old pods make way
advice-fix-after-apply = After you apply it, run `{ $command }`
advice-fix-change-to = Change to `{ $value }`
advice-fix-tolerate = Tolerate { $taints }
advice-fix-replicas = { $count ->
    [one] Run { $count } replica
   *[other] Run { $count } replicas
}

## Taints and tolerations

advice-near-miss-title = Toleration nearly matches
advice-near-miss = This does not match the taint `{ $taint }`.
advice-near-miss-key = The toleration's key is `{ $key }`, and case matters.
advice-near-miss-no-value = With no `value` and no `operator: Exists`, it matches only an empty value.
advice-near-miss-value-case = The toleration's value is `{ $value }`, and case matters.
advice-near-miss-value = The toleration's value is `{ $value }`.
advice-near-miss-effect = It covers only the effect `{ $effect }`.
advice-near-miss-no-number = `{ $operator }` matches only a whole number with no zero in front, and the taint's value is not one.
advice-near-miss-equal = { $operator ->
    [Gt] `Gt` needs the taint's value to be above { $bound }, and not equal to it.
   *[Lt] `Lt` needs the taint's value to be below { $bound }, and not equal to it.
}
advice-near-miss-reversed = { $operator ->
    [Gt] `Gt` needs the taint's value to be above { $bound }, so it may be the wrong way round.
   *[Lt] `Lt` needs the taint's value to be below { $bound }, so it may be the wrong way round.
}
advice-near-miss-outcome = { $effect ->
    [PreferNoSchedule] The scheduler will still avoid { $nodes }.
    [NoExecute] The pod will not be placed on { $nodes }, or be left running there.
   *[NoSchedule] The pod will not be placed on { $nodes }.
}
advice-near-miss-fatal = No other node suits it, so it will stay Pending.
advice-near-miss-fix = Match `{ $taint }`

advice-shadowed-title = Shadowed toleration
# $number is a toleration's position in its list, from 1.
advice-shadowed = Toleration { $number } matches the same `NoExecute` taints, and the first match sets the timer.
advice-shadowed-other-time = A pod will tolerate them for { $actual } s, not for { $meant } s, and then be evicted.
advice-shadowed-timed = A pod will tolerate them for { $actual } s, not for ever, and then be evicted.
advice-shadowed-for-ever = A pod will tolerate them for ever, not for { $meant } s, and never be evicted.
advice-shadowed-fix-remove = Remove toleration { $number }
advice-shadowed-fix-move = Move it before toleration { $number }

advice-everything-title = Tolerates everything
advice-everything = With no key, this matches every taint, a cordon too. A pod can go straight back to a drained node, and will never be evicted from a dead one.
advice-everything-no-schedule = With no key, this matches every `NoSchedule` taint, a cordon too. A pod can go straight back to a drained node.
advice-everything-no-execute = With no key, this matches every `NoExecute` taint, `unreachable` too. A pod will never be evicted from a dead node.
advice-everything-name-them = Name the taints that it should tolerate.
advice-everything-fix-narrow = Tolerate only `{ $key }`
advice-everything-fix-remove = Remove the toleration

advice-loop-title = Eviction loop
advice-loop-node-name = `nodeName` sends every replacement to `{ $node }`, where `{ $taint }` evicts it at once.
advice-loop = { $seconds ->
    [0] This toleration also lets the replacement onto { $nodes }, where it would be evicted again at once.
   *[other] This toleration also lets the replacement onto { $nodes }, where it would be evicted again { $seconds } s later.
}
advice-loop-fix-fence = Add `{ $taint }` to { $nodes }
advice-loop-fix-stay = Tolerate it for ever

advice-permitted-title = Permitted, not attracted
advice-permitted = This lets a pod onto { $nodes }, but does not draw it there: it can just as well land on { $others }. If it belongs there, add a `nodeSelector`.
advice-permitted-no-label = { $count ->
    [one] No label sets that node apart yet, so first give it one, such as `{ $label }`.
   *[other] No label sets those nodes apart yet, so first give them one, such as `{ $label }`.
}
advice-permitted-fix-select = Select `{ $label }`
advice-permitted-fix-label = Label { $nodes } with `{ $label }`

advice-tainted-title = Selected nodes are tainted
advice-tainted = { $count ->
    [one] This selects only { $nodes }, and its taint `{ $taint }` is not tolerated.
   *[other] This selects only { $nodes }, and each has a taint that is not tolerated, such as `{ $taint }`.
}

advice-master-title = Old control-plane key
advice-master = Since Kubernetes 1.25, control-plane nodes are tainted `{ $key }`, not `…/master`. This toleration will not let a pod onto them.

## Selectors, affinity and spread

advice-no-node-title = No node is selected
advice-no-node-label = No node has the label `{ $label }`.
advice-no-node-relabel = Label a node, or change this.
advice-no-node = No node meets all of this.
advice-no-node-closest = The closest is `{ $node }`.

advice-not-in-title = NotIn terms cancel out
advice-not-in = Terms are alternatives, and a node needs to pass only one. One with `{ $label }` fails one of these and passes the other, so pods can still go there. Put the values in one `NotIn`.
advice-not-in-fix = Merge the terms

advice-affinity-title = No pod to be near
advice-affinity-no-pod = No pod in the namespace `{ $namespace }` matches `{ $selector }`. New pods will stay Pending until one runs.
advice-affinity-no-pod-elsewhere = No pod in the namespaces named matches `{ $selector }`. New pods will stay Pending until one runs.
advice-affinity-split = One single pod has to match every required term, and none has { $selectors } together. New pods will stay Pending, even where those pods share a node.
advice-affinity-fix = Prefer the terms, which are then matched one by one

advice-caps-title = Anti-affinity caps the replicas
advice-caps-fix = Make the anti-affinity a preference

advice-deadlock-title = Rollout will deadlock
advice-deadlock-anti-affinity = { $domain ->
    [node] Anti-affinity gives each replica a node to itself.
    [zone] Anti-affinity gives each replica a zone to itself.
   *[other] Anti-affinity gives each replica a `{ $key }` domain to itself.
}
advice-deadlock-port = Host port { $port } gives each replica a node to itself.
advice-deadlock-zero = In an update the new pod will stay Pending, and no old pod will make way, because `maxUnavailable` is 0.
advice-deadlock-rounded = In an update the new pod will stay Pending, and no old pod will make way, because `maxUnavailable`, { $percentage } of { $replicas }, rounds down to 0.
advice-deadlock-fix = Set `maxUnavailable: 1`

advice-topology-title = Unknown topology key
advice-topology-blocks = No node has the label `{ $key }`, so new pods will stay Pending.
advice-topology-soft-spread = No node has the label `{ $key }`, so no `ScheduleAnyway` constraint of the pod will have any effect.
advice-topology-anti-affinity = No node has the label `{ $key }`, so this term will keep no pods apart.
advice-topology-preference = No node has the label `{ $key }`, so this preference will have no effect.
advice-topology-relabel = Label the nodes, or use a key that they have.

advice-spread-title = Spread counts no pods
advice-spread-no-selector = Without a `labelSelector`, this counts no pods.
advice-spread-empty-selector = An empty `labelSelector` counts no pods.
advice-spread-no-match = No pod matches `{ $selector }`, not even this one.
advice-spread-outcome = { $domain ->
    [node] The constraint will spread nothing, and every pod may land on one node.
    [zone] The constraint will spread nothing, and every pod may land in one zone.
   *[other] The constraint will spread nothing, and every pod may land in one `{ $key }` domain.
}
advice-spread-fix = Count the pods with `{ $labels }`

advice-unusable-title = Spread counts an unusable node
advice-unusable-not-selected = `{ $node }` is not selected.
advice-unusable-tainted = `{ $node }` has the taint `{ $taint }`.
advice-unusable-out-of-reach = `{ $node }` is out of reach of the pods' volumes.
advice-unusable-too-small = `{ $node }` is too small.
advice-unusable-counts = { $domain ->
    [node] { $count ->
        [one] Yet it counts as a node with { $count } pod.
       *[other] Yet it counts as a node with { $count } pods.
    }
    [zone] { $count ->
        [one] Yet it counts as a zone with { $count } pod.
       *[other] Yet it counts as a zone with { $count } pods.
    }
   *[other] { $count ->
        [one] Yet it counts as a `{ $key }` domain with { $count } pod.
       *[other] Yet it counts as a `{ $key }` domain with { $count } pods.
    }
}
# $most is a number of pods.
advice-unusable-cap = { $domain ->
    [node] So `maxSkew` caps each usable node at { $most }.
    [zone] So `maxSkew` caps each usable zone at { $most }.
   *[other] So `maxSkew` caps each usable domain at { $most }.
}
advice-unusable-pending = Only { $room } of { $replicas } replicas can be placed there; the rest will stay Pending.
advice-unusable-not-yet = { $count ->
    [one] Beyond { $count } pod, new ones will stay Pending.
   *[other] Beyond { $count } pods, new ones will stay Pending.
}
advice-unusable-fix = Set `{ $field }: Honor`

advice-planned-title = No such affinity type
advice-planned = `…RequiredDuringExecution` was planned but never built, so kubectl will refuse this manifest. Affinity is only checked when a pod is scheduled. To evict running pods, use a `NoExecute` taint.

## Room

advice-fit-title = Fits no node
# $amount and $most are amounts of a resource. $all says whether the pod may use every node.
advice-fit-too-large = { $all ->
    [yes] A pod asks for { $amount }, and the largest node has { $most }. It will stay Pending.
   *[no] A pod asks for { $amount }, and the largest node that it may use has { $most }. It will stay Pending.
}
advice-fit-none = { $all ->
    [yes] A pod asks for { $amount }, and no node has any. It will stay Pending.
   *[no] A pod asks for { $amount }, and no node that it may use has any. It will stay Pending.
}
advice-fit-together = { $all ->
    [yes] A pod asks for { $amount }, and no node has that together with the rest of its requests. It will stay Pending.
   *[no] A pod asks for { $amount }, and no node that it may use has that together with the rest of its requests. It will stay Pending.
}
advice-fit-fenced = `{ $node }` has enough, but its taint `{ $taint }` is not tolerated.

advice-port-title = Host port clash
advice-port = A node has host port { $port }/{ $protocol } only once.
advice-port-rival = { $count ->
    [one] `{ $rival }` takes it too, which leaves { $count } node.
   *[other] `{ $rival }` takes it too, which leaves { $count } nodes.
}

advice-daemon-title = Daemon pod has no room
advice-daemon = Other pods have filled { $nodes }, and a DaemonSet's pod has no claim on its node. It will stay Pending until one of them leaves. With a higher priority, it would preempt one.
advice-daemon-fix = Set `priorityClassName: { $class }`

advice-stuck-title = StatefulSet is stuck
advice-stuck = `{ $pod }` is Pending with an older template. An ordered StatefulSet waits for it to be ready before it updates anything, so the new template will not reach it until it is deleted.
advice-stuck-fix = Delete `{ $pod }`

## Volumes

advice-immediate-title = Volume is placed before its pod
# $place is a zone, a node or the like.
advice-immediate-stranded = The class `{ $class }` binds `Immediate`, so the claim `{ $claim }` got its volume in { $place }, where the pods may use no node. A volume cannot move: make the claim again, with a `WaitForFirstConsumer` class.
advice-immediate = The class `{ $class }` binds `Immediate`, so a new volume for `{ $claim }` is made before its pod is scheduled.
# $count is at least 2.
advice-immediate-anywhere = { $domain ->
    [node] It may be made on any of { $count } nodes.
    [zone] It may be made in any of { $count } zones.
   *[other] It may be made in any of { $count } `{ $key }` domains.
}
advice-immediate-outcome = The pod must follow it, and stays Pending if it cannot. Use a `WaitForFirstConsumer` class.
advice-immediate-fix-wait = Make `{ $class }` `WaitForFirstConsumer`
advice-immediate-fix-other = Use the class `{ $class }`

advice-volume-title = Rollout will wait for its own volume
advice-volume-one-pod = The claim `{ $claim }` is `ReadWriteOncePod`. In an update the new pod will stay Pending, and the old pod keeps the volume until the new one is ready.
advice-volume-one-node = The claim `{ $claim }` is `ReadWriteOnce`. In an update, a new pod on another node will stay `ContainerCreating` with a Multi-Attach error, and the old pod keeps the volume until the new one is ready.
advice-volume-fix = Use the `Recreate` strategy

## Disruption budgets

advice-blocks-title = Budget allows no eviction
advice-blocks-none-unavailable = No pod may ever be unavailable.
advice-blocks-all-available = Every pod must always be available.
advice-blocks-no-controller = This is counted from the `replicas` of the pods' controller, and they have none.
advice-blocks-needs = { $count ->
    [one] This needs { $count } pod available.
   *[other] This needs { $count } pods available.
}
advice-blocks-rounded = { $count ->
    [one] { $percentage } rounds up to { $count } pod.
   *[other] { $percentage } rounds up to { $count } pods.
}
advice-blocks-pods = { $count ->
    [one] There is only { $count }.
   *[other] There are only { $count }.
}
advice-blocks-outcome = Every eviction will be refused, so a drain will hang.
advice-blocks-fix-allow = Allow one pod to be unavailable
advice-blocks-fix-need = { $count ->
    [one] Need only { $count } pod
   *[other] Need only { $count } pods
}

advice-idle-title = Budget protects nothing
advice-idle-no-selector = Without a `selector`, a budget selects no pods, so this one will never hold back a drain.
advice-idle-no-pods = The namespace `{ $namespace }` has no pods, so this budget will never hold back a drain.
advice-idle-no-match = No pod in the namespace `{ $namespace }` matches `{ $selector }`, so this budget will never hold back a drain.
advice-idle-elsewhere = `{ $workload }` matches, but is in `{ $namespace }`.
advice-idle-fix = Select the pods of `{ $workload }`

advice-unscaled-title = Budget selects pods that have no scale
advice-unscaled-job = This selects the pods of `{ $workload }`, which has no `replicas` to count from. While one of them exists, even a finished one, the budget will allow no evictions, and a drain of any node with a pod under it will hang.
advice-unscaled-daemon = This selects the pods of `{ $workload }`, which has no `replicas` to count from. The budget will allow no evictions, and a drain of any node with a pod under it will hang.
advice-unscaled-padded = This also selects the pods of `{ $workload }`. While they run they count as available, so a drain can take more of the other pods than `minAvailable` is meant to allow.
advice-unscaled-fix = Leave Jobs' pods out

advice-overlap-title = Budgets overlap
advice-overlap = The budget `{ $budget }` also selects the pods of `{ $workload }`. A pod under two budgets cannot be evicted at all, so a drain will fail. Delete one budget, or narrow its selector.

## Caveats

advice-caveat-title = Not simulated
