# A Job's finalizer keeps a pod until it is counted, and is taken off pods that the Job no longer owns.
lab add node n1 n2
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: waits}
spec:
  podReplacementPolicy: Failed
  template:
    spec:
      restartPolicy: Never
      nodeName: n2
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: replaces}
spec:
  template:
    spec:
      restartPolicy: Never
      nodeName: n2
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: orphans}
spec:
  template:
    spec:
      restartPolicy: Never
      nodeName: n1
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: relabelled}
spec:
  template:
    spec:
      restartPolicy: Never
      nodeName: n1
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: deleted}
spec:
  template:
    metadata: {annotations: {schedlab/shutdown-seconds: "12"}}
    spec:
      restartPolicy: Never
      nodeName: n1
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: finished}
spec:
  completions: 2
  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      nodeName: n1
      containers: [{name: c, image: busybox, command: [sleep, "1"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: unplaced}
spec:
  template:
    spec:
      restartPolicy: Never
      nodeSelector: {disk: none}
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
sleep 8
kubectl get pods --no-headers -o custom-columns='NAME:.metadata.generateName,PHASE:.status.phase,GRACE:.metadata.deletionGracePeriodSeconds,FINALIZERS:.metadata.finalizers' | sort
lab stop node n2
kubectl delete pod --field-selector spec.nodeName=n2 --force --wait=false | wc -l
kubectl delete job orphans --cascade=orphan
kubectl delete job deleted
kubectl label pod -l job-name=relabelled batch.kubernetes.io/controller-uid-
kubectl delete pod -l 'job-name in (finished,unplaced)' --wait=false | wc -l
sleep 5
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,READY:.status.ready,TERMINATING:.status.terminating,SUCCEEDED:.status.succeeded,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type'
kubectl get pods --no-headers -o custom-columns='NAME:.metadata.generateName,PHASE:.status.phase,GRACE:.metadata.deletionGracePeriodSeconds,FINALIZERS:.metadata.finalizers' | sort
sleep 12
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,READY:.status.ready,TERMINATING:.status.terminating,SUCCEEDED:.status.succeeded,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type'
kubectl get pods --no-headers -o custom-columns='NAME:.metadata.generateName,PHASE:.status.phase,GRACE:.metadata.deletionGracePeriodSeconds,FINALIZERS:.metadata.finalizers' | sort
lab start node n2
sleep 18
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,READY:.status.ready,TERMINATING:.status.terminating,SUCCEEDED:.status.succeeded,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type'
kubectl get pods --no-headers -o custom-columns='NAME:.metadata.generateName,PHASE:.status.phase,GRACE:.metadata.deletionGracePeriodSeconds,FINALIZERS:.metadata.finalizers' | sort
