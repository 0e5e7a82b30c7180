# CronJobs that are due every minute. A Job that outlasts the minute is joined, waited for or replaced,
# by concurrencyPolicy. A suspended CronJob makes up for its last missed time when resumed, unless that is past its deadline.
lab add node w1
# The first Job of this one marks the start of a minute, so that nothing below depends on the wall clock.
kubectl create cronjob clock --image=clock:1 --schedule='* * * * *'
kubectl wait cronjob/clock --for=jsonpath='{.status.lastScheduleTime}' --timeout=90s
kubectl delete cronjob clock
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata:
  name: allow
spec:
  schedule: "* * * * *"
  jobTemplate:
    metadata:
      labels: {app: allow}
    spec:
      template:
        metadata:
          labels: {app: allow}
        spec:
          restartPolicy: Never
          containers:
          - name: main
            image: allow:1
            command: [sleep, "86"]
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: forbid
spec:
  schedule: "* * * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    metadata:
      labels: {app: forbid}
    spec:
      template:
        metadata:
          labels: {app: forbid}
        spec:
          restartPolicy: Never
          containers:
          - name: main
            image: forbid:1
            command: [sleep, "86"]
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: replace
spec:
  schedule: "* * * * *"
  concurrencyPolicy: Replace
  jobTemplate:
    metadata:
      labels: {app: replace}
    spec:
      template:
        metadata:
          labels: {app: replace}
        spec:
          restartPolicy: Never
          containers:
          - name: main
            image: replace:1
            command: [sleep, "86"]
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: brief
spec:
  schedule: "* * * * *"
  successfulJobsHistoryLimit: 1
  jobTemplate:
    metadata:
      labels: {app: brief}
    spec:
      template:
        metadata:
          labels: {app: brief}
        spec:
          restartPolicy: Never
          containers:
          - name: main
            image: brief:1
            command: [sleep, "1"]
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: asleep
spec:
  schedule: "* * * * *"
  suspend: true
  jobTemplate:
    metadata:
      labels: {app: asleep}
    spec:
      template:
        metadata:
          labels: {app: asleep}
        spec:
          restartPolicy: Never
          containers:
          - name: main
            image: asleep:1
            command: [sleep, "300"]
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: late
spec:
  schedule: "* * * * *"
  suspend: true
  startingDeadlineSeconds: 10
  jobTemplate:
    metadata:
      labels: {app: late}
    spec:
      template:
        metadata:
          labels: {app: late}
        spec:
          restartPolicy: Never
          containers:
          - name: main
            image: late:1
            command: [sleep, "300"]
EOF
sleep 20
kubectl get jobs -o custom-columns='APP:.metadata.labels.app,ACTIVE:.status.active,SUCCEEDED:.status.succeeded'
kubectl wait cronjob/allow --for=jsonpath='{.status.lastScheduleTime}' --timeout=90s
sleep 12
kubectl get jobs -o custom-columns='APP:.metadata.labels.app,ACTIVE:.status.active,SUCCEEDED:.status.succeeded'
kubectl get cronjobs -o custom-columns='NAME:.metadata.name,SUSPEND:.spec.suspend,POLICY:.spec.concurrencyPolicy'
sleep 6
kubectl patch cronjob asleep -p '{"spec":{"suspend":false}}'
kubectl patch cronjob late -p '{"spec":{"suspend":false}}'
sleep 8
kubectl get jobs -o custom-columns='APP:.metadata.labels.app,ACTIVE:.status.active,SUCCEEDED:.status.succeeded'
kubectl wait cronjob/late --for=jsonpath='{.status.lastScheduleTime}' --timeout=90s
sleep 10
kubectl get jobs -o custom-columns='APP:.metadata.labels.app,ACTIVE:.status.active,SUCCEEDED:.status.succeeded'
kubectl get cronjobs
# The first Job of forbid ends, and the one that it held back starts at once.
sleep 28
kubectl get jobs -o custom-columns='APP:.metadata.labels.app,ACTIVE:.status.active,SUCCEEDED:.status.succeeded'
kubectl get events --field-selector=involvedObject.kind=CronJob --no-headers -o custom-columns='NAME:.involvedObject.name,TYPE:.type,REASON:.reason' | grep -v -e clock -e late -e UnexpectedJob | sort | uniq
kubectl delete cronjob allow
sleep 6
kubectl get jobs -o custom-columns='APP:.metadata.labels.app,ACTIVE:.status.active,SUCCEEDED:.status.succeeded'
