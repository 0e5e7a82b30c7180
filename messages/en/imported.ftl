### Where the simulator would decide otherwise than the imported cluster did.

# $sentence is one of the others in this file.
imported-in-namespace = { $namespace }: { $sentence }
imported-makes-pods = { $count ->
    [one] The { $kind } `{ $name }` makes 1 pod that the dump does not have.
   *[other] The { $kind } `{ $name }` makes { $count } pods that the dump does not have.
}
imported-deleted = `{ $pod }` is deleted at once. `lab why` says by whom.
imported-placed = `{ $pod }` had no node yet, and is placed on `{ $node }`.
imported-not-started = `{ $pod }` had not started. The simulator starts it once it has its volumes.
# $reason is a whole sentence.
imported-misplaced = `{ $pod }` is on `{ $node }`, and stays, but could not be scheduled there now. { $reason }
imported-was-pending = `{ $pod }` was Pending in the real cluster. The simulator cannot see the whole reason, so the pod stays Pending until it is deleted.
# $gist is in the real scheduler's own words.
imported-was-refused = { $volume ->
    [yes] `{ $pod }` was Pending on a volume in the real cluster (its scheduler said: { $gist }). The simulator cannot see the whole reason, so the pod stays Pending until it is deleted.
   *[no] `{ $pod }` was Pending in the real cluster (its scheduler said: { $gist }). The simulator cannot see the whole reason, so the pod stays Pending until it is deleted.
}
