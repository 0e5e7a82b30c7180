# Defaults, canonical quantities, and the zero values that are dropped or kept.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: plain}
spec:
  containers:
  - {name: a, image: "registry:5000/a", ports: [{containerPort: 80}], resources: {limits: {cpu: 0.0001, memory: 1.5Gi}}}
  - {name: b, image: "b:1", readinessProbe: {httpGet: {port: 80}}, resources: {requests: {cpu: 1000m, memory: 1e9}}}
  hostNetwork: true
  hostPID: false
  automountServiceAccountToken: false
  nodeSelector: {empty: null}
  terminationGracePeriodSeconds: -5
  volumes: [{name: a}, {name: b, hostPath: {path: /b}}, {name: c, configMap: {name: c}}]
EOF
kubectl get pod plain -o jsonpath='{.spec}'
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: pod-level}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 500m}}}]
  resources: {limits: {cpu: 2, memory: 1Gi}}
EOF
kubectl get pod pod-level -o jsonpath='{.spec.resources}'
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 0
  paused: false
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: nginx}]}
EOF
kubectl get deployment web -o jsonpath='{.spec}'
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: nginx}]}
EOF
kubectl get daemonset agent -o jsonpath='{.spec.updateStrategy} {.spec.revisionHistoryLimit}'
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 0
  updateStrategy: {type: RollingUpdate}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: nginx}]}
EOF
kubectl get statefulset db -o jsonpath='{.spec.updateStrategy} {.spec.podManagementPolicy} {.spec.persistentVolumeClaimRetentionPolicy}'
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: queue}
spec:
  parallelism: 0
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: nginx}]}}
EOF
kubectl get job queue -o jsonpath='{.spec.completions}/{.spec.backoffLimit} {.spec.completionMode} {.spec.podReplacementPolicy} {.spec.suspend}'
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata: {name: nightly}
spec:
  schedule: "@daily"
  suspend: true
  jobTemplate:
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: app, image: nginx}]}}
EOF
kubectl get cronjob nightly -o jsonpath='{.spec}'
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits: [{type: Container, max: {cpu: 2}, min: {memory: 1Mi}}]
EOF
kubectl get limitrange bounds -o jsonpath='{.spec}'
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: login}
stringData: {user: ana}
data: {user: b2xk, keep: b2xk}
EOF
kubectl get secret login -o jsonpath='{.type} {.data} {.stringData}'
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: not-encoded}
data: {user: ana!}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: numbers}
data: {port: 80}
EOF
