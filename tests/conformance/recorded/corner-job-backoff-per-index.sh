# With backoffLimitPerIndex, a failed pod is kept until its replacement exists, which carries the index's count of failures.
lab add node n1
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: count}
spec:
  completionMode: Indexed
  parallelism: 2
  completions: 2
  backoffLimitPerIndex: 1
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "36"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: ignore}
spec:
  completionMode: Indexed
  completions: 1
  backoffLimitPerIndex: 0
  podFailurePolicy: {rules: [{action: Ignore, onExitCodes: {operator: In, values: [143]}}]}
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: fail-index}
spec:
  completionMode: Indexed
  parallelism: 1
  completions: 3
  backoffLimitPerIndex: 5
  podFailurePolicy: {rules: [{action: FailIndex, onExitCodes: {operator: In, values: [143]}}]}
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: most}
spec:
  completionMode: Indexed
  parallelism: 2
  completions: 2
  backoffLimitPerIndex: 0
  maxFailedIndexes: 0
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
sleep 5
kubectl delete pod -l batch.kubernetes.io/job-completion-index=0 --wait=false | wc -l
sleep 6
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,READY:.status.ready,TERMINATING:.status.terminating,SUCCEEDED:.status.succeeded,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type'
kubectl get jobs -o custom-columns='NAME:.metadata.name,COMPLETED:.status.completedIndexes,FAILED:.status.failedIndexes'
kubectl get pods --no-headers -o custom-columns='HOST:.spec.hostname,PHASE:.status.phase,FAILURES:.metadata.annotations.batch\.kubernetes\.io/job-index-failure-count,IGNORED:.metadata.annotations.batch\.kubernetes\.io/job-index-ignored-failure-count,FINALIZERS:.metadata.finalizers' | sort
sleep 13
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,READY:.status.ready,TERMINATING:.status.terminating,SUCCEEDED:.status.succeeded,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type'
kubectl get pods --no-headers -o custom-columns='HOST:.spec.hostname,PHASE:.status.phase,FAILURES:.metadata.annotations.batch\.kubernetes\.io/job-index-failure-count,IGNORED:.metadata.annotations.batch\.kubernetes\.io/job-index-ignored-failure-count,FINALIZERS:.metadata.finalizers' | sort
kubectl get pods -l job-name=ignore -o jsonpath='{.items[0].spec.containers[0].env}'
kubectl delete pod -l batch.kubernetes.io/job-completion-index=0 --wait=false | wc -l
sleep 15
kubectl get pods -l job-name=ignore --no-headers -o custom-columns='HOST:.spec.hostname,PHASE:.status.phase,FAILURES:.metadata.annotations.batch\.kubernetes\.io/job-index-failure-count,IGNORED:.metadata.annotations.batch\.kubernetes\.io/job-index-ignored-failure-count,FINALIZERS:.metadata.finalizers' | sort
sleep 14
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,READY:.status.ready,TERMINATING:.status.terminating,SUCCEEDED:.status.succeeded,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type'
kubectl get jobs -o custom-columns='NAME:.metadata.name,COMPLETED:.status.completedIndexes,FAILED:.status.failedIndexes'
kubectl get jobs -o jsonpath='{range .items[*]}{.metadata.name}{"\n"}{range .status.conditions[*]}  {.type}={.status} {.reason}: {.message}{"\n"}{end}{end}'
kubectl get pods --no-headers -o custom-columns='HOST:.spec.hostname,PHASE:.status.phase,FAILURES:.metadata.annotations.batch\.kubernetes\.io/job-index-failure-count,IGNORED:.metadata.annotations.batch\.kubernetes\.io/job-index-ignored-failure-count,FINALIZERS:.metadata.finalizers' | sort
