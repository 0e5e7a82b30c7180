# A pod without constraints is spread from the pods that share its Services or its controller. Terminating pods do not count.
lab add node a1 --labels=topology.kubernetes.io/zone=a --capacity=cpu=8
lab add node a2 --labels=topology.kubernetes.io/zone=a
lab add node b1 --labels=topology.kubernetes.io/zone=b --capacity=cpu=2
lab add node bare --capacity=cpu=1
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web0", "labels": {"app": "web", "tier": "x"}, "annotations": {"schedlab/shutdown-seconds": "30"}}, "spec": {"nodeName": "a1", "containers": [{"name": "app", "image": "nginx"}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web1", "labels": {"app": "web", "tier": "x"}, "annotations": {"schedlab/shutdown-seconds": "30"}}, "spec": {"nodeName": "a1", "containers": [{"name": "app", "image": "nginx"}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web2", "labels": {"app": "web", "tier": "y"}, "annotations": {"schedlab/shutdown-seconds": "30"}}, "spec": {"nodeName": "a2", "containers": [{"name": "app", "image": "nginx"}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web3", "labels": {"app": "web", "tier": "x"}, "annotations": {"schedlab/shutdown-seconds": "30"}}, "spec": {"nodeName": "bare", "containers": [{"name": "app", "image": "nginx"}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web4", "labels": {"app": "web", "tier": "y"}, "annotations": {"schedlab/shutdown-seconds": "30"}}, "spec": {"nodeName": "a1", "containers": [{"name": "app", "image": "nginx"}]}}
EOF
sleep 3
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "no-service", "labels": {"app": "web"}}, "spec": {"containers": [{"name": "app", "image": "nginx"}]}}
EOF
lab why no-service -o json
kubectl get pod no-service -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod no-service --force --grace-period=0
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Service", "metadata": {"name": "web"}, "spec": {"selector": {"app": "web"}, "ports": [{"port": 80}]}}
{"apiVersion": "v1", "kind": "Service", "metadata": {"name": "x"}, "spec": {"selector": {"tier": "x"}, "ports": [{"port": 80}]}}
{"apiVersion": "v1", "kind": "Service", "metadata": {"name": "manual"}, "spec": {"ports": [{"port": 80}]}}
EOF
sleep 2
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "one-service", "labels": {"app": "web"}}, "spec": {"containers": [{"name": "app", "image": "nginx"}]}}
EOF
lab why one-service -o json
kubectl get pod one-service -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod one-service --force --grace-period=0
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "two-services", "labels": {"app": "web", "tier": "x"}}, "spec": {"containers": [{"name": "app", "image": "nginx"}]}}
EOF
lab why two-services -o json
kubectl get pod two-services -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod two-services --force --grace-period=0
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "own-hard-rule", "labels": {"app": "web"}}, "spec": {"topologySpreadConstraints": [{"maxSkew": 9, "topologyKey": "topology.kubernetes.io/zone", "whenUnsatisfiable": "DoNotSchedule", "labelSelector": {"matchLabels": {"app": "web"}}}], "containers": [{"name": "app", "image": "nginx"}]}}
EOF
lab why own-hard-rule -o json
kubectl get pod own-hard-rule -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod own-hard-rule --force --grace-period=0
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "empty-selector", "labels": {"app": "web"}}, "spec": {"topologySpreadConstraints": [{"maxSkew": 1, "topologyKey": "topology.kubernetes.io/zone", "whenUnsatisfiable": "DoNotSchedule", "labelSelector": {}}], "containers": [{"name": "app", "image": "nginx"}]}}
EOF
lab why empty-selector -o json
kubectl get pod empty-selector -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod empty-selector --force --grace-period=0
kubectl delete pod web0 web1 --wait=false
sleep 2
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "beside-terminating", "labels": {"app": "web"}}, "spec": {"containers": [{"name": "app", "image": "nginx"}]}}
EOF
lab why beside-terminating -o json
kubectl get pod beside-terminating -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod beside-terminating --force --grace-period=0
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "repelled-by-terminating"}, "spec": {"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [{"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "web"}}}]}}, "containers": [{"name": "app", "image": "nginx"}]}}
EOF
lab why repelled-by-terminating -o json
kubectl get pod repelled-by-terminating -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod repelled-by-terminating --force --grace-period=0
kubectl create -f - <<'EOF'
{"apiVersion": "apps/v1", "kind": "StatefulSet", "metadata": {"name": "db"}, "spec": {"replicas": 3, "selector": {"matchLabels": {"app": "db"}}, "template": {"metadata": {"labels": {"app": "db"}}, "spec": {"containers": [{"name": "app", "image": "nginx"}]}}}}
EOF
sleep 10
lab why db-0 -o json
lab why db-1 -o json
lab why db-2 -o json
