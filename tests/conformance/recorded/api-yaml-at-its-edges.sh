# Merge order, keys that are not strings, joined JSON, and what copying does to a manifest.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: merged, labels: &first {disk: ssd}, annotations: &second {disk: tape, rack: r1}}
spec:
  containers: [{name: app, image: nginx}]
  nodeSelector: {disk: hdd, <<: [*first, *second], on: call, 0x10: hex, day: 2025-01-01}
  terminationGracePeriodSeconds: 1_0.0
EOF
kubectl get pod merged -o jsonpath='{.spec.nodeSelector} {.spec.terminationGracePeriodSeconds}'
kubectl apply -f - <<'EOF'
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "first"},
	"spec": {"containers": [{"name": "app", "image": "nginx"}]}}{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "second"},
	"spec": {"containers": [{"name": "app", "image": "nginx"}]}}
EOF
kubectl apply -f - <<'EOF'
    apiVersion: v1
    kind: Pod
    metadata: {name: indented}
    spec:
      containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tabbed}
spec:
	containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: unbreakable}
spec:
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: curly-value}
spec:
  containers: [{name: app, image: nginx}]
  tolerations: [{key: tier, value: “gold”}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: curly-image}
spec:
  containers: [{name: app, image: “nginx”}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: no-space}
spec:
  containers: [{name: app, image: nginx}]
  nodeSelector:
    disk:"ssd"
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: unrendered}
spec:
  containers: [{name: app, image: nginx}]
  nodeName: {{ .Values.node }}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
name: flat
spec:
containers:
- name: app
image: nginx
EOF
kubectl apply -f - <<'EOF'
tolerations:
- operator: Exists
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: worldly, annotations: {note: "说明: größe ≤ 10 €"}}
spec:
  containers: [{name: app, image: nginx}]
EOF
kubectl get pod worldly -o jsonpath='{.metadata.annotations.note}'
kubectl get pods -o name
