# A Job that ran before it was suspended keeps its start time until it has resumed, so its deadline can pass meanwhile.
# An Indexed Job deletes a pod whose index is another pod's, out of range or no number, and fills the gap.
lab add node n1
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: late}
spec:
  activeDeadlineSeconds: 20
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: early}
spec:
  activeDeadlineSeconds: 45
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: stray}
spec:
  completionMode: Indexed
  parallelism: 4
  completions: 4
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
sleep 6
kubectl patch job late -p '{"spec":{"suspend":true}}'
kubectl patch job early -p '{"spec":{"suspend":true}}'
kubectl annotate pod -l batch.kubernetes.io/job-completion-index=1 --overwrite batch.kubernetes.io/job-completion-index=0 | wc -l
kubectl annotate pod -l batch.kubernetes.io/job-completion-index=2 --overwrite batch.kubernetes.io/job-completion-index=9 | wc -l
kubectl annotate pod -l batch.kubernetes.io/job-completion-index=3 --overwrite batch.kubernetes.io/job-completion-index=x | wc -l
sleep 22
kubectl get pods --no-headers -o custom-columns='INDEX:.metadata.annotations.batch\.kubernetes\.io/job-completion-index,PHASE:.status.phase' | sort
kubectl patch job late -p '{"spec":{"suspend":false}}'
kubectl patch job early -p '{"spec":{"suspend":false}}'
sleep 6
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type,STATUSES:.status.conditions[*].status,REASONS:.status.conditions[*].reason'
sleep 20
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,FAILED:.status.failed,CONDITIONS:.status.conditions[*].type'
