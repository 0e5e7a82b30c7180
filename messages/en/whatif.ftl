### The page's What if tab.

whatif-tab = What if
whatif-run = Try the faults
whatif-run-again = Run again
whatif-resume = Continue
whatif-settling = Letting a copy of the cluster come to rest…
whatif-progress = Faults tried: { $tried } of { $count }
whatif-cancelled = { $tried ->
    [one] Stopped after { $tried } fault. The others may be worse.
   *[other] Stopped after { $tried } faults. The others may be worse.
}
whatif-finished = { $count ->
    [one] Tried { $count } fault on a copy of the cluster at { $clock }.
   *[other] Tried { $count } faults on a copy of the cluster at { $clock }.
}
whatif-no-nodes = The cluster has no running nodes, so there is no fault to try.
whatif-none-touched = No fault touches any workload.
whatif-lost = The engine has restarted, so the faults must be tried again.
whatif-scenario-changed = These results are out of date: the scenario has changed.
whatif-moment-changed = These results are out of date: they are for another moment, at { $clock }.
whatif-of-other-work = These results are for your own scenario, not for this copy.
whatif-label = Nodes that are lost together
whatif-by-zone = Lose by zone
whatif-by-label = Lose by { $label }
whatif-search = Find a workload
whatif-grid = Faults by workloads
whatif-fault = Fault
whatif-hint = Click a result to watch it happen, or its ? for the cause and a fix.

## Faults. Where there is a $count, it is at least 2.

whatif-lose-node = Lose node `{ $node }`
whatif-lose-any-node = Lose any one of { $count } nodes
whatif-lose-zone = Lose zone `{ $zone }`
whatif-lose-any-zone = Lose any one of { $count } zones
whatif-lose-group = Lose the nodes with `{ $label }={ $value }`
whatif-lose-any-group = Lose any one of { $count } groups by `{ $label }`
whatif-drain-node = Drain node `{ $node }`
whatif-drain-any-node = Drain any one of { $count } nodes
whatif-upgrade = Upgrade all nodes, one at a time

## Results. $fault is one of the names above.

whatif-degraded = Degraded
whatif-degraded-hint = Some replicas stay, and all return.
whatif-outage = Outage
whatif-outage-hint = No replica is ready for a time, and all return.
whatif-blocks = Blocks
whatif-blocks-hint = It holds up the drain.
whatif-stuck = Stuck
whatif-stuck-hint = Not all replicas return.
# $time is in minutes and seconds, such as 5:52.
whatif-down-for = down for { $time }
whatif-lowest-ready = { $lowest } of { $before } ready
whatif-cell = { $verdict }, { $figure }: { $workload }. { $fault }
whatif-explain = Cause and fix
whatif-explain-cell = Cause and fix: { $workload }. { $fault }
whatif-detail = { $fault }: `{ $workload }`
whatif-no-fix = No fix was found that works when the fault is tried again.
whatif-fixed-untouched = Tried with this change, the workload loses no pod.
whatif-fixed-degraded = Tried with this change, some replicas stay, and all return.
whatif-fixed-outage = Tried with this change, the workload is still down for a time, but all replicas return.
whatif-make-fix = Make this change

## An opened fault

whatif-work-title = What if: { $fault }
whatif-is-open = { $fault }: this is a copy. Your own scenario has not changed.
whatif-return = Back to What if
