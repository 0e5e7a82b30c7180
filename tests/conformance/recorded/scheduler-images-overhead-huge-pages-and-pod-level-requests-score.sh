# Scores that random clusters do not reach.
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "n1"}, "status": {"capacity": {"cpu": "4", "hugepages-2Mi": "64Mi"}, "images": [{"names": ["big:1"], "sizeBytes": 900000000}, {"names": ["small:latest"], "sizeBytes": 120000000}]}}
{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "n2"}, "status": {"capacity": {"cpu": "8"}, "images": [{"names": ["big:1"], "sizeBytes": 900000000}]}}
{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "n3"}, "status": {"capacity": {"cpu": "2", "memory": "3Gi"}, "images": []}}
EOF
kubectl create -f - <<'EOF'
{"apiVersion": "node.k8s.io/v1", "kind": "RuntimeClass", "metadata": {"name": "sandbox"}, "handler": "runsc", "overhead": {"podFixed": {"cpu": "250m", "memory": "120Mi"}}}
EOF
sleep 4
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "resident"}, "spec": {"nodeName": "n2", "resources": {"requests": {"cpu": "2"}}, "containers": [{"name": "a", "image": "nginx", "resources": {"requests": {"memory": "1Gi"}}}, {"name": "b", "image": "nginx"}, {"name": "c", "image": "nginx"}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "limited"}, "spec": {"nodeName": "n3", "resources": {"limits": {"memory": "1Gi"}}, "containers": [{"name": "a", "image": "nginx", "resources": {"requests": {"cpu": "300m"}}}, {"name": "b", "image": "nginx"}]}}
EOF
sleep 3
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "one-image"}, "spec": {"containers": [{"name": "app", "image": "big:1"}]}}
EOF
lab why one-image -o json
kubectl get pod one-image -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod one-image --force --grace-period=0
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "two-images"}, "spec": {"containers": [{"name": "app", "image": "big:1"}], "initContainers": [{"name": "i", "image": "small"}]}}
EOF
lab why two-images -o json
kubectl get pod two-images -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod two-images --force --grace-period=0
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "overhead"}, "spec": {"runtimeClassName": "sandbox", "containers": [{"name": "app", "image": "nginx", "resources": {"requests": {"cpu": "500m"}}}]}}
EOF
lab why overhead -o json
kubectl get pod overhead -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod overhead --force --grace-period=0
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "only-overhead"}, "spec": {"runtimeClassName": "sandbox", "containers": [{"name": "app", "image": "nginx"}]}}
EOF
lab why only-overhead -o json
kubectl get pod only-overhead -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod only-overhead --force --grace-period=0
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "too-much-overhead"}, "spec": {"runtimeClassName": "sandbox", "containers": [{"name": "app", "image": "nginx", "resources": {"requests": {"cpu": "7900m"}}}]}}
EOF
lab why too-much-overhead -o json
kubectl get pod too-much-overhead -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod too-much-overhead --force --grace-period=0
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "no-class"}, "spec": {"runtimeClassName": "absent", "containers": [{"name": "app", "image": "nginx"}]}}
EOF
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "own-overhead"}, "spec": {"overhead": {"cpu": "1"}, "containers": [{"name": "app", "image": "nginx"}]}}
EOF
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "pod-level"}, "spec": {"resources": {"requests": {"cpu": "1"}}, "containers": [{"name": "a", "image": "nginx", "resources": {"requests": {"memory": "500Mi"}}}, {"name": "b", "image": "nginx"}, {"name": "c", "image": "nginx"}]}}
EOF
lab why pod-level -o json
kubectl get pod pod-level -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod pod-level --force --grace-period=0
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "pod-limits"}, "spec": {"resources": {"limits": {"cpu": "1", "memory": "2Gi"}}, "containers": [{"name": "a", "image": "nginx", "resources": {"requests": {"memory": "500Mi"}}}, {"name": "b", "image": "nginx"}]}}
EOF
lab why pod-limits -o json
kubectl get pod pod-limits -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod pod-limits --force --grace-period=0
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "zero"}, "spec": {"containers": [{"name": "app", "image": "nginx", "resources": {"requests": {"cpu": "0", "memory": "0"}}}]}}
EOF
lab why zero -o json
kubectl get pod zero -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod zero --force --grace-period=0
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "pages"}, "spec": {"containers": [{"name": "app", "image": "nginx", "resources": {"limits": {"hugepages-2Mi": "32Mi", "memory": "1Gi"}}}]}}
EOF
lab why pages -o json
kubectl get pod pages -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod pages --force --grace-period=0
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "too-many-pages"}, "spec": {"containers": [{"name": "app", "image": "nginx", "resources": {"limits": {"hugepages-2Mi": "128Mi", "memory": "1Gi"}}}]}}
EOF
lab why too-many-pages -o json
kubectl get pod too-many-pages -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod too-many-pages --force --grace-period=0
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "LimitRange", "metadata": {"name": "defaults"}, "spec": {"limits": [{"type": "Container", "defaultRequest": {"cpu": "700m"}, "default": {"cpu": "1", "memory": "1Gi"}, "max": {"cpu": "2"}}]}}
EOF
sleep 2
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "defaulted"}, "spec": {"containers": [{"name": "app", "image": "nginx"}]}}
EOF
lab why defaulted -o json
kubectl get pod defaulted -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod defaulted --force --grace-period=0
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "greedy"}, "spec": {"containers": [{"name": "app", "image": "nginx", "resources": {"limits": {"cpu": "3"}}}]}}
EOF
