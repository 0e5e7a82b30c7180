# Claims that share a pod, a node or a volume.
lab add node a1 --labels=topology.kubernetes.io/zone=a
lab add node b1 --labels=topology.kubernetes.io/zone=b
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: PersistentVolume
metadata: {name: in-a}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: ""
  csi: {driver: csi.example.com, volumeHandle: a}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]}]}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: in-b}
spec:
  capacity: {storage: 3Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: csi.example.com, volumeHandle: b}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [b]}]}]}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: small}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 500Mi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: large}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: typo}
spec: {storageClassName: nothing, accessModes: [ReadWriteMany], resources: {requests: {storage: 2Gi}}}
EOF
sleep 4
kubectl run both --image=x --overrides='{"spec":{"volumes":[{"name":"s","persistentVolumeClaim":{"claimName":"small"}},{"name":"l","persistentVolumeClaim":{"claimName":"large"}}]}}'
kubectl run first --image=x --overrides='{"spec":{"volumes":[{"name":"s","persistentVolumeClaim":{"claimName":"small"}}]}}'
kubectl run second --image=x --overrides='{"spec":{"volumes":[{"name":"s","persistentVolumeClaim":{"claimName":"small"}}]}}'
kubectl run lost --image=x --overrides='{"spec":{"volumes":[{"name":"s","persistentVolumeClaim":{"claimName":"typo"}}]}}'
sleep 8
kubectl get pv,pvc -o wide
kubectl get pods -o custom-columns='NAME:.metadata.name,NODE:.spec.nodeName,PHASE:.status.phase,WHY:.status.conditions[?(@.type=="PodScheduled")].message'
kubectl get volumeattachments -o custom-columns=PV:.spec.source.persistentVolumeName,NODE:.spec.nodeName,ATTACHED:.status.attached
kubectl get events --field-selector involvedObject.name=typo -o custom-columns=REASON:.reason,MESSAGE:.message
kubectl delete pvc small --wait=false
kubectl delete pv in-b --wait=false
kubectl run late --image=x --overrides='{"spec":{"volumes":[{"name":"s","persistentVolumeClaim":{"claimName":"small"}}]}}'
sleep 5
kubectl get pv,pvc
kubectl get pod late -o jsonpath='{.status.conditions[0].message}'
kubectl patch pvc large -p '{"spec":{"resources":{"requests":{"storage":"4Gi"}}}}'
kubectl delete pod first second both late
sleep 6
kubectl get pv,pvc
kubectl get volumeattachments
