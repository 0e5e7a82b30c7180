# Percentages are of the owner's replicas, and round up. A pod without an owner adds nothing to that count.
lab add node w1
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: least
spec:
  replicas: 5
  selector:
    matchLabels: {app: least}
  template:
    metadata:
      labels: {app: least}
    spec:
      containers:
      - name: main
        image: least:1
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: least
spec:
  minAvailable: 50%
  selector:
    matchLabels: {app: least}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: most
spec:
  replicas: 5
  selector:
    matchLabels: {app: most}
  template:
    metadata:
      labels: {app: most}
    spec:
      containers:
      - name: main
        image: most:1
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: most
spec:
  maxUnavailable: 25%
  selector:
    matchLabels: {app: most}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: empty
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: empty}
EOF
kubectl run bare --image=bare:1 --labels=app=bare
kubectl apply -f - <<'EOF'
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: bare
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: bare}
EOF
sleep 9
kubectl get pdb -o custom-columns='NAME:.metadata.name,EXPECTED:.status.expectedPods,HEALTHY:.status.currentHealthy,DESIRED:.status.desiredHealthy,ALLOWED:.status.disruptionsAllowed'
kubectl get pdb
kubectl scale deployment least most --replicas=2
sleep 6
kubectl get pdb -o custom-columns='NAME:.metadata.name,EXPECTED:.status.expectedPods,HEALTHY:.status.currentHealthy,DESIRED:.status.desiredHealthy,ALLOWED:.status.disruptionsAllowed'
kubectl run guarded-ready --image=app:1 --labels=app=guarded
kubectl run guarded-slow --image=app:1 --labels=app=guarded,slow=guarded --annotations=schedlab/startup-seconds=600
sleep 1
kubectl apply -f - <<'EOF'
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: guarded
spec:
  minAvailable: 2
  selector:
    matchLabels: {app: guarded}
EOF
sleep 6
kubectl get pdb -o custom-columns='NAME:.metadata.name,EXPECTED:.status.expectedPods,HEALTHY:.status.currentHealthy,DESIRED:.status.desiredHealthy,ALLOWED:.status.disruptionsAllowed'
# A pod that has not started is evicted whatever the budget says.
kubectl drain w1 --force --pod-selector=slow=guarded --timeout=8s
kubectl get events --field-selector=involvedObject.kind=PodDisruptionBudget --no-headers -o custom-columns='NAME:.involvedObject.name,TYPE:.type,REASON:.reason' | grep -e bare -e empty | sort | uniq
