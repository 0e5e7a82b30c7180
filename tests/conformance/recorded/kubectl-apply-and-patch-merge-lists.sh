# When apply says "configured" for a file that has not changed, the directives of a strategic patch, JSON patch, and
# what a command with several errors says.
lab add node node01
cat > web.yaml <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  labels: {app: web}
  finalizers: [example.com/a]
spec:
  replicas: 0
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - name: app
        image: nginx
        ports: [{containerPort: 80}]
        env: [{name: A, value: "1"}, {name: B, value: "2"}]
      - {name: log, image: busybox}
      volumes: [{name: data, emptyDir: {}}]
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 80}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
---
apiVersion: v1
kind: Pod
metadata: {name: tolerant}
spec:
  containers: [{name: app, image: nginx}]
  tolerations: [{key: a, operator: Exists}]
---
apiVersion: v1
kind: Pod
metadata: {name: fraction}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 0.5}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: nulled, creationTimestamp: null}
spec:
  containers: [{name: app, image: nginx, resources: {}}]
status: {}
---
apiVersion: v1
kind: Secret
metadata: {name: login}
stringData: {user: ana}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: reader, namespace: ignored}
rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: gold}
value: 10
globalDefault: false
EOF
kubectl apply -f web.yaml
sleep 3
kubectl apply -f web.yaml
kubectl apply -f web.yaml --dry-run=client
kubectl apply -f web.yaml --dry-run=server
kubectl apply -f web.yaml -l app=web
kubectl apply -f web.yaml -l app=none
kubectl apply -f web.yaml -o name
kubectl apply -f web.yaml -o jsonpath='{.kind} {.items[*].kind}'
kubectl apply view-last-applied service/web
kubectl apply view-last-applied service web -o json
kubectl get secret login -o jsonpath='{.data} {.type}'
kubectl set env deployment/web -c app BY_HAND=1
kubectl patch deployment web -p '{"metadata":{"finalizers":["example.com/b"]}}'
cat > next.yaml <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  finalizers: [example.com/c]
spec:
  replicas: 0
  strategy: {type: Recreate}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - {name: log, image: busybox}
      - name: app
        image: nginx
        env: [{name: B, value: "2"}]
      volumes: [{name: data, hostPath: {path: /data}}]
EOF
kubectl apply -f next.yaml --dry-run=client -o jsonpath='{.spec.strategy}'
kubectl apply -f next.yaml
kubectl get deployment web -o jsonpath='{.metadata.finalizers} {.metadata.labels} {.spec.strategy} {.spec.template.spec.containers[*].name} {.spec.template.spec.containers[1].env[*].name} {.spec.template.spec.containers[1].ports} {.spec.template.spec.volumes}'
kubectl apply -f next.yaml
kubectl patch deployment web -p '{"metadata":{"$deleteFromPrimitiveList/finalizers":["example.com/b"]}}' -o jsonpath='{.metadata.finalizers}'
kubectl patch deployment web -p '{"metadata":{"finalizers":null}}'
kubectl patch deployment web -p '{"spec":{"template":{"spec":{"containers":[{"name":"log","$patch":"delete"}]}}}}' -o jsonpath='{.spec.template.spec.containers[*].name}'
kubectl patch deployment web -p '{"spec":{"template":{"spec":{"containers":[{"name":"x","image":"x"},{"$patch":"replace"}]}}}}' -o jsonpath='{.spec.template.spec.containers[*].name}'
kubectl patch deployment web -p '{"spec":{"template":{"spec":{"containers":[{"image":"y"}]}}}}'
kubectl patch deployment web -p '{"spec":{"strategy":{"type":"RollingUpdate"}}}'
kubectl patch deployment web -p '{"spec":{"strategy":{"type":"Recreate"}}}'
kubectl patch deployment web -p '{"spec":{"strategy":{"$retainKeys":["type"],"type":"Recreate"}}}'
kubectl patch deployment web -p 'spec: {minReadySeconds: 3}' --dry-run=client
kubectl patch deployment web -p 'spec: {minReadySeconds: 3}' --dry-run=server
kubectl patch deployment web -p 'spec: {minReadySeconds: 0}' --dry-run=server
kubectl patch deployment web -p '{spec: {minReadySeconds: 3}}'
kubectl patch deployment web -p '{"spec":{"replica":3}}'
kubectl patch deployment web -p '{"spec":{"replicas":"3"}}'
kubectl patch deployment web -p '{"spec":{"selector":{"matchLabels":{"app":"x"}}}}'
kubectl patch deployment web -p '{"status":{"replicas":9}}'
kubectl patch deployment web -p '{"metadata":{"name":"other"}}'
kubectl patch deployment web -p '[{"op":"add","path":"/spec/paused","value":true}]'
kubectl patch deployment web --type=merge -p '[]'
kubectl patch deployment web --type=json -p '{"spec":{}}'
kubectl patch deployment web --type=other -p '{}'
kubectl patch deployment web
kubectl patch deployment web --type=json -p '[{"op":"replace","path":"/spec/minReadySeconds","value":4}]'
kubectl patch deployment web --type=json -p '[{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"operator":"Exists"}}]'
kubectl patch deployment web --type=json -p '[{"op":"test","path":"/spec/replicas","value":7},{"op":"remove","path":"/spec/strategy"}]'
kubectl patch deployment web --type=json -p '[{"op":"copy","from":"/spec/selector/matchLabels","path":"/metadata/labels"},{"op":"move","from":"/metadata/labels/app","path":"/metadata/labels/moved"}]' -o jsonpath='{.metadata.labels}'
kubectl patch deployment web --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/5","value":{}}]'
kubectl patch deployment web --type=json -p '[{"op":"remove","path":"/spec/template/spec/volumes/-1"}]'
kubectl patch deployment web --type=json -p '- {op: add, path: /spec/paused, value: true}'
kubectl patch pod tolerant fraction -p '{"metadata":{"labels":{"a":"b"}}}'
kubectl patch -f next.yaml --local -p '{"spec":{"replicas":4}}' -o jsonpath='{.spec.replicas}'
kubectl patch pdb web -p '{"spec":{"selector":{"matchLabels":{"tier":"a"}}}}' -o jsonpath='{.spec.selector}'
cat > bad.yaml <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tolerant}
spec:
  containers: [{name: app, image: nginx}]
  nodeSelector: {kubernetes.io/os: linux}
---
apiVersion: v1
kind: Pod
metadata: {name: empty}
spec: {}
EOF
kubectl apply -f bad.yaml
kubectl create -f bad.yaml
kubectl replace -f bad.yaml
kubectl apply --force -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tolerant}
spec:
  containers: [{name: app, image: nginx}]
  nodeSelector: {kubernetes.io/os: linux}
EOF
sleep 3
kubectl get pod tolerant
kubectl apply --force --timeout=10s -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: nulled}
spec:
  containers: [{name: app, image: nginx}]
  nodeSelector: {kubernetes.io/os: linux}
EOF
kubectl get pod nulled -o jsonpath='{.spec.nodeSelector}'
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: fraction}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 0.5}}}]
  toleration: []
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: before-the-damage}
---
apiVersion: v1
kind: ConfigMap
 metadata: {name: damaged}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: after-the-damage}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: before-the-header}
---
kind: ConfigMap
metadata: {name: headless}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: after-the-header}
EOF
kubectl get configmaps -o name
kubectl apply -f web.yaml -f absent.yaml
kubectl apply web.yaml
kubectl get deployment web -o yaml > stale.yaml
kubectl scale deployment web --replicas=1
kubectl replace -f stale.yaml
kubectl apply -f stale.yaml
kubectl replace --force -f stale.yaml
kubectl replace -f next.yaml --dry-run=server
kubectl replace -f next.yaml --grace-period=0
kubectl get pod nulled -o yaml > nulled.yaml
kubectl replace --force --grace-period=0 -f nulled.yaml
kubectl replace --force -f nulled.yaml -o name
