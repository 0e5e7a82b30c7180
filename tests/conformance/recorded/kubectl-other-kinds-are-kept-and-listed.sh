# Kinds that play no part in scheduling, custom ones too: their names, their tables, and changing them.
lab add node node01
cat > others.yaml <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
  annotations: {storageclass.kubernetes.io/is-default-class: "true"}
provisioner: example.com/disk
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: shop}
spec:
  ingressClassName: nginx
  tls: [{secretName: shop}]
  rules: [{host: shop.example.com}, {host: www.example.com}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: closed}
spec: {podSelector: {matchLabels: {app: web}}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  maxReplicas: 5
  metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: "shop:reader"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: readers}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "shop:reader"}
subjects: [{kind: ServiceAccount, name: robot, namespace: default}]
---
apiVersion: v1
kind: Service
metadata: {name: outside}
spec: {type: ExternalName, externalName: db.example.com}
---
apiVersion: v1
kind: Service
metadata: {name: headless}
spec: {clusterIP: None, selector: {app: db}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: mice.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Mouse, plural: mice, singular: mouse, shortNames: [ms]}
  versions:
  - name: v1
    served: true
    storage: true
    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
EOF
kubectl apply -f others.yaml
sleep 3
kubectl apply -f others.yaml
kubectl get pvc,storageclass,ingress,netpol,hpa,role,rolebinding,service,crd
kubectl get pvc -o wide
kubectl get rolebindings -o wide
kubectl get all
cat > mouse.yaml <<'EOF'
apiVersion: example.com/v1
kind: Mouse
metadata: {name: jerry, labels: {size: small}}
spec: {cheeses: [{name: brie}], tailLength: 3, home: {apiURL: hole}}
EOF
kubectl apply -f mouse.yaml
kubectl apply -f mouse.yaml
kubectl get mice
kubectl get mouse jerry -o name
kubectl get mice.example.com -l size=small --show-labels
kubectl get ms
kubectl describe mouse jerry | grep -v -E 'UID|Resource Version'
kubectl patch mouse jerry -p '{"spec":{"tailLength":4}}'
kubectl patch mouse jerry --type=merge -p '{"spec":{"cheeses":[{"name":"gouda"}]}}'
kubectl label mouse jerry fast=yes
kubectl apply -f mouse.yaml
kubectl get mouse/jerry -o jsonpath='{.spec} {.metadata.labels}'
kubectl api-resources --api-group=example.com -o name
kubectl delete -f mouse.yaml
kubectl delete -f others.yaml --wait=false
