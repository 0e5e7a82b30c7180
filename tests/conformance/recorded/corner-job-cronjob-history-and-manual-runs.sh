# A CronJob does not list a Job that was started by hand as active, but its history limits and last success cover it.
lab add node n1
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata: {name: good}
spec:
  schedule: "0 0 1 7 *"
  successfulJobsHistoryLimit: 1
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: c, image: busybox, command: [sleep, "3"]}]
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: bad}
spec:
  schedule: "0 0 1 7 *"
  failedJobsHistoryLimit: 0
  jobTemplate:
    spec:
      activeDeadlineSeconds: 4
      template:
        spec:
          restartPolicy: Never
          containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
kubectl create job good-b --from=cronjob/good
kubectl create job bad-a --from=cronjob/bad
sleep 3
kubectl get cronjobs -o custom-columns='NAME:.metadata.name,ACTIVE:.status.active[*].kind'
kubectl create job good-a --from=cronjob/good
sleep 12
kubectl get jobs -o name
kubectl get cronjobs -o custom-columns='NAME:.metadata.name,SCHEDULED:.status.lastScheduleTime,SUCCEEDED:.status.lastSuccessfulTime'
kubectl get events --field-selector=involvedObject.kind=CronJob --no-headers -o custom-columns='NAME:.involvedObject.name,TYPE:.type,REASON:.reason,MESSAGE:.message' | sort | uniq
