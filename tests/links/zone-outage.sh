# A zone is cut off, and its pods are replaced six minutes later.
lab add node a1 a2 --labels=topology.kubernetes.io/zone=a
lab add node b1 b2 --labels=topology.kubernetes.io/zone=b --capacity=cpu=8
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  serviceName: db
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: db, image: postgres, resources: {requests: {cpu: 500m}}}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: logs}
spec:
  selector: {matchLabels: {app: logs}}
  template:
    metadata: {labels: {app: logs}}
    spec:
      containers: [{name: logs, image: fluentd}]
EOF
kubectl create deployment web --image=nginx --replicas=6
sleep 30
lab stop node a1 a2
sleep 400
kubectl create job report --image=busybox -- sleep 5
kubectl wait job/report --for=condition=Complete
