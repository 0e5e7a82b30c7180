# The API server reads no request of more than 3 MiB. The list of arguments is doubled until it is 4 MiB.
cat > start.yaml <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: long}
spec:
  containers:
  - name: long
    image: busybox
    args:
EOF
cat > a <<'EOF'
    - aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
EOF
cat start.yaml a > short.yaml
cat a a a a > b
cat b b b b > a
cat a a a a > b
cat b b b b > a
cat a a a a > b
cat b b b b > a
cat a a a a > b
cat b b b b > a
cat start.yaml a > long.yaml
kubectl create -f long.yaml
kubectl apply -f long.yaml
kubectl create -f long.yaml --dry-run=client -o name
kubectl get pods
kubectl create -f short.yaml
kubectl replace -f long.yaml
kubectl get pods -o name
