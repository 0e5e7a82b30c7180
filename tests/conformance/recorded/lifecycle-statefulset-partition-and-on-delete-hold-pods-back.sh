# Pods below the partition keep the old template, even when they are deleted. With OnDelete, only deleting a pod updates it.
lab add node w1
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: canary
spec:
  replicas: 3
  serviceName: canary
  updateStrategy:
    rollingUpdate: {partition: 2}
  selector:
    matchLabels: {app: canary}
  template:
    metadata:
      labels: {app: canary}
    spec:
      containers:
      - name: main
        image: canary:1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: manual
spec:
  replicas: 2
  serviceName: manual
  updateStrategy: {type: OnDelete}
  selector:
    matchLabels: {app: manual}
  template:
    metadata:
      labels: {app: manual}
    spec:
      containers:
      - name: main
        image: manual:1
EOF
sleep 14
kubectl set image statefulset/canary main=canary:2
kubectl set image statefulset/manual main=manual:2
sleep 10
kubectl get pods -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image,PHASE:.status.phase'
kubectl get statefulsets -o custom-columns='NAME:.metadata.name,REPLICAS:.status.replicas,READY:.status.readyReplicas,CURRENT:.status.currentReplicas,UPDATED:.status.updatedReplicas'
kubectl rollout status statefulset/canary --timeout=10s
kubectl rollout status statefulset/manual --timeout=10s
kubectl delete pod canary-0 --wait=false
kubectl delete pod manual-0 --wait=false
sleep 10
kubectl get pods -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image,PHASE:.status.phase'
kubectl get statefulsets -o custom-columns='NAME:.metadata.name,REPLICAS:.status.replicas,READY:.status.readyReplicas,CURRENT:.status.currentReplicas,UPDATED:.status.updatedReplicas'
kubectl scale statefulset canary manual --replicas=4
sleep 12
kubectl get pods -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image,PHASE:.status.phase'
kubectl patch statefulset canary -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":0}}}}'
kubectl delete pod manual-1 --wait=false
sleep 20
kubectl get pods -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image,PHASE:.status.phase'
kubectl get statefulsets -o custom-columns='NAME:.metadata.name,REPLICAS:.status.replicas,READY:.status.readyReplicas,CURRENT:.status.currentReplicas,UPDATED:.status.updatedReplicas'
