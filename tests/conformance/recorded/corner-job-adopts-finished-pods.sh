# A Job adopts the orphans that its selector matches, finished ones too, and counts them as its own.
lab add node n1
kubectl run done --image=busybox --restart=Never --labels=app=work --command -- sleep 1
kubectl run busy --image=busybox --restart=Never --labels=app=work --command -- sleep 900
sleep 8
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: heir}
spec:
  manualSelector: true
  selector: {matchLabels: {app: work}}
  parallelism: 3
  completions: 3
  template:
    metadata: {labels: {app: work}}
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
sleep 8
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,SUCCEEDED:.status.succeeded,FAILED:.status.failed'
kubectl get pods -o custom-columns='NAME:.metadata.name,PHASE:.status.phase,OWNER:.metadata.ownerReferences[*].name,FINALIZERS:.metadata.finalizers'
kubectl label pod busy app-
sleep 8
kubectl get jobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active,SUCCEEDED:.status.succeeded,FAILED:.status.failed'
kubectl get pods -o custom-columns='NAME:.metadata.name,PHASE:.status.phase,OWNER:.metadata.ownerReferences[*].name,FINALIZERS:.metadata.finalizers'
