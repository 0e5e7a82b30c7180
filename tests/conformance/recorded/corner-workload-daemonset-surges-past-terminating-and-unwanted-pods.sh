lab add node n1 n2
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: surging}
spec:
  updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  selector: {matchLabels: {app: surging}}
  template:
    metadata: {labels: {app: surging}, annotations: {schedlab/shutdown-seconds: "25"}}
    spec: {containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: plain}
spec:
  selector: {matchLabels: {app: plain}}
  template:
    metadata: {labels: {app: plain}, annotations: {schedlab/shutdown-seconds: "25"}}
    spec: {containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: shrinking}
spec:
  updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  selector: {matchLabels: {app: shrinking}}
  template:
    metadata: {labels: {app: shrinking}}
    spec: {containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: rolling}
spec:
  selector: {matchLabels: {app: rolling}}
  template:
    metadata: {labels: {app: rolling}}
    spec: {containers: [{name: c, image: "app:1"}]}
EOF
sleep 6
# With a surge, a terminating pod does not hold its place.
kubectl delete pod -l 'app in (surging,plain)' --field-selector spec.nodeName=n1 --wait=false | wc -l
sleep 6
kubectl get pods -l app=surging -o custom-columns='NODE:.spec.nodeName,IMAGE:.spec.containers[0].image,GRACE:.metadata.deletionGracePeriodSeconds' --no-headers | sort
kubectl get pods -l app=plain -o custom-columns='NODE:.spec.nodeName,IMAGE:.spec.containers[0].image,GRACE:.metadata.deletionGracePeriodSeconds' --no-headers | sort
kubectl get ds surging -o jsonpath='desired={.status.desiredNumberScheduled} current={.status.currentNumberScheduled} updated={.status.updatedNumberScheduled} ready={.status.numberReady} misscheduled={.status.numberMisscheduled}'
kubectl get ds plain -o jsonpath='desired={.status.desiredNumberScheduled} current={.status.currentNumberScheduled} updated={.status.updatedNumberScheduled} ready={.status.numberReady} misscheduled={.status.numberMisscheduled}'
# Pods on n2 may stay, but get no successor.
kubectl taint node n2 closed=yes:NoSchedule
sleep 2
kubectl set image ds shrinking c=app:2
kubectl set image ds rolling c=app:2
sleep 12
kubectl get pods -l app=shrinking -o custom-columns='NODE:.spec.nodeName,IMAGE:.spec.containers[0].image,GRACE:.metadata.deletionGracePeriodSeconds' --no-headers | sort
kubectl get pods -l app=rolling -o custom-columns='NODE:.spec.nodeName,IMAGE:.spec.containers[0].image,GRACE:.metadata.deletionGracePeriodSeconds' --no-headers | sort
kubectl get ds shrinking -o jsonpath='desired={.status.desiredNumberScheduled} current={.status.currentNumberScheduled} updated={.status.updatedNumberScheduled} ready={.status.numberReady} misscheduled={.status.numberMisscheduled}'
kubectl get ds rolling -o jsonpath='desired={.status.desiredNumberScheduled} current={.status.currentNumberScheduled} updated={.status.updatedNumberScheduled} ready={.status.numberReady} misscheduled={.status.numberMisscheduled}'
