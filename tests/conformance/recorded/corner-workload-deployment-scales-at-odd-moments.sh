lab add node n1
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: switched}
spec:
  replicas: 4
  selector: {matchLabels: {app: switched}}
  template:
    metadata: {labels: {app: switched}}
    spec: {containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: surged}
spec:
  replicas: 4
  selector: {matchLabels: {app: surged}}
  template:
    metadata: {labels: {app: surged}}
    spec: {containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: both}
spec:
  replicas: 2
  selector: {matchLabels: {app: both}}
  template:
    metadata: {labels: {app: both}}
    spec: {containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: brief}
spec:
  replicas: 1
  revisionHistoryLimit: 0
  strategy: {type: Recreate}
  selector: {matchLabels: {app: brief}}
  template:
    metadata: {labels: {app: brief}}
    spec: {containers: [{name: c, image: "app:1"}]}
EOF
sleep 6
kubectl patch deploy switched -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"none"},"containers":[{"name":"c","image":"app:2"}]}}}}'
kubectl patch deploy surged -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"none"},"containers":[{"name":"c","image":"app:2"}]}}}}'
kubectl set image deploy brief c=app:2
# The size and the template change at once.
kubectl patch deploy both -p '{"spec":{"replicas":4,"template":{"spec":{"nodeSelector":{"disk":"none"},"containers":[{"name":"c","image":"app:2"}]}}}}'
sleep 8
kubectl get rs -l app=switched -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,WANTED:.spec.replicas,FOR:.metadata.annotations.deployment\.kubernetes\.io/desired-replicas,MAX:.metadata.annotations.deployment\.kubernetes\.io/max-replicas' --no-headers | sort
kubectl get rs -l app=both -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,WANTED:.spec.replicas,FOR:.metadata.annotations.deployment\.kubernetes\.io/desired-replicas,MAX:.metadata.annotations.deployment\.kubernetes\.io/max-replicas' --no-headers | sort
kubectl get rs -l app=brief -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,WANTED:.spec.replicas,FOR:.metadata.annotations.deployment\.kubernetes\.io/desired-replicas,MAX:.metadata.annotations.deployment\.kubernetes\.io/max-replicas' --no-headers | sort
# With Recreate, a change of size does nothing while two sets are active.
kubectl patch deploy switched -p '{"spec":{"replicas":8,"strategy":{"type":"Recreate","rollingUpdate":null}}}'
# A paused Deployment fills a larger surge.
kubectl rollout pause deploy surged
kubectl patch deploy surged -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":6}}}}'
kubectl scale deploy both --replicas=0
sleep 6
kubectl get rs -l app=switched -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,WANTED:.spec.replicas,FOR:.metadata.annotations.deployment\.kubernetes\.io/desired-replicas,MAX:.metadata.annotations.deployment\.kubernetes\.io/max-replicas' --no-headers | sort
kubectl get rs -l app=surged -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,WANTED:.spec.replicas,FOR:.metadata.annotations.deployment\.kubernetes\.io/desired-replicas,MAX:.metadata.annotations.deployment\.kubernetes\.io/max-replicas' --no-headers | sort
kubectl get rs -l app=both -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,WANTED:.spec.replicas,FOR:.metadata.annotations.deployment\.kubernetes\.io/desired-replicas,MAX:.metadata.annotations.deployment\.kubernetes\.io/max-replicas' --no-headers | sort
