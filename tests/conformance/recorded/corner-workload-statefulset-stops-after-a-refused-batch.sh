lab add node n1
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: batch-3}
spec: {containers: [{name: c, image: app}]}
---
apiVersion: v1
kind: Pod
metadata: {name: done-0, labels: {app: done}}
spec: {restartPolicy: Never, containers: [{name: c, image: old, command: [sleep, "1"]}]}
---
apiVersion: v1
kind: Pod
metadata: {name: finished, labels: {app: agent}}
spec: {restartPolicy: Never, containers: [{name: c, image: old, command: [sleep, "1"]}]}
EOF
sleep 7
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: batch}
spec:
  replicas: 9
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: batch}}
  template:
    metadata: {labels: {app: batch}}
    spec: {containers: [{name: c, image: app}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: done}
spec:
  selector: {matchLabels: {app: done}}
  template:
    metadata: {labels: {app: done}}
    spec: {containers: [{name: c, image: app}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec: {containers: [{name: c, image: app}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: keyed}
spec:
  replicas: 2
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: keyed}}
  template:
    metadata: {labels: {app: keyed}}
    spec:
      containers: [{name: c, image: app}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: keyed}}, matchLabelKeys: [apps.kubernetes.io/pod-index]}
EOF
sleep 6
# The batches are 0, 1 to 2, and 3 to 6.
kubectl get pods -l app=batch -o name
# Finished orphans are adopted, and replaced.
kubectl get pods -l 'app in (done,agent)' -o custom-columns='APP:.metadata.labels.app,IMAGE:.spec.containers[0].image,PHASE:.status.phase' --no-headers | sort
kubectl get events --field-selector reason=SucceededDaemonPod -o custom-columns=TYPE:.type,MESSAGE:.message --no-headers
# Each pod's selector has the pod's own index.
kubectl get pods -l app=keyed -o jsonpath='{..matchExpressions[0].values[0]}'
