kubectl apply -f - <<'EOF'
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: wide}
handler: h
scheduling:
  tolerations:
  - {key: a, operator: Exists}
  - {key: b, operator: Equal, value: x, effect: NoExecute, tolerationSeconds: 60}
  - {key: c, value: x, effect: NoSchedule}
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 30}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: heavy}
handler: h
overhead: {podFixed: {cpu: 250m, memory: 1Gi}}
scheduling: {nodeSelector: {pool: safe}}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: plain}
handler: h
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: usual}
value: 10
globalDefault: true
preemptionPolicy: Never
EOF
sleep 3
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: merged}
spec: {runtimeClassName: wide, containers: [{name: c, image: app}], tolerations: [{key: a, operator: Equal, value: x, effect: NoSchedule}, {key: b, operator: Equal, value: x, effect: NoExecute, tolerationSeconds: 90}, {key: c, value: x}, {key: d, operator: Exists}, {key: d, operator: Exists}]}
EOF
kubectl get pod merged -o jsonpath='{.spec.tolerations}'
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: all}
spec: {runtimeClassName: wide, containers: [{name: c, image: app}], tolerations: [{operator: Exists}]}
EOF
kubectl get pod all -o jsonpath='{.spec.tolerations}'
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: unmerged}
spec: {runtimeClassName: plain, containers: [{name: c, image: app}], tolerations: [{key: d, operator: Exists}, {key: d, operator: Exists}]}
EOF
kubectl get pod unmerged -o jsonpath='{.spec.tolerations}'
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: same}
spec: {runtimeClassName: heavy, overhead: {cpu: 0.25, memory: 1073741824}, containers: [{name: c, image: app}]}
EOF
kubectl get pod same -o jsonpath='{.spec.overhead} {.spec.nodeSelector} {.spec.priorityClassName} {.spec.priority} {.spec.preemptionPolicy}'
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: other}
spec: {runtimeClassName: heavy, overhead: {cpu: 1}, containers: [{name: c, image: app}]}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: classless}
spec: {overhead: {cpu: 1}, containers: [{name: c, image: app}]}
EOF
# Validation comes before the check of an overhead without a class.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: invalid}
spec: {overhead: {cpu: 1}, restartPolicy: Sometimes, containers: [{name: c, image: app}]}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: conflict}
spec: {runtimeClassName: heavy, nodeSelector: {pool: other}, containers: [{name: c, image: app}]}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: policy}
spec: {preemptionPolicy: PreemptLowerPriority, containers: [{name: c, image: app}]}
EOF
kubectl create -f - <<'EOF'
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: usual}
value: 10
globalDefault: true
EOF
kubectl apply -f - <<'EOF'
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: system-mine}
value: 10
globalDefault: true
EOF
kubectl apply -f - <<'EOF'
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: twice}
handler: h
scheduling: {tolerations: [{key: a, operator: Exists}, {key: a, operator: Exists}]}
EOF
