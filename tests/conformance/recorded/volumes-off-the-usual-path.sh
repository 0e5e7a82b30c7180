# What the binder and the attach/detach controller do off the usual path: shared and unattached volumes, claims that
# cannot bind, volumes that cannot be reclaimed, and a StatefulSet whose Pending pod loses its claim.
lab add node one two
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: PersistentVolume
metadata: {name: shared}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteMany]
  storageClassName: shared
  persistentVolumeReclaimPolicy: Retain
  csi: {driver: files.example.com, volumeHandle: share-1}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: direct}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: direct
  persistentVolumeReclaimPolicy: Retain
  csi: {driver: direct.example.com, volumeHandle: direct-1}
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: direct.example.com}
spec: {attachRequired: false}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: host}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: host
  persistentVolumeReclaimPolicy: Delete
  hostPath: {path: /srv/schedlab-example}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: nfs}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: nfs
  persistentVolumeReclaimPolicy: Delete
  nfs: {server: files.example.com, path: /data}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: small}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: small
  persistentVolumeReclaimPolicy: Retain
  hostPath: {path: /srv/small}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: lost}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: lost
  persistentVolumeReclaimPolicy: Retain
  hostPath: {path: /srv/lost}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: manual}
provisioner: kubernetes.io/no-provisioner
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: old}
provisioner: kubernetes.io/aws-ebs
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disk}
provisioner: disk.example.com
EOF
sleep 3
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: shared}
spec: {accessModes: [ReadWriteMany], storageClassName: shared, resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: direct}
spec: {accessModes: [ReadWriteOnce], storageClassName: direct, resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: host}
spec: {accessModes: [ReadWriteOnce], storageClassName: host, resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: nfs}
spec: {accessModes: [ReadWriteOnce], storageClassName: nfs, resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: large}
spec: {accessModes: [ReadWriteOnce], storageClassName: small, resources: {requests: {storage: 2Gi}}, volumeName: small}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: lost}
spec: {accessModes: [ReadWriteOnce], storageClassName: lost, resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: manual}
spec: {accessModes: [ReadWriteOnce], storageClassName: manual, resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: old}
spec: {accessModes: [ReadWriteOnce], storageClassName: old, resources: {requests: {storage: 1Gi}}}
EOF
sleep 6
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: second}
spec: {accessModes: [ReadWriteOnce], storageClassName: shared, resources: {requests: {storage: 1Gi}}, volumeName: shared}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  nodeName: one
  containers: [{name: main, image: app}]
  volumes:
  - {name: shared, persistentVolumeClaim: {claimName: shared}}
  - {name: direct, persistentVolumeClaim: {claimName: direct}}
---
apiVersion: v1
kind: Pod
metadata: {name: b}
spec:
  nodeName: two
  containers: [{name: main, image: app}]
  volumes:
  - {name: shared, persistentVolumeClaim: {claimName: shared}}
  - {name: direct, persistentVolumeClaim: {claimName: direct}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      nodeSelector: {disk: fast}
      containers: [{name: main, image: db}]
  volumeClaimTemplates:
  - metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], storageClassName: disk, resources: {requests: {storage: 1Gi}}}
EOF
sleep 10
kubectl get pods
kubectl get volumeattachments -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName,PV:.spec.source.persistentVolumeName
kubectl get node one -o jsonpath='{.status.volumesAttached} {.status.volumesInUse}'
kubectl describe pod a | grep AttachVolume
kubectl describe pvc large | grep VolumeMismatch
kubectl describe pvc second | grep FailedBinding
kubectl describe pvc manual | grep ProvisioningFailed
kubectl get pvc old -o jsonpath='{.status.phase} {.metadata.annotations.volume\.kubernetes\.io/storage-provisioner}'
kubectl describe statefulset db | grep SuccessfulCreate
kubectl patch pvc data-db-0 -p '{"spec":{"resources":{"requests":{"storage":"2Gi"}}}}'
kubectl delete pvc host nfs data-db-0
kubectl delete pv lost --wait=false
kubectl patch pv lost --type=merge -p '{"metadata":{"finalizers":null}}'
kubectl patch statefulset db -p '{"spec":{"persistentVolumeClaimRetentionPolicy":{"whenDeleted":"Delete"}}}'
kubectl delete pod a
sleep 8
kubectl get pv host nfs -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,MESSAGE:.status.message
kubectl get pvc lost
kubectl describe pvc lost | grep ClaimLost
kubectl get pvc data-db-0 -o jsonpath='{.status.phase} {.metadata.ownerReferences[*].name}'
kubectl get volumeattachments -o custom-columns=NODE:.spec.nodeName
kubectl get node one -o jsonpath='{.status.volumesAttached} {.status.volumesInUse}'
kubectl delete statefulset db --cascade=orphan
sleep 5
kubectl get pvc data-db-0 -o jsonpath='{.status.phase} {.metadata.ownerReferences[*].name}'
