# The events of controllers that make pods, cannot make them, and remove them.
lab add node w1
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
      containers:
      - name: main
        image: web:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: refused
spec:
  selector:
    matchLabels: {app: refused}
  template:
    metadata:
      labels: {app: refused}
    spec:
      priorityClassName: missing
      containers:
      - name: main
        image: refused:1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: plain
spec:
  selector:
    matchLabels: {app: plain}
  template:
    metadata:
      labels: {app: plain}
    spec:
      priorityClassName: absent
      containers:
      - name: main
        image: plain:1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
spec:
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
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
spec:
  selector:
    matchLabels: {app: agent}
  template:
    metadata:
      labels: {app: agent}
    spec:
      containers:
      - name: main
        image: agent:1
---
apiVersion: batch/v1
kind: Job
metadata:
  name: once
spec:
  template:
    metadata:
      labels: {app: once}
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: once:1
        command: [sleep, "1"]
EOF
sleep 8
kubectl scale deployment web --replicas=1
kubectl scale statefulset db --replicas=0
kubectl taint node w1 leave:NoSchedule
kubectl patch daemonset agent -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"ssd"}}}}}'
sleep 7
kubectl get events --field-selector=involvedObject.kind=Deployment --no-headers -o custom-columns='TYPE:.type,REASON:.reason,MESSAGE:.message'
kubectl get events --field-selector=involvedObject.kind=ReplicaSet --no-headers -o custom-columns='TYPE:.type,REASON:.reason,MESSAGE:.message' | grep Successful
kubectl get events --field-selector=involvedObject.kind=ReplicaSet,involvedObject.name=plain --no-headers -o custom-columns='TYPE:.type,REASON:.reason,MESSAGE:.message' | sort | uniq
kubectl get events --field-selector=involvedObject.kind=StatefulSet --no-headers -o custom-columns='TYPE:.type,REASON:.reason,MESSAGE:.message' | sort | uniq
kubectl get events --field-selector=involvedObject.kind=DaemonSet --no-headers -o custom-columns='TYPE:.type,REASON:.reason,MESSAGE:.message' | sort | uniq
kubectl get events --field-selector=involvedObject.kind=Job --no-headers -o custom-columns='TYPE:.type,REASON:.reason,MESSAGE:.message'
kubectl get deployment refused -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}{"\n"}{end}' | sort
kubectl get deployment refused
kubectl create priorityclass missing --value=10
kubectl taint node w1 leave-
sleep 30
kubectl get deployment refused
kubectl get deployment refused -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}' | sort
