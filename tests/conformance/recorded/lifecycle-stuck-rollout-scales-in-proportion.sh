# Scaling in the middle of a rollout shares the change between the ReplicaSets by their sizes.
lab add node w1
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 10
  strategy:
    rollingUpdate: {maxSurge: 3, maxUnavailable: 2}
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
kubectl patch deployment web -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"ssd"},"containers":[{"name":"main","image":"web:2"}]}}}}'
sleep 7
kubectl get replicasets -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,WANTED:.spec.replicas,READY:.status.readyReplicas,AVAILABLE:.status.availableReplicas'
kubectl scale deployment web --replicas=15
sleep 8
kubectl get replicasets -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,WANTED:.spec.replicas,READY:.status.readyReplicas,AVAILABLE:.status.availableReplicas'
kubectl get deployment web
kubectl scale deployment web --replicas=5
sleep 8
kubectl get replicasets -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,WANTED:.spec.replicas,READY:.status.readyReplicas,AVAILABLE:.status.availableReplicas'
kubectl get deployment web
# A third template does not wait for the second, whose pods go first.
kubectl set image deployment/web main=web:3
sleep 8
kubectl get replicasets -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,WANTED:.spec.replicas,READY:.status.readyReplicas,AVAILABLE:.status.availableReplicas'
kubectl scale deployment web --replicas=0
sleep 6
kubectl get replicasets -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,WANTED:.spec.replicas,READY:.status.readyReplicas,AVAILABLE:.status.availableReplicas'
kubectl scale deployment web --replicas=2
sleep 6
kubectl get replicasets -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,WANTED:.spec.replicas,READY:.status.readyReplicas,AVAILABLE:.status.availableReplicas'
kubectl get deployment web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}' | sort
