lab use kubernetes 1.36
lab add node worker-1 --labels=topology.kubernetes.io/zone=a
lab add node worker-2 --labels=topology.kubernetes.io/zone=b
lab add node worker-gpu --labels=topology.kubernetes.io/zone=b --capacity=nvidia.com/gpu=1 --taints=gpu=a100:NoSchedule
cat > api.yaml <<'EOF'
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
      tolerations:
      - key: maintenance
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 30
      containers:
      - name: api
        image: nginx
        resources:
          requests:
            cpu: 1
            memory: 2Gi
EOF
cat > logs.yaml <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: logs
spec:
  selector:
    matchLabels:
      app: logs
  template:
    metadata:
      labels:
        app: logs
    spec:
      tolerations:
      - operator: Exists
      containers:
      - name: logs
        image: fluent/fluent-bit
        resources:
          requests:
            cpu: 200m
            memory: 512Mi
EOF
cat > trainer.yaml <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: trainer
spec:
  tolerations:
  - key: gpu
    value: A100
    effect: NoSchedule
  containers:
  - name: trainer
    image: pytorch/pytorch
    resources:
      limits:
        nvidia.com/gpu: 1
EOF
kubectl apply -f .
lab add node worker-3 --labels=topology.kubernetes.io/zone=c
sleep 5
