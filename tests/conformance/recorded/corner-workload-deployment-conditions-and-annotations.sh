lab add node n1
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: endless, annotations: {deployment.kubernetes.io/note: kept}}
spec:
  progressDeadlineSeconds: 2147483647
  selector: {matchLabels: {app: endless}}
  template:
    metadata: {labels: {app: endless}}
    spec: {containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: paused}
spec:
  paused: true
  selector: {matchLabels: {app: paused}}
  template:
    metadata: {labels: {app: paused}}
    spec: {containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: refused}
spec:
  selector: {matchLabels: {app: refused}}
  template:
    metadata: {labels: {app: refused}}
    spec: {priorityClassName: late, containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: heir}
spec:
  selector: {matchLabels: {app: heir}}
  template:
    metadata: {labels: {app: heir}}
    spec: {nodeSelector: {disk: none}, containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: empty}
spec:
  replicas: 0
  selector: {matchLabels: {app: empty}}
  template:
    metadata: {labels: {app: empty}}
    spec: {containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
spec:
  selector: {matchLabels: {app: long}}
  template:
    metadata: {labels: {app: long}}
    spec: {containers: [{name: c, image: "app:1"}]}
EOF
sleep 6
kubectl get deploy endless -o jsonpath='{range .status.conditions[*]}{.type}={.status}/{.reason}{"\n"}{end}' | sort
kubectl get deploy paused -o jsonpath='{range .status.conditions[*]}{.type}={.status}/{.reason}{"\n"}{end}' | sort
kubectl get deploy refused -o jsonpath='{range .status.conditions[*]}{.type}={.status}/{.reason}{"\n"}{end}' | sort
kubectl get deploy empty -o jsonpath='{range .status.conditions[*]}{.type}={.status}/{.reason}{"\n"}{end}' | sort
kubectl get rs -l app=endless -o jsonpath='{.items[0].metadata.annotations}'
kubectl get pods -l app=long --no-headers | wc -l
# A paused Deployment does not report that its pods can be made again.
kubectl rollout pause deploy refused
sleep 1
kubectl scale deploy refused --replicas=0
# A new Deployment finds the ReplicaSet that an earlier one left.
kubectl delete deploy heir --cascade=orphan
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: heir}
spec:
  selector: {matchLabels: {app: heir}}
  template:
    metadata: {labels: {app: heir}}
    spec: {nodeSelector: {disk: none}, containers: [{name: c, image: "app:1"}]}
EOF
kubectl rollout resume deploy paused
sleep 6
kubectl get deploy refused -o jsonpath='{range .status.conditions[*]}{.type}={.status}/{.reason}{"\n"}{end}' | sort
kubectl get deploy heir -o jsonpath='{range .status.conditions[*]}{.type}={.status}/{.reason}{"\n"}{end}' | sort
kubectl get deploy paused -o jsonpath='{range .status.conditions[*]}{.type}={.status}/{.reason}{"\n"}{end}' | sort
kubectl get rs -l app=heir --no-headers | wc -l
# The hash of the template is taken by a ReplicaSet that no longer matches.
kubectl label rs -l app=endless app=other --overwrite
sleep 6
kubectl get deploy endless -o jsonpath='collisions={.status.collisionCount} replicas={.status.replicas}'
kubectl rollout pause deploy heir
sleep 2
kubectl rollout resume deploy heir
sleep 3
kubectl get deploy heir -o jsonpath='{range .status.conditions[*]}{.type}={.status}/{.reason}{"\n"}{end}' | sort
