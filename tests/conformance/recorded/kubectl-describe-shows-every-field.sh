# describe for each simulated kind. Dates, uids and the ages of a node's pods differ from run to run, and are cut out.
lab add node node01 --labels=disk=ssd --capacity=nvidia.com/gpu=2,hugepages-2Mi=1Gi
lab add node node02 --taints=team=blue:NoSchedule,a=b:NoSchedule,spot:PreferNoSchedule
kubectl create namespace shop
kubectl apply -f - <<'EOF'
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: sandbox}
handler: runsc
overhead: {podFixed: {cpu: 250m, memory: 120Mi}}
EOF
sleep 1
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: full
  labels: {app: full}
  annotations:
    long: a very long annotation that goes on and on and on and on and on and on and on and on and on and on and on and on and on and on and on and on and on
    lines: "one\ntwo\n"
spec:
  serviceAccountName: robot
  runtimeClassName: sandbox
  readinessGates: [{conditionType: example.com/ok}]
  securityContext: {seccompProfile: {type: RuntimeDefault}}
  initContainers:
  - {name: proxy, image: envoy, restartPolicy: Always, resources: {requests: {cpu: 200m}}}
  - {name: init, image: busybox, command: [sh, -c, "a\nb"], resources: {limits: {cpu: 1, memory: 100M}}}
  containers:
  - name: app
    image: nginx
    args: [a, b]
    ports: [{containerPort: 80, hostPort: 8080, name: http}, {containerPort: 53, protocol: UDP}]
    env:
    - {name: A, value: b}
    - {name: EMPTY}
    - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
    - {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
    - {name: S, valueFrom: {secretKeyRef: {name: s, key: k}}}
    - {name: C, valueFrom: {configMapKeyRef: {name: s, key: k, optional: true}}}
    - {name: R, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
    - {name: M, valueFrom: {resourceFieldRef: {resource: requests.memory, divisor: 1Mi}}}
    envFrom: [{configMapRef: {name: cm}, prefix: P}, {secretRef: {name: s}}]
    resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {nvidia.com/gpu: 1, hugepages-2Mi: 100Mi}}
    livenessProbe: {httpGet: {path: /healthz, port: 80}}
    readinessProbe: {exec: {command: [cat, /tmp/x]}}
    startupProbe: {tcpSocket: {port: http}}
    volumeMounts: [{name: tmp, mountPath: /tmp}, {name: cm, mountPath: /etc/cm, readOnly: true, subPath: x}]
  - {name: two, image: redis, livenessProbe: {grpc: {port: 90}}}
  volumes:
  - {name: tmp, emptyDir: {}}
  - {name: cm, configMap: {name: cm}}
  - {name: s, secret: {secretName: s}}
  - {name: h, hostPath: {path: /var}}
  - name: p
    projected:
      sources: [{serviceAccountToken: {path: t}}, {configMap: {name: x}}, {downwardAPI: {}}, {secret: {name: z}}]
  - {name: d, downwardAPI: {items: [{path: l, fieldRef: {fieldPath: metadata.labels}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: gated}
spec:
  schedulingGates: [{name: a}]
  resources: {requests: {cpu: 1}, limits: {cpu: 2}}
  containers: [{name: app, image: nginx}]
  tolerations:
  - {operator: Exists}
  - {effect: NoSchedule, operator: Exists}
  - {key: bare}
  - {key: timed, value: x, effect: NoExecute, tolerationSeconds: 0}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchExpressions: [{key: app, operator: In, values: [agent, other]}]}
  template:
    metadata: {labels: {app: agent}, annotations: {a: b}}
    spec:
      priorityClassName: system-node-critical
      nodeSelector: {disk: ssd}
      containers: [{name: agent, image: fluentd}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  serviceName: db
  replicas: 2
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: db, image: postgres}]
---
apiVersion: v1
kind: ReplicationController
metadata: {name: old}
spec:
  template:
    metadata: {labels: {app: old}}
    spec:
      containers: [{name: db, image: postgres}]
---
apiVersion: v1
kind: LimitRange
metadata: {name: limits, namespace: shop}
spec: {limits: [{type: Container, default: {cpu: 1}, min: {cpu: 100m}}]}
EOF
kubectl create deployment web --image=nginx --port=80
kubectl create job once --image=busybox -- sleep 1
kubectl create cronjob tick --image=busybox --schedule='0 0 29 2 *' -- sleep 1
kubectl create pdb web --selector=app=web --min-available=1
kubectl create priorityclass gold --value=1 --description='paying customers'
kubectl create configmap settings --from-literal=a=b --from-literal=c=d
kubectl create secret generic login --from-literal=user=ana
kubectl create serviceaccount robot
kubectl expose deployment web
sleep 9
kubectl describe pod full | grep -v '+0000'
kubectl describe pod gated
kubectl describe pod web | grep -v '+0000'
kubectl describe pod once | grep -v -E '\+0000|uid'
kubectl describe node node02 | grep -v '+0000'
kubectl describe node node01 | grep -A8 'Allocated resources'
kubectl describe deployment web | grep -v '+0000'
kubectl describe replicasets
kubectl describe daemonset/agent
kubectl describe statefulset db | grep -v '+0000'
kubectl describe rc
kubectl describe job once | grep -v -E '\+0000|uid|Duration'
kubectl describe cronjob tick
kubectl describe pdb,pc -l '!none' --show-events=false
kubectl describe namespace default shop
kubectl describe limitrange -n shop
kubectl describe service/web configmap/settings secret/login serviceaccount/robot
kubectl describe runtimeclass sandbox | grep -v -E 'UID|Resource Version'
kubectl describe pods -n shop
kubectl describe
kubectl get service,configmap,secret,serviceaccount,runtimeclass,rc,cronjob -o wide
kubectl get controllerrevisions --sort-by=.metadata.name
kubectl get limitranges -A
kubectl get nodes -o wide
kubectl get pods -o wide
kubectl get all
kubectl get events --field-selector involvedObject.name=db-0
kubectl get events --field-selector involvedObject.kind=Deployment,type=Normal
kubectl get events --field-selector reason=Completed -o custom-columns=ABOUT:.involvedObject.name,MESSAGE:.message
kubectl events --for pod/db-1 -o jsonpath='{.items[*].reason}'
kubectl events --types=Warning -n shop
kubectl events --types=Odd
kubectl events --for db-0
