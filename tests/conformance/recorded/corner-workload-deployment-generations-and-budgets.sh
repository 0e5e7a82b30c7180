lab add node n1
kubectl create deployment web --image=app:1 --replicas=2
kubectl create pdb web --selector=app=web --max-unavailable=1
sleep 6
# Annotations count towards a Deployment's generation. Labels do not.
kubectl annotate deploy web note=one
kubectl label deploy web tier=front
sleep 2
kubectl get deploy web -o jsonpath='{.metadata.generation} {.status.observedGeneration}'
kubectl get rs -o jsonpath='{.items[*].metadata.generation} {.items[*].metadata.annotations.note}'
kubectl patch deploy web -p '{"spec":{"minReadySeconds":1}}'
sleep 2
kubectl patch deploy web -p '{"spec":{"minReadySeconds":0}}'
sleep 2
kubectl get rs -o jsonpath='{.items[*].metadata.generation} [{.items[*].spec.minReadySeconds}]'
# A pod that lacks one of the template's labels is a replica, but not a fully labelled one.
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: plain}
spec:
  replicas: 2
  selector: {matchLabels: {app: plain}}
  template:
    metadata: {labels: {app: plain, tier: back}}
    spec: {containers: [{name: c, image: "app:1"}]}
EOF
sleep 4
kubectl label pods -l app=plain tier-
sleep 2
kubectl get rs plain -o jsonpath='{.status.replicas} [{.status.fullyLabeledReplicas}]'
kubectl scale rs plain --replicas=3
sleep 4
kubectl get rs plain -o jsonpath='{.status.replicas} [{.status.fullyLabeledReplicas}]'
# A deletion that has to wait counts too, and a Deployment that is being deleted does not scale.
kubectl patch deploy web -p '{"metadata":{"finalizers":["example.com/hold"]}}'
kubectl delete deploy web --wait=false
sleep 2
kubectl get deploy web -o jsonpath='{.metadata.generation} {.status.observedGeneration} {.metadata.deletionGracePeriodSeconds}'
kubectl scale deploy web --replicas=4
sleep 3
kubectl get deploy web -o jsonpath='{.status.replicas} {.status.availableReplicas} {.status.conditions[?(@.type=="Available")].status}'
kubectl patch deploy web --type=merge -p '{"metadata":{"finalizers":null}}'
sleep 6
kubectl get deploy,rs -l app=web
kubectl get pdb web -o jsonpath='{.status.expectedPods} {.status.currentHealthy} {.status.disruptionsAllowed}'
