# Preemption removes pods that are in the way for any reason that their leaving would lift, on their own node only.
lab add node a1 a2 --labels=topology.kubernetes.io/zone=a
lab add node b1 --labels=topology.kubernetes.io/zone=b --taints=closed:NoSchedule
kubectl create priorityclass low --value=10
kubectl create priorityclass medium --value=100
kubectl create priorityclass high --value=1000
sleep 1
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "rival", "labels": {"app": "rival"}}, "spec": {"nodeName": "a1", "priorityClassName": "low", "containers": [{"name": "app", "image": "nginx"}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "port"}, "spec": {"nodeName": "a2", "priorityClassName": "low", "containers": [{"name": "app", "image": "nginx", "ports": [{"containerPort": 80, "hostPort": 80}]}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "bystander"}, "spec": {"nodeName": "a1", "containers": [{"name": "app", "image": "nginx"}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web", "labels": {"app": "web"}}, "spec": {"nodeName": "a2", "priorityClassName": "low", "containers": [{"name": "app", "image": "nginx"}]}}
EOF
sleep 4
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "other-node"}, "spec": {"priorityClassName": "high", "nodeSelector": {"kubernetes.io/hostname": "a2"}, "affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [{"topologyKey": "topology.kubernetes.io/zone", "labelSelector": {"matchLabels": {"app": "rival"}}}]}}, "containers": [{"name": "app", "image": "nginx"}]}}
EOF
sleep 4
kubectl get pod other-node -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod other-node
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "same-node"}, "spec": {"priorityClassName": "high", "affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [{"topologyKey": "topology.kubernetes.io/zone", "labelSelector": {"matchLabels": {"app": "rival"}}}]}}, "containers": [{"name": "app", "image": "nginx"}]}}
EOF
sleep 7
kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,NODE:.spec.nodeName,NOMINATED:.status.nominatedNodeName
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "wants-port"}, "spec": {"priorityClassName": "high", "nodeSelector": {"kubernetes.io/hostname": "a2"}, "containers": [{"name": "app", "image": "nginx", "ports": [{"containerPort": 80, "hostPort": 80}]}]}}
EOF
sleep 7
kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,NODE:.spec.nodeName,NOMINATED:.status.nominatedNodeName
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "spreader", "labels": {"app": "web"}}, "spec": {"priorityClassName": "high", "topologySpreadConstraints": [{"maxSkew": 1, "topologyKey": "topology.kubernetes.io/zone", "whenUnsatisfiable": "DoNotSchedule", "labelSelector": {"matchLabels": {"app": "web"}}}], "containers": [{"name": "app", "image": "nginx"}]}}
EOF
sleep 7
kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,NODE:.spec.nodeName,NOMINATED:.status.nominatedNodeName
