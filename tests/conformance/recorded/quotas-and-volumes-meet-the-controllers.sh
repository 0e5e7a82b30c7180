# Quotas and volumes meet the workload controllers.
lab add node a1 --labels=topology.kubernetes.io/zone=a
lab add node b1 --labels=topology.kubernetes.io/zone=b --taints=keep=out:NoSchedule
kubectl apply -f - <<'EOF'
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disk, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
provisioner: csi.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: LimitRange
metadata: {name: usual}
spec:
  limits: [{type: Container, default: {cpu: 500m}, defaultRequest: {cpu: 250m}}]
EOF
kubectl create quota team --hard=requests.cpu=1,persistentvolumeclaims=2,requests.storage=5Gi,count/jobs.batch=1
sleep 3
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  serviceName: db
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: c, image: db, volumeMounts: [{name: data, mountPath: /data}]}]
  volumeClaimTemplates:
  - metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
EOF
sleep 18
kubectl get statefulsets,pods
kubectl get pvc -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,CLASS:.spec.storageClassName
kubectl describe quota team
kubectl get events --field-selector reason=FailedCreate -o custom-columns=MESSAGE:.message --no-headers | sort | uniq
kubectl create job one --image=work -- sleep 100
kubectl create job two --image=work -- sleep 100
kubectl create deployment web --image=web --replicas=3
sleep 6
kubectl get deployment web
kubectl get deployment web -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].reason}'
kubectl get quota
kubectl taint node b1 keep-
kubectl cordon a1
kubectl delete pod db-1
sleep 6
kubectl get pvc data-db-1 -o jsonpath='{.metadata.finalizers}'
kubectl scale statefulset db --replicas=0
kubectl delete deployment web
sleep 8
kubectl delete pvc --all
sleep 5
kubectl get pv,pvc
kubectl describe quota team
