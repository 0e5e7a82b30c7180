# In the foreground an owner outlasts its pods, and in the background it goes first. Orphans run on, and can be adopted.
lab add node w1
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: first
spec:
  selector:
    matchLabels: {app: first}
  template:
    metadata:
      labels: {app: first}
      annotations: {schedlab/shutdown-seconds: "16"}
    spec:
      containers:
      - name: main
        image: first:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: last
spec:
  selector:
    matchLabels: {app: last}
  template:
    metadata:
      labels: {app: last}
      annotations: {schedlab/shutdown-seconds: "16"}
    spec:
      containers:
      - name: main
        image: last:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: alone
spec:
  selector:
    matchLabels: {app: alone}
  template:
    metadata:
      labels: {app: alone}
    spec:
      containers:
      - name: main
        image: alone:1
EOF
sleep 7
kubectl delete deployment first
kubectl delete deployment last --cascade=foreground --wait=false
kubectl delete deployment alone --cascade=orphan
sleep 7
kubectl get deployments,replicasets,pods -o custom-columns='KIND:.kind,NAME:.metadata.name,DELETED:.metadata.deletionTimestamp,FINALIZERS:.metadata.finalizers,OWNER:.metadata.ownerReferences[0].kind'
kubectl get deployments,replicasets
sleep 18
kubectl get deployments,replicasets,pods -o custom-columns='KIND:.kind,NAME:.metadata.name,DELETED:.metadata.deletionTimestamp,FINALIZERS:.metadata.finalizers,OWNER:.metadata.ownerReferences[0].kind'
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: alone
spec:
  selector:
    matchLabels: {app: alone}
  template:
    metadata:
      labels: {app: alone}
    spec:
      containers:
      - name: main
        image: alone:1
EOF
sleep 5
kubectl get deployments,replicasets,pods -o custom-columns='KIND:.kind,NAME:.metadata.name,DELETED:.metadata.deletionTimestamp,FINALIZERS:.metadata.finalizers,OWNER:.metadata.ownerReferences[0].kind'
kubectl delete deployment alone --cascade=foreground
kubectl get pods
