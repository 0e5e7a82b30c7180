# A running pod that is not ready can be evicted while its budget is met. While it is not met, that takes
# unhealthyPodEvictionPolicy: AlwaysAllow. Each drain fails, since nothing can finish terminating on the lost node.
lab add node lost w1
kubectl run met-lost --image=app:1 --labels=app=met --overrides='{"spec":{"nodeName":"lost"}}'
kubectl run met-well --image=app:1 --labels=app=met --overrides='{"spec":{"nodeName":"w1"}}'
kubectl run short-lost --image=app:1 --labels=app=short --overrides='{"spec":{"nodeName":"lost"}}'
kubectl run lenient-lost --image=app:1 --labels=app=lenient --overrides='{"spec":{"nodeName":"lost"}}'
kubectl apply -f - <<'EOF'
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: met
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: met}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: short
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: short}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lenient
spec:
  minAvailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app: lenient}
EOF
sleep 9
kubectl get pdb -o custom-columns='NAME:.metadata.name,EXPECTED:.status.expectedPods,HEALTHY:.status.currentHealthy,DESIRED:.status.desiredHealthy,ALLOWED:.status.disruptionsAllowed'
lab stop node lost
sleep 68
kubectl get pdb -o custom-columns='NAME:.metadata.name,EXPECTED:.status.expectedPods,HEALTHY:.status.currentHealthy,DESIRED:.status.desiredHealthy,ALLOWED:.status.disruptionsAllowed'
kubectl drain lost --force --timeout=8s
kubectl get pods
kubectl get pdb -o custom-columns='NAME:.metadata.name,EXPECTED:.status.expectedPods,HEALTHY:.status.currentHealthy,DESIRED:.status.desiredHealthy,ALLOWED:.status.disruptionsAllowed'
