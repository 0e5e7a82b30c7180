# A pod is ready at once and available only minReadySeconds later. A rollout waits for available, not for ready.
lab add node w1
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 2
  minReadySeconds: 14
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - name: main
        image: web:1
EOF
sleep 9
kubectl get deployment web
kubectl get deployment web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}' | sort
sleep 14
kubectl get deployment web
kubectl get deployment web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}' | sort
kubectl set image deployment/web main=web:2
sleep 9
kubectl get replicasets -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,WANTED:.spec.replicas,READY:.status.readyReplicas,AVAILABLE:.status.availableReplicas'
kubectl get deployment web
sleep 16
kubectl get replicasets -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,WANTED:.spec.replicas,READY:.status.readyReplicas,AVAILABLE:.status.availableReplicas'
kubectl rollout status deployment/web --timeout=60s | tail -n 1
sleep 5
kubectl get replicasets -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,WANTED:.spec.replicas,READY:.status.readyReplicas,AVAILABLE:.status.availableReplicas'
kubectl get events --field-selector=involvedObject.kind=Deployment --no-headers -o custom-columns='TYPE:.type,REASON:.reason,MESSAGE:.message'
