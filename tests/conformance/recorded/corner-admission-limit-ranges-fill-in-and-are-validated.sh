kubectl create namespace filled
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: r, namespace: filled}
spec:
  limits:
  - {type: Container, max: {cpu: 2}, min: {memory: 10Mi}, default: {ephemeral-storage: 1Gi}}
EOF
sleep 3
kubectl get limitrange r -n filled -o jsonpath='{.spec.limits}'
kubectl create -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: p, namespace: filled}
spec: {initContainers: [{name: i, image: app}], containers: [{name: c, image: app, resources: {requests: {cpu: 1}}}, {name: d, image: app, resources: {limits: {cpu: 1, memory: 20Mi, ephemeral-storage: 2Gi}}}]}
EOF
kubectl get pod p -n filled -o jsonpath='{.metadata.annotations.kubernetes\.io/limit-ranger} {.spec.containers[*].resources} {.spec.initContainers[*].resources}'
kubectl get pod p -n filled -o jsonpath='{.status.qosClass}'
# The default limit is below this request, which validation finds before the bounds are checked.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: q, namespace: filled}
spec: {containers: [{name: c, image: app, resources: {requests: {cpu: 3}}}]}
EOF
# A later range leaves existing pods alone.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: r, namespace: filled}
spec:
  limits:
  - {type: Container, max: {cpu: 100m}}
EOF
sleep 2
kubectl label pod p -n filled a=b
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: bad, namespace: default}
spec:
  limits:
  - {type: Container, maxLimitRequestRatio: {cpu: 500m}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: bad, namespace: default}
spec:
  limits:
  - {type: Container, min: {cpu: 1}, max: {cpu: 2}, maxLimitRequestRatio: {cpu: 3}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: bad, namespace: default}
spec:
  limits:
  - {type: PersistentVolumeClaim}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: bad, namespace: default}
spec:
  limits:
  - {type: Container, default: {example.com/gpu: 2}, defaultRequest: {example.com/gpu: 1}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: bad, namespace: default}
spec:
  limits:
  - {type: Container, max: {gpu: 2}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: bad, namespace: default}
spec:
  limits:
  - {type: Pod, max: {gpu: 2}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: bad, namespace: default}
spec:
  limits:
  - {type: Container, min: {cpu: 2}, max: {cpu: 1}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: bad, namespace: default}
spec:
  limits:
  - {type: Pod, default: {cpu: 1}}
EOF
