# With maxSurge a node runs its old and its new daemon side by side for a while. With OnDelete nothing moves by itself.
lab add node w1 w2
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: surge
spec:
  updateStrategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app: surge}
  template:
    metadata:
      labels: {app: surge}
    spec:
      containers:
      - name: main
        image: surge:1
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: manual
spec:
  updateStrategy: {type: OnDelete}
  selector:
    matchLabels: {app: manual}
  template:
    metadata:
      labels: {app: manual}
    spec:
      containers:
      - name: main
        image: manual:1
EOF
sleep 7
kubectl set image daemonset/manual main=manual:2
kubectl patch daemonset surge -p '{"spec":{"template":{"metadata":{"annotations":{"schedlab/startup-seconds":"14"}},"spec":{"containers":[{"name":"main","image":"surge:2"}]}}}}'
sleep 7
kubectl get pods -o custom-columns='IMAGE:.spec.containers[0].image,PHASE:.status.phase'
kubectl get daemonsets
sleep 15
kubectl get pods -o custom-columns='IMAGE:.spec.containers[0].image,PHASE:.status.phase'
kubectl get daemonsets
sleep 15
kubectl get pods -o custom-columns='IMAGE:.spec.containers[0].image,PHASE:.status.phase'
kubectl get daemonsets
kubectl rollout status daemonset/surge --timeout=10s
kubectl rollout status daemonset/manual --timeout=10s
kubectl delete pods -l app=manual --field-selector=spec.nodeName=w1
sleep 7
kubectl get pods -l app=manual -o custom-columns='IMAGE:.spec.containers[0].image,NODE:.spec.nodeName'
kubectl get daemonsets
kubectl rollout history daemonset/manual
kubectl get events --field-selector=involvedObject.kind=DaemonSet,involvedObject.name=surge --no-headers -o custom-columns='TYPE:.type,REASON:.reason,MESSAGE:.message'
