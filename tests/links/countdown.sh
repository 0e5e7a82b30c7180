# A pod that tolerates a taint for a while. 容忍 → éviction.
lab add node worker-1 worker-2 worker-3
cat > api.yaml <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  replicas: 4
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      containers: [{name: api, image: nginx}]
      tolerations:
      - {key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 30}
EOF
kubectl apply -f api.yaml
sleep 10.25
kubectl taint node worker-1 maintenance:NoExecute maintenance:NoSchedule
sleep 45
kubectl get pods -o wide
