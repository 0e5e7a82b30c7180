kubectl create -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: 1}
EOF
kubectl create -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: a, annotations: {size: 1}}
EOF
kubectl create -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: a, labels: [a]}
EOF
kubectl create -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: a, labels: a=b}
EOF
kubectl create -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: a, labels: {a: {b: c}}}
EOF
kubectl create -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: [a]
EOF
