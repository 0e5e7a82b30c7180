lab add node n1
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: held}
spec:
  revisionHistoryLimit: 1
  updateStrategy: {type: OnDelete}
  selector: {matchLabels: {app: held}}
  template:
    metadata: {labels: {app: held}}
    spec: {containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec: {containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec: {containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: keeps}
spec:
  revisionHistoryLimit: -1
  replicas: 0
  selector: {matchLabels: {app: keeps}}
  template:
    metadata: {labels: {app: keeps}}
    spec: {containers: [{name: c, image: "app:1"}]}
EOF
sleep 4
kubectl set image ds/held c=app:2
kubectl set image ds/agent c=app:2
kubectl set image sts/db c=app:2
kubectl set image sts/keeps c=app:2
sleep 7
kubectl set image ds/held c=app:3
kubectl set image sts/keeps c=app:3
sleep 3
# The revision of the pod that stays counts against a DaemonSet's limit.
kubectl get controllerrevisions -l app=held -o custom-columns='NUMBER:.revision,OWNER:.metadata.ownerReferences[0].name' --no-headers | sort
kubectl get controllerrevisions -l app=keeps -o custom-columns='NUMBER:.revision,OWNER:.metadata.ownerReferences[0].name' --no-headers | sort
kubectl delete ds/agent sts/db --cascade=orphan
sleep 2
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec: {containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec: {containers: [{name: c, image: "app:1"}]}
EOF
sleep 8
kubectl get controllerrevisions -l app=agent -o custom-columns='NUMBER:.revision,OWNER:.metadata.ownerReferences[0].name' --no-headers | sort
kubectl get controllerrevisions -l app=db -o custom-columns='NUMBER:.revision,OWNER:.metadata.ownerReferences[0].name' --no-headers | sort
kubectl get pods -l app=agent -o custom-columns='NODE:.spec.nodeName,IMAGE:.spec.containers[0].image,GRACE:.metadata.deletionGracePeriodSeconds' --no-headers | sort
kubectl get pods -l app=db -o custom-columns='NODE:.spec.nodeName,IMAGE:.spec.containers[0].image,GRACE:.metadata.deletionGracePeriodSeconds' --no-headers | sort
# A pod of the present template generation is up to date, whatever its hash.
kubectl label pod -l app=agent controller-revision-hash=other marked=yes --overwrite | wc -l
# A StatefulSet restores the labels that name its pod.
kubectl label pod db-0 statefulset.kubernetes.io/pod-name- apps.kubernetes.io/pod-index-
sleep 5
kubectl get pods -l marked=yes --no-headers | wc -l
kubectl get ds agent -o jsonpath='desired={.status.desiredNumberScheduled} current={.status.currentNumberScheduled} updated={.status.updatedNumberScheduled} ready={.status.numberReady} misscheduled={.status.numberMisscheduled}'
kubectl get pod db-0 -o jsonpath='{.metadata.generateName} {.metadata.labels.statefulset\.kubernetes\.io/pod-name} {.metadata.labels.apps\.kubernetes\.io/pod-index}'
kubectl get events --field-selector reason=SuccessfulUpdate -o custom-columns=MESSAGE:.message --no-headers
