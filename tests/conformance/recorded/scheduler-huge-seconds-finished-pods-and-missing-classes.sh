# tolerationSeconds that overflow, a finished pod under a taint, a countdown that outlives its taint, and a template that admission refuses.
lab add node n1 n2
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "largest"}, "spec": {"nodeName": "n1", "tolerations": [{"key": "k", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 9223372036854775807}], "containers": [{"name": "app", "image": "nginx"}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "negative-wrap"}, "spec": {"nodeName": "n1", "tolerations": [{"key": "k", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 9223372037}], "containers": [{"name": "app", "image": "nginx"}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "short-wrap"}, "spec": {"nodeName": "n1", "tolerations": [{"key": "k", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 18446744080}], "containers": [{"name": "app", "image": "nginx"}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "done"}, "spec": {"nodeName": "n1", "restartPolicy": "Never", "containers": [{"name": "app", "image": "nginx", "command": ["sleep", "1"]}]}}
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "handed-over"}, "spec": {"nodeName": "n1", "tolerations": [{"key": "k", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 14}, {"key": "j", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 600}], "containers": [{"name": "app", "image": "nginx"}]}}
{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "loop"}, "spec": {"selector": {"matchLabels": {"app": "loop"}}, "template": {"metadata": {"labels": {"app": "loop"}}, "spec": {"containers": [{"name": "app", "image": "nginx"}], "priorityClassName": "later"}}}}
EOF
sleep 6
kubectl get pods
kubectl get deployment loop -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].reason}'
kubectl taint node n1 k:NoExecute
sleep 3
kubectl get pods -o name
sleep 7
kubectl get pods -o name
kubectl delete pod largest negative-wrap
kubectl taint node n1 j:NoExecute k-
sleep 9
kubectl get pods -o name
kubectl get events --field-selector=reason=TaintManagerEviction -o custom-columns=MESSAGE:.message --no-headers | grep -v Cancelling
