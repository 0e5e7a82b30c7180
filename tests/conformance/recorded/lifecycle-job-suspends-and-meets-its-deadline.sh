# Suspending a Job deletes its pods without counting them as failures. A deadline fails it, and restarts when it is resumed.
lab add node w1
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata:
  name: held
spec:
  suspend: true
  activeDeadlineSeconds: 20
  template:
    metadata:
      labels: {app: held}
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: held:1
        command: [sleep, "300"]
---
apiVersion: batch/v1
kind: Job
metadata:
  name: paused
spec:
  parallelism: 2
  completions: 2
  template:
    metadata:
      labels: {app: paused}
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: paused:1
        command: [sleep, "20"]
---
apiVersion: batch/v1
kind: Job
metadata:
  name: slow
spec:
  activeDeadlineSeconds: 14
  template:
    metadata:
      labels: {app: slow}
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: slow:1
        command: [sleep, "300"]
EOF
sleep 7
kubectl get jobs
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,READY:.status.ready,SUCCEEDED:.status.succeeded,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type'
kubectl patch job paused -p '{"spec":{"suspend":true}}'
sleep 16
kubectl get jobs
kubectl get pods
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,READY:.status.ready,SUCCEEDED:.status.succeeded,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type'
kubectl get job slow -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}' | sort
kubectl patch job paused -p '{"spec":{"suspend":false}}'
kubectl patch job held -p '{"spec":{"suspend":false}}'
sleep 10
kubectl get jobs
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,READY:.status.ready,SUCCEEDED:.status.succeeded,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type'
kubectl get job held -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}' | sort
sleep 22
kubectl get jobs
kubectl get pods
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,READY:.status.ready,SUCCEEDED:.status.succeeded,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type'
kubectl get job paused -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}' | sort
kubectl get events --field-selector=involvedObject.kind=Job --no-headers -o custom-columns='NAME:.involvedObject.name,TYPE:.type,REASON:.reason,MESSAGE:.message' | sort | uniq | grep -v Successful
