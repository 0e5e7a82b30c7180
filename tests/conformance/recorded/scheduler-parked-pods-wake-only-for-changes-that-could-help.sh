# A Pending pod's message counts the nodes of its last attempt, so it shows which changes prompted another.
lab add node n1 --capacity=cpu=2
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "hermit"}, "spec": {"nodeName": "n1", "affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [{"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "noisy"}}}]}}, "containers": [{"name": "app", "image": "nginx", "ports": [{"containerPort": 80, "hostPort": 80}]}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "db", "labels": {"app": "db"}}, "spec": {"nodeName": "n1", "containers": [{"name": "app", "image": "nginx"}]}}
EOF
sleep 2
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "big"}, "spec": {"containers": [{"name": "app", "image": "nginx", "resources": {"requests": {"cpu": "3"}}}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "picky"}, "spec": {"nodeSelector": {"disk": "ssd"}, "containers": [{"name": "app", "image": "nginx"}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "noisy", "labels": {"app": "noisy"}}, "spec": {"containers": [{"name": "app", "image": "nginx"}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "shy"}, "spec": {"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [{"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "db"}}}]}}, "containers": [{"name": "app", "image": "nginx"}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "needy"}, "spec": {"affinity": {"podAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [{"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "cache"}}}]}}, "containers": [{"name": "app", "image": "nginx"}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "zoned", "labels": {"app": "z"}}, "spec": {"topologySpreadConstraints": [{"maxSkew": 1, "topologyKey": "topology.kubernetes.io/zone", "whenUnsatisfiable": "DoNotSchedule", "labelSelector": {"matchLabels": {"app": "z"}}}], "containers": [{"name": "app", "image": "nginx"}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "porter"}, "spec": {"containers": [{"name": "app", "image": "nginx", "ports": [{"containerPort": 80, "hostPort": 80}]}]}}
EOF
sleep 3
lab add node n2 --capacity=cpu=2 --taints=closed:NoSchedule
sleep 5
kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name} {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'
lab add node n3 --capacity=cpu=4 --labels=topology.kubernetes.io/zone=a --taints=closed:NoSchedule
sleep 5
kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name} {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'
kubectl label node n2 disk=ssd
sleep 5
kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name} {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'
kubectl cordon n3
sleep 5
kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name} {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'
lab add node n4 --capacity=cpu=1
sleep 5
kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name} {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'
kubectl delete node n2
sleep 5
kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name} {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'
kubectl uncordon n3
sleep 5
kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name} {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'
kubectl taint node n3 closed-
sleep 5
kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name} {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'
