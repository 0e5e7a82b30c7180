# Mistakes in the rules that place a pod, and in its containers.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: key-twice, labels: {app: web}}
spec:
  containers: [{name: app, image: nginx}]
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: zone, matchLabelKeys: [app], labelSelector: {matchLabels: {app: web}}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: keys-alone}
spec:
  containers: [{name: app, image: nginx}]
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: zone, mismatchLabelKeys: [app]}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: numeric-operator}
spec:
  containers: [{name: app, image: nginx}]
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: zone, labelSelector: {matchExpressions: [{key: a, operator: Gt, values: ["1"]}]}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: no-term}
spec:
  containers: [{name: app, image: nginx}]
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - {weight: 1}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: required-value}
spec:
  containers: [{name: app, image: nginx}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: a, operator: In, values: [b c]}]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: preferred-value}
spec:
  containers: [{name: app, image: nginx}]
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - {weight: 1, preference: {matchExpressions: [{key: a, operator: In, values: [b c]}]}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: spread-twice}
spec:
  containers: [{name: app, image: nginx}]
  topologySpreadConstraints:
  - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}
  - {maxSkew: 2, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: spread-key-twice, labels: {app: web}}
spec:
  containers: [{name: app, image: nginx}]
  topologySpreadConstraints:
  - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, matchLabelKeys: [app], labelSelector: {matchLabels: {app: web}}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: spread-policy}
spec:
  containers: [{name: app, image: nginx}]
  topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, nodeTaintsPolicy: honor}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: gate-twice}
spec:
  containers: [{name: app, image: nginx}]
  schedulingGates: [{name: a}, {name: a}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: own-overhead}
spec:
  containers: [{name: app, image: nginx}]
  overhead: {cpu: 1}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: host-network}
spec:
  containers: [{name: app, image: nginx, ports: [{containerPort: 80, hostPort: 8080}]}]
  hostNetwork: true
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: port-range}
spec:
  containers: [{name: app, image: nginx, ports: [{containerPort: 70000, protocol: tcp, name: a-name-that-is-too-long}]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: pages-alone}
spec:
  containers: [{name: app, image: nginx, resources: {limits: {hugepages-2Mi: 3Mi}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: uneven-gpu}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {a.io/gpu: 1}, limits: {a.io/gpu: 2}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: over-pod-limit}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 1}, limits: {cpu: 2}}}]
  resources: {limits: {cpu: 1}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: no-volume}
spec:
  containers: [{name: app, image: nginx, volumeMounts: [{name: data, mountPath: /data}]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: no-handler}
spec:
  containers: [{name: app, image: nginx, readinessProbe: {periodSeconds: 1}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: restarting-container}
spec:
  containers: [{name: app, image: nginx, restartPolicy: Always}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: lower-case-sidecar}
spec:
  containers: [{name: app, image: nginx}]
  initContainers: [{name: proxy, image: envoy, restartPolicy: always}]
EOF
kubectl get pods -o name
