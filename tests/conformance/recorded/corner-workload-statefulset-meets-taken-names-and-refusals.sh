lab add node n1
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: taken-1}
spec: {containers: [{name: c, image: app}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: taken}
spec:
  replicas: 3
  selector: {matchLabels: {app: taken}}
  template:
    metadata: {labels: {app: taken}}
    spec: {containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: around}
spec:
  replicas: 4
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: around}}
  template:
    metadata: {labels: {app: around}}
    spec: {containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: refused}
spec:
  selector: {matchLabels: {app: refused}}
  template:
    metadata: {labels: {app: refused}}
    spec: {priorityClassName: late, containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: held, finalizers: [example.com/hold]}
spec:
  replicas: 2
  selector: {matchLabels: {app: held}}
  template:
    metadata: {labels: {app: held}}
    spec: {containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: shifted}
spec:
  replicas: 3
  ordinals: {start: 5}
  podManagementPolicy: Parallel
  updateStrategy: {rollingUpdate: {partition: 2}}
  selector: {matchLabels: {app: shifted}}
  template:
    metadata: {labels: {app: shifted}}
    spec: {containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: blocked}
spec:
  replicas: 3
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: blocked}}
  template:
    metadata: {labels: {app: blocked}, annotations: {schedlab/shutdown-seconds: "25"}}
    spec: {containers: [{name: c, image: "app:1"}]}
EOF
sleep 8
kubectl get pods -l app=taken -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image,PHASE:.status.phase' --no-headers
kubectl get sts taken -o jsonpath='replicas={.status.replicas} ready={.status.readyReplicas} current={.status.currentReplicas} updated={.status.updatedReplicas}'
kubectl get events --field-selector reason=FailedCreate -o custom-columns=MESSAGE:.message --no-headers | sort | uniq
kubectl set image sts shifted c=app:2
# A set that is being deleted makes no pods, and still counts them.
kubectl delete sts held --wait=false
kubectl delete pod held-1
# In parallel, the update does not wait for a lower pod, nor for one that is being removed.
kubectl delete pod blocked-0 --wait=false
kubectl patch sts blocked -p '{"spec":{"replicas":2,"template":{"spec":{"containers":[{"name":"c","image":"app:2"}]}}}}'
# The name of around-0 is taken, which stops the rest of the sync.
kubectl label pod around-0 app=other --overwrite
sleep 2
kubectl scale sts around --replicas=2
sleep 7
kubectl get pods -l app=shifted -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image,PHASE:.status.phase' --no-headers
kubectl get sts shifted -o jsonpath='replicas={.status.replicas} ready={.status.readyReplicas} current={.status.currentReplicas} updated={.status.updatedReplicas}'
kubectl get sts held -o jsonpath='replicas={.status.replicas} ready={.status.readyReplicas} current={.status.currentReplicas} updated={.status.updatedReplicas}'
kubectl get pods -l app=blocked -o custom-columns='NODE:.spec.nodeName,IMAGE:.spec.containers[0].image,GRACE:.metadata.deletionGracePeriodSeconds' --no-headers | sort
kubectl get sts blocked -o jsonpath='replicas={.status.replicas} ready={.status.readyReplicas} current={.status.currentReplicas} updated={.status.updatedReplicas}'
kubectl get pods -l app=around -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image,PHASE:.status.phase' --no-headers
kubectl get sts around -o jsonpath='replicas={.status.replicas} ready={.status.readyReplicas} current={.status.currentReplicas} updated={.status.updatedReplicas}'
