# Which pods go when parallelism or completions drop. They do not count as failures.
lab add node n1
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: newest}
spec:
  completionMode: Indexed
  parallelism: 1
  completions: 4
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: elastic}
spec:
  completionMode: Indexed
  parallelism: 4
  completions: 4
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: done}
spec:
  completionMode: Indexed
  parallelism: 2
  completions: 5
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "9"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: unplaced}
spec:
  parallelism: 3
  completions: 3
  template:
    spec:
      restartPolicy: Never
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {job-name: unplaced}}}]}}
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: resumed}
spec:
  parallelism: 2
  completions: 2
  podReplacementPolicy: Failed
  template:
    metadata: {annotations: {schedlab/shutdown-seconds: "22"}}
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
sleep 5
kubectl patch job newest -p '{"spec":{"parallelism":2}}'
kubectl patch job resumed -p '{"spec":{"suspend":true}}'
sleep 12
kubectl patch job newest -p '{"spec":{"parallelism":1}}'
kubectl patch job elastic -p '{"spec":{"parallelism":2,"completions":2}}'
kubectl patch job unplaced -p '{"spec":{"parallelism":1}}'
kubectl patch job done -p '{"spec":{"parallelism":1,"completions":1}}'
kubectl patch job resumed -p '{"spec":{"suspend":false}}'
sleep 6
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,READY:.status.ready,TERMINATING:.status.terminating,SUCCEEDED:.status.succeeded,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type'
kubectl get jobs -o custom-columns='NAME:.metadata.name,COMPLETED:.status.completedIndexes,FAILED:.status.failedIndexes'
kubectl get pods --no-headers -o custom-columns='NAME:.metadata.generateName,PHASE:.status.phase,GRACE:.metadata.deletionGracePeriodSeconds,FINALIZERS:.metadata.finalizers' | sort
sleep 11
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,READY:.status.ready,TERMINATING:.status.terminating,SUCCEEDED:.status.succeeded,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type'
kubectl get pods --no-headers -o custom-columns='NAME:.metadata.generateName,PHASE:.status.phase,GRACE:.metadata.deletionGracePeriodSeconds,FINALIZERS:.metadata.finalizers' | sort
kubectl get events --field-selector=involvedObject.kind=Job --no-headers -o custom-columns='NAME:.involvedObject.name,TYPE:.type,REASON:.reason,MESSAGE:.message' | grep -v Successful | sort | uniq
