waiting-budget = Waiting to evict { $pod }: the disruption budget { $budget } needs { $needed } healthy and has { $healthy }. The drain retries every 5 s.
waiting-eviction = Waiting to evict { $pod }: the drain retries every 5 s.
# $resource is as kubectl takes it, such as `pods`.
waiting-watch = Watching { $resource } until interrupted.
waiting-pending-pod = Pod { $pod } is Pending.
waiting-paused = The Deployment is paused.
waiting-gone-lost-node = Waiting for { $object } to go, but its node { $node } is not ready.
waiting-gone = Waiting for { $object } to go.
waiting-created = Waiting for { $object } to be created.
waiting-condition = Waiting for { $object } to have the condition { $kind }={ $status }.
waiting-field = Waiting for { $object } to have { $field }.
waiting-replicas = Waiting for { $object } to have its replicas.
waiting-background = Waiting for the background commands to finish.
