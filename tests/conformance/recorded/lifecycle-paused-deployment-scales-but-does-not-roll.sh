# A paused Deployment gathers changes to its template and rolls them out as one revision when resumed. It still scales.
lab add node w1
kubectl create deployment web --image=web:1 --replicas=2
sleep 7
kubectl rollout pause deployment/web
kubectl rollout pause deployment/web
kubectl set image deployment/web web=web:2
kubectl set image deployment/web web=web:3
kubectl scale deployment web --replicas=3
sleep 7
kubectl get replicasets -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,WANTED:.spec.replicas,READY:.status.readyReplicas,AVAILABLE:.status.availableReplicas'
kubectl get deployment web
kubectl get deployment web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}' | sort
kubectl rollout restart deployment/web
kubectl rollout undo deployment/web
kubectl rollout status deployment/web --timeout=3s
kubectl rollout resume deployment/web
kubectl rollout resume deployment/web
kubectl rollout status deployment/web --timeout=60s | tail -n 1
sleep 5
kubectl get replicasets -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,WANTED:.spec.replicas,READY:.status.readyReplicas,AVAILABLE:.status.availableReplicas'
kubectl rollout history deployment/web
kubectl get deployment web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}' | sort
# Paused half-way, a rollout stays where it is, even once its new pod is ready.
kubectl patch deployment web -p '{"spec":{"template":{"metadata":{"annotations":{"schedlab/startup-seconds":"10"}},"spec":{"containers":[{"name":"web","image":"web:4"}]}}}}'
sleep 4
kubectl rollout pause deployment/web
sleep 14
kubectl get replicasets -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,WANTED:.spec.replicas,READY:.status.readyReplicas,AVAILABLE:.status.availableReplicas'
kubectl get deployment web
# One that is created paused has no ReplicaSet at all.
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: idle
spec:
  paused: true
  selector:
    matchLabels: {app: idle}
  template:
    metadata:
      labels: {app: idle}
    spec:
      containers:
      - name: main
        image: idle:1
EOF
sleep 4
kubectl get deployment idle
kubectl get replicasets -l app=idle
kubectl get deployment idle -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}' | sort
