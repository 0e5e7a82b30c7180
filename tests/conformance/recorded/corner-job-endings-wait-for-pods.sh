# A Job that has failed or met its success policy waits for its last pods. Only a failing Job counts them as failed.
lab add node n1
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: deadline}
spec:
  parallelism: 2
  completions: 2
  activeDeadlineSeconds: 8
  podReplacementPolicy: Failed
  template:
    metadata: {annotations: {schedlab/shutdown-seconds: "16"}}
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: leader}
spec:
  completionMode: Indexed
  parallelism: 1
  completions: 3
  successPolicy: {rules: [{succeededCount: 3}, {succeededIndexes: '0'}]}
  template:
    metadata: {annotations: {schedlab/shutdown-seconds: "16"}}
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "8"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: empty}
spec:
  completions: 0
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: empty-suspended}
spec:
  completions: 0
  suspend: true
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: no-time}
spec:
  activeDeadlineSeconds: 0
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: idle}
spec:
  parallelism: 0
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: foreign}
spec:
  managedBy: example.com/queue
  activeDeadlineSeconds: 1
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: own}
spec:
  managedBy: kubernetes.io/job-controller
  ttlSecondsAfterFinished: 18
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "2"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: any-one}
spec:
  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "3"]}]
EOF
sleep 6
kubectl patch job leader -p '{"spec":{"parallelism":3}}'
sleep 11
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,READY:.status.ready,TERMINATING:.status.terminating,SUCCEEDED:.status.succeeded,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type'
kubectl get pods --no-headers -o custom-columns='NAME:.metadata.generateName,PHASE:.status.phase,GRACE:.metadata.deletionGracePeriodSeconds,FINALIZERS:.metadata.finalizers' | sort
kubectl patch job deadline -p '{"spec":{"suspend":true}}'
kubectl get jobs
kubectl get job foreign -o jsonpath='{.status}'
sleep 16
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,READY:.status.ready,TERMINATING:.status.terminating,SUCCEEDED:.status.succeeded,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type'
kubectl get jobs -o jsonpath='{range .items[*]}{.metadata.name}{"\n"}{range .status.conditions[*]}  {.type}={.status} {.reason}: {.message}{"\n"}{end}{end}'
kubectl get jobs -o custom-columns='NAME:.metadata.name,COMPLETED:.status.completedIndexes,FAILED:.status.failedIndexes'
kubectl get pods --no-headers -o custom-columns='NAME:.metadata.generateName,PHASE:.status.phase,GRACE:.metadata.deletionGracePeriodSeconds,FINALIZERS:.metadata.finalizers' | sort
kubectl get events --field-selector=involvedObject.kind=Job --no-headers -o custom-columns='NAME:.involvedObject.name,TYPE:.type,REASON:.reason,MESSAGE:.message' | grep -v Successful | sort | uniq
