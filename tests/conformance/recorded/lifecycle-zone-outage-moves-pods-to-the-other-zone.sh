# A zone that is wholly down is evicted from at the normal rate while another is healthy.
lab add node a1 a2 --labels=topology.kubernetes.io/zone=a
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      tolerations:
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 5}
      containers:
      - name: main
        image: web:1
EOF
sleep 7
lab add node b1 --labels=topology.kubernetes.io/zone=b
sleep 3
lab stop node a1 a2
sleep 90
kubectl get nodes
kubectl get nodes -o custom-columns='NAME:.metadata.name,EVICTS:.spec.taints[?(@.effect=="NoExecute")].key'
kubectl get pods -o custom-columns='NODE:.spec.nodeName,PHASE:.status.phase,DELETED:.metadata.deletionTimestamp' | grep b1
kubectl get pods
kubectl get deployment web
lab start node a1 a2
sleep 16
kubectl get nodes
kubectl get nodes -o custom-columns='NAME:.metadata.name,EVICTS:.spec.taints[?(@.effect=="NoExecute")].key'
kubectl get pods
