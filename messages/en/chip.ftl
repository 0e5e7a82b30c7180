chip-eviction-now = eviction due within 1 s
chip-eviction-due = eviction due at { $due }
chip-evicted-for-memory = Evicted for memory
chip-evicted-for-disk = Evicted for disk
# $status is as kubectl prints it.
chip-restarts = { $count ->
    [one] { $status }, { $count } restart
   *[other] { $status }, { $count } restarts
}
chip-no-node = no node { $name }
chip-tolerates = tolerates for ever
chip-unready = Running, not ready
chip-nominated = nominated for { $node }
chip-fits-nowhere = { $nodes ->
    [one] 0 of { $nodes } node fits
   *[other] 0 of { $nodes } nodes fit
}
chip-volumes = { $count ->
    [one] { $count } volume
   *[other] { $count } volumes
}
chip-in-namespace = { $namespace } · { $status }
chip-with-volumes = { $status }; { $volumes }
chip-title = { $namespace }/{ $name }: { $facts }
chip-label = { $name } { $facts }
# These five must fit in a small ring.
chip-seconds = { $count }s
chip-minutes = { $count }m
chip-hours = { $count }h
chip-days = { $count }d
chip-years = years
