# A quota refuses what each controller makes, and kubectl shows volumes and their kin.
lab add node worker
kubectl create namespace team
kubectl create quota sets --hard=count/replicasets.apps=0,services.nodeports=1,limits.example.com/a=1,memory=1G -n team
kubectl create quota idle --hard=pods=0 --scopes=NotTerminating,BestEffort
kubectl apply -f - <<'EOF'
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local}
provisioner: kubernetes.io/no-provisioner
allowVolumeExpansion: true
mountOptions: [noatime]
parameters: {tier: cold, type: hdd}
allowedTopologies:
- matchLabelExpressions: [{key: zone, values: [a, b]}, {key: rack, values: [one]}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk}
spec:
  storageClassName: local
  capacity: {storage: 5Gi}
  accessModes: [ReadOnlyMany, ReadWriteOnce]
  csi: {driver: disk.example.com, volumeHandle: one, volumeAttributes: {a: b, c: d}}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: zone, operator: In, values: [a, b]}, {key: rack, operator: Exists}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {storageClassName: local, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: disk.example.com}
spec: {storageCapacity: true}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: worker}
spec:
  drivers: [{name: disk.example.com, nodeID: one, allocatable: {count: 2}, topologyKeys: [zone]}]
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: {name: room}
storageClassName: local
capacity: 10Gi
EOF
sleep 6
kubectl get pv,pvc -o wide
kubectl get csidrivers,csinodes,csistoragecapacities,sc
kubectl get csidriver disk.example.com -o jsonpath='{.spec}'
kubectl describe pv disk
kubectl describe pvc data --show-events=false
kubectl describe sc local | grep -v Annotations | grep .
kubectl describe csinode worker | grep -v CreationTimestamp
kubectl patch csinode worker --type=json -p '[{"op":"replace","path":"/spec/drivers/0/nodeID","value":"two"}]'
kubectl patch csidriver disk.example.com -p '{"spec":{"attachRequired":false}}'
kubectl patch pv disk -p '{"spec":{"csi":{"volumeHandle":"two"}}}'
kubectl patch quota idle -p '{"spec":{"scopes":["BestEffort"]}}'
kubectl create service nodeport two --tcp=80,81 -n team
kubectl create service nodeport one --tcp=80 -n team
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: team}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: "web:1", resources: {requests: {memory: 64Mi}}}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: main, image: "db:1"}]
      volumes:
      - name: scratch
        ephemeral:
          volumeClaimTemplate:
            spec: {storageClassName: none, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers: [{name: main, image: "agent:1"}]
EOF
sleep 3
kubectl get deployment web -n team -o jsonpath='{.status.conditions[*].reason}'
kubectl get deployment web -n team
kubectl get daemonsets,statefulsets
kubectl describe statefulset db --show-events=false | grep -v CreationTimestamp
kubectl patch quota sets -n team -p '{"spec":{"hard":{"count/replicasets.apps":"1"}}}'
kubectl delete quota idle
sleep 25
kubectl get deployment web -n team
kubectl get daemonsets
kubectl get quota sets -n team -o jsonpath='{.status}'
kubectl describe quota sets -n team
kubectl describe namespace team
