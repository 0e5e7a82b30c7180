# drain against two budgets, a Pending pod, an orphaned DaemonSet pod and several nodes; and what get, describe and
# events show of pods that are stuck, terminating or evicted.
lab add node node01 node02 node03
kubectl cordon node02 node03
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec: {containers: [{name: agent, image: fluentd}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata:
      labels: {app: db}
      annotations: {schedlab/shutdown-seconds: "8"}
    spec: {containers: [{name: db, image: postgres}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: starting
  labels: {app: starting}
  annotations: {schedlab/startup-seconds: "900"}
spec:
  initContainers: [{name: init, image: busybox}]
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: huge}
spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 64}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: held, finalizers: [example.com/hold]}
spec: {nodeName: node03, containers: [{name: app, image: nginx}]}
EOF
kubectl create pdb one --selector=app=db --max-unavailable=1
kubectl create pdb starting --selector=app=starting --min-available=1
sleep 6
# The controller updates only one of a pod's budgets, so the second is made once the pod is ready.
kubectl create pdb two --selector=app=db --min-available=0
kubectl get pods -o wide
kubectl get pdb starting
kubectl describe pod starting | grep -v '+0000'
kubectl describe pod huge | grep -v FailedScheduling
kubectl get pod huge -o yaml | grep -A12 '^status:'
kubectl get events --field-selector reason=FailedScheduling -o jsonpath='{.items[0].involvedObject.name} {.items[0].type}'
kubectl drain node01 --ignore-daemonsets --force --timeout=20s
kubectl get pods -o wide
kubectl delete pdb two
sleep 2
kubectl drain node01 --ignore-daemonsets --timeout=3s
kubectl get pod db-0
kubectl describe pod db-0 | grep -A6 '^Conditions:'
kubectl drain node01 --ignore-daemonsets --timeout=30s
kubectl drain node01 node02 --ignore-daemonsets --timeout=30s
kubectl delete daemonset agent --cascade=orphan
sleep 3
kubectl drain node02
kubectl drain node02 --force
kubectl delete pod held --wait=false
sleep 4
kubectl get pod held
kubectl delete pod held --force --timeout=2s
kubectl get pod held
kubectl drain node03 --force --skip-wait-for-delete-timeout=1
kubectl patch pod held -p '{"metadata":{"finalizers":null}}'
sleep 1
kubectl get pod held
kubectl describe node node03 | grep -A1 -E '^(Taints|Unschedulable):' | grep -v Lease
kubectl get events --field-selector involvedObject.kind=Node,involvedObject.name=node03
kubectl create job paused --image=busybox --dry-run=client -o yaml -- sleep 600 > job.yaml
kubectl create -f job.yaml
kubectl patch job paused -p '{"spec":{"suspend":true}}'
sleep 3
kubectl get jobs
kubectl wait --for=condition=Suspended job/paused
kubectl delete job paused
