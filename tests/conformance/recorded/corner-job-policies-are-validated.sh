# Success policies, failure policies, managedBy and time zones that the API server refuses.
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: bad}
spec:
  completionMode: Indexed
  completions: 5
  successPolicy: {rules: []}
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: bad}
spec:
  completionMode: Indexed
  completions: 5
  successPolicy: {rules: [{}, {succeededCount: 6}, {succeededCount: -1}, {succeededIndexes: '0-1', succeededCount: 3}]}
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: bad}
spec:
  completionMode: Indexed
  completions: 5
  successPolicy: {rules: [{succeededIndexes: '5'}, {succeededIndexes: '2,1'}, {succeededIndexes: '1-2-3'}, {succeededIndexes: x}, {succeededIndexes: '3-3'}, {succeededIndexes: ''}, {succeededIndexes: '1-7'}]}
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: bad}
spec:
  podFailurePolicy: {rules: [{action: FailIndex, onExitCodes: {containerName: other, operator: In, values: [2, 1]}}]}
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: bad}
spec:
  podFailurePolicy: {rules: [{action: Ignore, onPodConditions: []}]}
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: bad}
spec:
  managedBy: queue
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: bad}
spec:
  managedBy: Example.com/a b
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: bad}
spec:
  managedBy: example.com/qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: bad}
spec:
  completionMode: Indexed
  completions: 200000
  parallelism: 20000
  backoffLimitPerIndex: 1
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: bad}
spec:
  completionMode: Indexed
  completions: 200000
  backoffLimitPerIndex: 1
  maxFailedIndexes: 150000
  template:
    spec:
      restartPolicy: Never
      containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata: {name: bad}
spec:
  schedule: "0 0 1 7 *"
  timeZone: Local
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata: {name: bad}
spec:
  schedule: "0 0 1 7 *"
  timeZone: Europe/../Paris
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata: {name: bad}
spec:
  schedule: "0 0 1 7 *"
  timeZone: Central European Time
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: c, image: busybox, command: [sleep, "900"]}]
EOF
