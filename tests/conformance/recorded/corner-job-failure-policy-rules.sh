# Each kind of podFailurePolicy rule, and the message of one that fails the Job.
lab add node n1
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: code}
spec:
  podFailurePolicy: {rules: [{action: Ignore, onExitCodes: {operator: In, values: [1]}}, {action: FailJob, onExitCodes: {operator: NotIn, values: [2]}}]}
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: condition}
spec:
  podFailurePolicy: {rules: [{action: FailJob, onPodConditions: [{type: DisruptionTarget}]}]}
  template:
    metadata: {labels: {leaves: evicted}}
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: negated}
spec:
  podFailurePolicy: {rules: [{action: FailJob, onPodConditions: [{type: DisruptionTarget, status: 'False'}]}]}
  template:
    metadata: {labels: {leaves: evicted}}
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: unready}
spec:
  podFailurePolicy: {rules: [{action: FailJob, onPodConditions: [{type: Ready, status: 'False'}]}]}
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: init}
spec:
  podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {containerName: setup, operator: In, values: [143]}}]}
  template:
    spec:
      restartPolicy: Never
      initContainers: [{name: setup, image: busybox}]
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: forced}
spec:
  podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [143]}}]}
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: unplaced}
spec:
  backoffLimit: 0
  podFailurePolicy: {rules: [{action: Ignore, onExitCodes: {operator: In, values: [143]}}]}
  template:
    spec:
      restartPolicy: Never
      nodeSelector: {disk: none}
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
sleep 6
kubectl get pods --no-headers -o custom-columns='NAME:.metadata.generateName,PHASE:.status.phase,GRACE:.metadata.deletionGracePeriodSeconds,FINALIZERS:.metadata.finalizers' | sort
kubectl delete pod -l 'job-name in (code,unready,init,unplaced)' --wait=false | wc -l
kubectl delete pod -l job-name=forced --force --wait=false
kubectl drain n1 --pod-selector leaves=evicted | wc -l
kubectl uncordon n1
sleep 30
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,READY:.status.ready,TERMINATING:.status.terminating,SUCCEEDED:.status.succeeded,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type'
kubectl get jobs -o jsonpath='{range .items[*]}{.metadata.name}{"\n"}{range .status.conditions[*]}  {.type}={.status} {.reason}: {.message}{"\n"}{end}{end}'
kubectl get pods --no-headers -o custom-columns='NAME:.metadata.generateName,PHASE:.status.phase,GRACE:.metadata.deletionGracePeriodSeconds,FINALIZERS:.metadata.finalizers' | sort
kubectl get events --field-selector=involvedObject.kind=Job --no-headers -o custom-columns='NAME:.involvedObject.name,TYPE:.type,REASON:.reason,MESSAGE:.message' | grep -v Successful | sort | uniq
