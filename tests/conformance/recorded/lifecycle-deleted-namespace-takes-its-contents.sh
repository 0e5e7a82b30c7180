# A namespace that is being deleted takes no new objects, and stays until its last pod has gone.
lab add node w1
kubectl create namespace shop
kubectl apply -n shop -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
      annotations: {schedlab/shutdown-seconds: "20"}
    spec:
      containers:
      - name: main
        image: web:1
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  minAvailable: 2
  selector:
    matchLabels: {app: web}
EOF
kubectl create configmap settings -n shop
kubectl run bystander --image=web:1
sleep 7
kubectl delete namespace shop --wait=false
sleep 2
kubectl get namespace shop
kubectl run late --image=web:1 -n shop
sleep 12
kubectl get pods -A
kubectl get deployments,replicasets,pdb,configmaps -n shop -o name
kubectl get namespace shop
kubectl wait namespace/shop --for=delete --timeout=120s
kubectl get namespaces
kubectl get pods -A
kubectl get deployments,replicasets,pdb,configmaps -n shop -o name
kubectl create namespace shop
kubectl get all -n shop
kubectl delete namespace default
kubectl delete namespace shop
