# An Indexed Job runs the lowest indexes first, and runs an index again if its pod is lost.
# A success policy ends it early, and a limit for each index fails that index alone.
lab add node w1
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata:
  name: shards
spec:
  completionMode: Indexed
  completions: 3
  parallelism: 2
  template:
    metadata:
      labels: {app: shards}
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: shards:1
        command: [sleep, "12"]
---
apiVersion: batch/v1
kind: Job
metadata:
  name: quorum
spec:
  completionMode: Indexed
  completions: 5
  successPolicy:
    rules: [{succeededCount: 1}]
  template:
    metadata:
      labels: {app: quorum}
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: quorum:1
        command: [sleep, "12"]
---
apiVersion: batch/v1
kind: Job
metadata:
  name: strict
spec:
  completionMode: Indexed
  completions: 2
  parallelism: 2
  backoffLimitPerIndex: 0
  template:
    metadata:
      labels: {app: strict}
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: strict:1
        command: [sleep, "12"]
EOF
sleep 7
kubectl get pods -o custom-columns='NAME:.metadata.name,HOST:.spec.hostname,PHASE:.status.phase'
kubectl delete pods -l app=strict,batch.kubernetes.io/job-completion-index=0
sleep 13
kubectl get pods -o custom-columns='NAME:.metadata.name,HOST:.spec.hostname,PHASE:.status.phase'
kubectl get jobs -o custom-columns='NAME:.metadata.name,DONE:.status.completedIndexes,LOST:.status.failedIndexes,SUCCEEDED:.status.succeeded,FAILED:.status.failed'
kubectl delete pods -l app=shards,batch.kubernetes.io/job-completion-index=2
sleep 33
kubectl get pods -o custom-columns='NAME:.metadata.name,HOST:.spec.hostname,PHASE:.status.phase'
kubectl get jobs -o custom-columns='NAME:.metadata.name,DONE:.status.completedIndexes,LOST:.status.failedIndexes,SUCCEEDED:.status.succeeded,FAILED:.status.failed'
kubectl get jobs
kubectl get job quorum -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}' | sort
kubectl get job strict -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}' | sort
