# The README's figure: schedlab figure --from 5 docs/figure.sh > docs/figure.svg
lab add node worker-1 worker-2
cat > apps.yaml <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 2
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - name: web
        image: nginx
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
spec:
  replicas: 2
  selector:
    matchLabels:
      app: api
  template:
    metadata:
      labels:
        app: api
    spec:
      containers:
      - name: api
        image: nginx
      tolerations:
      - key: repair
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 30
EOF
kubectl apply -f apps.yaml
sleep 10
kubectl taint node worker-1 repair:NoSchedule repair:NoExecute
sleep 40
