### The titles of the fixes that an answer offers.

remedy-old-first = Stop an old replica before its replacement starts, with `maxUnavailable: { $count }` and `maxSurge: 0`
remedy-recreate = Stop all old replicas first, with the strategy `Recreate`
remedy-undo = Go back to the previous template
remedy-undo-and-delete = Go back to the previous template, and delete `{ $pod }`
remedy-resume = Resume the rollout
remedy-rolling-update = Use the update strategy `RollingUpdate`
remedy-no-partition = Update every pod, with `partition: 0`
remedy-delete-pod = Delete `{ $pod }`, so that it is made again from the present template
remedy-unsuspend = Set `suspend: false`
remedy-parallelism = Set `parallelism: 1`
remedy-out-of-service = If `{ $node }` is really switched off, mark it out of service
remedy-uncordon = Uncordon `{ $node }`
remedy-tolerate = Tolerate `{ $taint }`
remedy-request-less = Request only { $amount }, if that is enough for it
remedy-drop-field = Remove `{ $field }` from the template
remedy-drop-node-name = Remove `nodeName`, and let the scheduler choose
remedy-copy-class = Copy the selector and tolerations of the RuntimeClass `{ $class }` into the template
remedy-raise-quota = Raise the ResourceQuota `{ $quota }` to { $limits }
remedy-allow-one = Let the budget `{ $budget }` allow one eviction, with `maxUnavailable: 1`
remedy-scale = Run { $replicas } replicas of `{ $workload }`, so that the budget has one to spare
remedy-evict-unready = Let the budget `{ $budget }` release pods that are not ready
remedy-delete-budget = Delete the budget `{ $budget }`
remedy-drop-finalizers = If nothing is left to clean up, remove the finalizers of `{ $pod }`
