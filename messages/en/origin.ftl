### Where a value in a pod came from. $amount is like "2 CPUs", and $name is the name of the object that gave it.

origin-limit = The request of { $amount } is a copy of the limit, because the container `{ $container }` sets no request. Set a smaller request to ask for less.
origin-maybe-limit = The container `{ $container }` requests { $amount }, which is also its limit. If a container sets only a limit, Kubernetes copies it to the request.
origin-limit-range = The request of { $amount } is the default of the LimitRange `{ $name }`, because the container `{ $container }` sets none.
origin-init-container = The init container `{ $container }` requests { $amount }, which is more than the pod's other containers. The pod needs that much room.
origin-overhead = The request includes { $amount } of overhead, which the RuntimeClass `{ $name }` adds.
origin-selector = The RuntimeClass `{ $name }` added the selector `{ $key }={ $value }` to the pod.
origin-selector-of-daemon = The RuntimeClass `{ $name }` added the selector `{ $key }={ $value }`. A DaemonSet does not read that class when it picks nodes, so copy the class's selector and tolerations into its template.
origin-toleration = The RuntimeClass `{ $name }` added that toleration.
origin-daemon-toleration = Every DaemonSet gives its pods that toleration.
origin-default-priority = Its priority of { $priority } comes from the PriorityClass `{ $name }`, which is the cluster's default.
