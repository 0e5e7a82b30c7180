# A StatefulSet replaces its pods one at a time from the highest ordinal, each once the one before is ready.
lab add node w1
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
spec:
  replicas: 3
  serviceName: db
  selector:
    matchLabels: {app: db}
  template:
    metadata:
      labels: {app: db}
    spec:
      containers:
      - name: main
        image: db:1
EOF
kubectl rollout status statefulset/db --timeout=60s | tail -n 1
kubectl patch statefulset db -p '{"spec":{"template":{"metadata":{"annotations":{"schedlab/startup-seconds":"14"}},"spec":{"containers":[{"name":"main","image":"db:2"}]}}}}'
sleep 8
kubectl get pods -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image,PHASE:.status.phase'
kubectl get statefulsets -o custom-columns='NAME:.metadata.name,REPLICAS:.status.replicas,READY:.status.readyReplicas,CURRENT:.status.currentReplicas,UPDATED:.status.updatedReplicas'
sleep 15
kubectl get pods -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image,PHASE:.status.phase'
kubectl get statefulsets -o custom-columns='NAME:.metadata.name,REPLICAS:.status.replicas,READY:.status.readyReplicas,CURRENT:.status.currentReplicas,UPDATED:.status.updatedReplicas'
kubectl wait pod/db-1 --for=condition=Ready --timeout=30s
sleep 7
kubectl get pods -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image,PHASE:.status.phase'
sleep 15
kubectl get pods -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image,PHASE:.status.phase'
kubectl get statefulsets -o custom-columns='NAME:.metadata.name,REPLICAS:.status.replicas,READY:.status.readyReplicas,CURRENT:.status.currentReplicas,UPDATED:.status.updatedReplicas'
kubectl rollout history statefulset/db
kubectl rollout undo statefulset/db
sleep 20
kubectl get pods -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image,PHASE:.status.phase'
kubectl rollout history statefulset/db
kubectl get events --field-selector=involvedObject.kind=StatefulSet --no-headers -o custom-columns='TYPE:.type,REASON:.reason,MESSAGE:.message' | grep Successful | sort | uniq
