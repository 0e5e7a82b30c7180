# While a Job backs off, its controller reports no active pod. The API server refuses that if any is ready,
# so the status stays as it was, and the failed pod is kept. Each wave of pods also starts a second late.
lab add node n1
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: ready}
spec:
  completionMode: Indexed
  parallelism: 3
  completions: 3
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: starting}
spec:
  completionMode: Indexed
  parallelism: 3
  completions: 3
  template:
    metadata: {annotations: {schedlab/startup-seconds: "200"}}
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: waves}
spec:
  completions: 10
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "2"]}]
EOF
sleep 5
kubectl delete pod -l 'batch.kubernetes.io/job-completion-index in (0,1)' --wait=false | wc -l
sleep 8
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,READY:.status.ready,TERMINATING:.status.terminating,SUCCEEDED:.status.succeeded,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type' | grep -v waves
kubectl get pods --no-headers -o custom-columns='NAME:.metadata.generateName,PHASE:.status.phase,GRACE:.metadata.deletionGracePeriodSeconds,FINALIZERS:.metadata.finalizers' | sort | grep -v waves
sleep 19
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,READY:.status.ready,TERMINATING:.status.terminating,SUCCEEDED:.status.succeeded,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type' | grep -v waves
kubectl get pods --no-headers -o custom-columns='NAME:.metadata.generateName,PHASE:.status.phase,GRACE:.metadata.deletionGracePeriodSeconds,FINALIZERS:.metadata.finalizers' | sort | grep -v waves
sleep 12
kubectl get job waves -o jsonpath='conditions={.status.conditions[*].type}'
sleep 15
kubectl get job waves -o jsonpath='conditions={.status.conditions[*].type}'
