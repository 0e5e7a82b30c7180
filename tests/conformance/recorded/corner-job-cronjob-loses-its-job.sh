# A CronJob notices that its active Job was deleted, and Replace leaves a Job that was started by hand.
lab add node n1
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata: {name: replace}
spec:
  schedule: "@every 20s"
  concurrencyPolicy: Replace
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: lost}
spec:
  schedule: "@every 20s"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: c, image: busybox, command: [sleep, "900"]}]
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: late}
spec:
  schedule: "@every 10s"
  suspend: true
  startingDeadlineSeconds: 0
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
kubectl create job by-hand --from=cronjob/replace
sleep 26
kubectl get cronjobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active[*].kind'
kubectl get jobs -o name | grep by-hand
kubectl get jobs -o name | wc -l
kubectl patch cronjob late -p '{"spec":{"suspend":false}}'
kubectl delete jobs --all | wc -l
sleep 5
kubectl get cronjobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active[*].kind'
kubectl get jobs -o name | wc -l
kubectl get events --field-selector=involvedObject.kind=CronJob --no-headers -o custom-columns='NAME:.involvedObject.name,TYPE:.type,REASON:.reason' | sort | uniq
