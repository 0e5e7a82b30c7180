# A DaemonSet adopts a pod that gains its labels. Of two pods on one node it keeps the older, even if that is the
# adopted one, and it deletes an adopted pod that is the younger.
lab add node worker1
kubectl run older --image=nginx:1.27
sleep 5
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
spec:
  updateStrategy:
    type: OnDelete
  selector:
    matchLabels:
      app: agent
  template:
    metadata:
      labels:
        app: agent
    spec:
      containers:
      - name: main
        image: nginx:1.27
EOF
sleep 5
kubectl run younger --image=nginx:1.27
sleep 5
kubectl label pod younger app=agent
sleep 5
kubectl get pods -o custom-columns='NAME:.metadata.name,OWNER:.metadata.ownerReferences[0].name'
kubectl label pod older app=agent
sleep 5
kubectl get pods -o custom-columns='NAME:.metadata.name,OWNER:.metadata.ownerReferences[0].name'
kubectl get daemonsets
