# The message of a pod that preempts, before and after it is tried again, and a nomination lost to a higher priority.
lab add node n1
kubectl create priorityclass low --value=10
kubectl create priorityclass medium --value=100
kubectl create priorityclass high --value=1000
sleep 1
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "slow", "annotations": {"schedlab/shutdown-seconds": "28"}}, "spec": {"priorityClassName": "low", "nodeName": "n1", "containers": [{"name": "app", "image": "nginx", "resources": {"requests": {"cpu": "3"}}}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "small"}, "spec": {"priorityClassName": "high", "nodeName": "n1", "containers": [{"name": "app", "image": "nginx", "resources": {"requests": {"cpu": "100m"}}}]}}
EOF
sleep 4
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "first"}, "spec": {"priorityClassName": "medium", "containers": [{"name": "app", "image": "nginx", "resources": {"requests": {"cpu": "3"}}}]}}
EOF
sleep 4
kubectl get pod first -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,NODE:.spec.nodeName,NOMINATED:.status.nominatedNodeName
kubectl delete pod small
sleep 4
kubectl get pod first -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "second"}, "spec": {"priorityClassName": "high", "containers": [{"name": "app", "image": "nginx", "resources": {"requests": {"cpu": "3"}}}]}}
EOF
sleep 5
kubectl get pod first -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl get pod second -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,NODE:.spec.nodeName,NOMINATED:.status.nominatedNodeName
kubectl get events --field-selector=reason=Preempted -o custom-columns=POD:.involvedObject.name,REASON:.reason --no-headers | sort | uniq
sleep 22
kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,NODE:.spec.nodeName,NOMINATED:.status.nominatedNodeName
kubectl get pod first -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'
