# Jobs, CronJobs, disruption budgets and the classes.
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: restarts}
spec:
  template: {spec: {containers: [{name: app, image: nginx}]}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: own-selector}
spec:
  selector: {matchLabels: {app: web}}
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: nginx}]}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: indexed}
spec:
  completionMode: Indexed
  parallelism: 2
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: nginx}]}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: policy}
spec:
  podFailurePolicy: {rules: [{action: ignore}]}
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: nginx}]}}
EOF
cat > held.yaml <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: held}
spec:
  suspend: true
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: nginx}]}}
EOF
kubectl create -f held.yaml
sleep 2
kubectl patch job held -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"ssd"}}}}}'
kubectl patch job held -p '{"spec":{"template":{"spec":{"hostNetwork":true}}}}'
kubectl patch job held -p '{"spec":{"completions":2}}'
kubectl replace -f held.yaml
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata: {name: four-fields}
spec:
  schedule: "* * * *"
  suspend: true
  jobTemplate:
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: app, image: nginx}]}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata: {name: sunday-seven}
spec:
  schedule: "0 0 * * 7"
  suspend: true
  jobTemplate:
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: app, image: nginx}]}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata: {name: zoned}
spec:
  schedule: "TZ=UTC 0 0 * * *"
  suspend: true
  jobTemplate:
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: app, image: nginx}]}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata: {name: policy}
spec:
  schedule: "@hourly"
  suspend: true
  concurrencyPolicy: forbid
  jobTemplate:
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: app, image: nginx}]}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata: {name: named}
spec:
  schedule: "*/5 9-17 * JAN mon-fri"
  suspend: true
  jobTemplate:
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: app, image: nginx}]}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: both}
spec:
  minAvailable: 1
  maxUnavailable: 1
EOF
kubectl apply -f - <<'EOF'
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: too-much}
spec:
  minAvailable: 101%
EOF
kubectl apply -f - <<'EOF'
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: quoted}
spec:
  maxUnavailable: "1"
EOF
kubectl apply -f - <<'EOF'
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: negative}
spec:
  minAvailable: -1
EOF
kubectl apply -f - <<'EOF'
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: neither}
spec:
  selector: {}
EOF
kubectl apply -f - <<'EOF'
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: polite}
value: -5
preemptionPolicy: Never
EOF
kubectl patch priorityclass polite -p '{"preemptionPolicy":"PreemptLowerPriority"}'
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: backwards}
spec:
  limits: [{type: Container, min: {cpu: 2}, max: {cpu: 1}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Namespace
metadata: {name: with.dot}
EOF
kubectl get jobs,cronjobs,pdb,limitranges -o name
