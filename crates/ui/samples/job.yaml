apiVersion: batch/v1
kind: Job
metadata:
  name: report
spec:
  completions: 4
  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: app
        image: busybox
        command: [sleep, "20"]
