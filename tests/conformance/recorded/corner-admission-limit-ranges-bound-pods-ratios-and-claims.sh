# A ReplicaSet's condition shows the whole message with which its pod was refused.
kubectl create namespace whole
kubectl create namespace ratio
kubectl create namespace claims
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: r, namespace: whole}
spec:
  limits:
  - {type: Pod, min: {cpu: 200m}, max: {cpu: 1}}
---
apiVersion: v1
kind: LimitRange
metadata: {name: r, namespace: ratio}
spec:
  limits:
  - {type: Container, maxLimitRequestRatio: {cpu: 2500m}}
---
apiVersion: v1
kind: LimitRange
metadata: {name: r, namespace: claims}
spec:
  limits:
  - {type: PersistentVolumeClaim, min: {storage: 1Gi}, max: {storage: 5Gi}}
EOF
sleep 3
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: no-request, namespace: whole}
spec:
  selector: {matchLabels: {app: no-request}}
  template:
    metadata: {labels: {app: no-request}}
    spec: {containers: [{name: c, image: "app:1"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: no-limit, namespace: whole}
spec:
  selector: {matchLabels: {app: no-limit}}
  template:
    metadata: {labels: {app: no-limit}}
    spec: {containers: [{name: c, image: "app:1", resources: {requests: {cpu: 300m}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: too-large, namespace: whole}
spec:
  selector: {matchLabels: {app: too-large}}
  template:
    metadata: {labels: {app: too-large}}
    spec: {initContainers: [{name: i, image: app, restartPolicy: Always, resources: {limits: {cpu: 600m}}}], containers: [{name: c, image: "app:1", resources: {limits: {cpu: 600m}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: steep, namespace: ratio}
spec:
  selector: {matchLabels: {app: steep}}
  template:
    metadata: {labels: {app: steep}}
    spec: {containers: [{name: c, image: "app:1", resources: {requests: {cpu: 300m}, limits: {cpu: 1}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: unlimited, namespace: ratio}
spec:
  selector: {matchLabels: {app: unlimited}}
  template:
    metadata: {labels: {app: unlimited}}
    spec: {containers: [{name: c, image: "app:1", resources: {requests: {cpu: 300m}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: zero, namespace: ratio}
spec:
  selector: {matchLabels: {app: zero}}
  template:
    metadata: {labels: {app: zero}}
    spec: {containers: [{name: c, image: "app:1", resources: {requests: {cpu: 0}, limits: {cpu: 1}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: twice, namespace: ratio}
spec:
  selector: {matchLabels: {app: twice}}
  template:
    metadata: {labels: {app: twice}}
    spec: {initContainers: [{name: i, image: app}], containers: [{name: c, image: "app:1"}]}
EOF
sleep 5
kubectl get rs no-request -n whole -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}' | grep -o 'forbidden.*'
kubectl get rs no-limit -n whole -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}' | grep -o 'forbidden.*'
kubectl get rs too-large -n whole -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}' | grep -o 'forbidden.*'
kubectl get rs steep -n ratio -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}' | grep -o 'forbidden.*'
kubectl get rs unlimited -n ratio -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}' | grep -o 'forbidden.*'
kubectl get rs zero -n ratio -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}' | grep -o 'forbidden.*'
kubectl get rs twice -n ratio -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}' | grep -o 'forbidden.*'
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: fits, namespace: whole}
spec: {initContainers: [{name: i, image: app, resources: {limits: {cpu: 900m}}}], containers: [{name: c, image: app, resources: {limits: {cpu: 500m}}}, {name: d, image: app}]}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: pod-level, namespace: whole}
spec: {resources: {limits: {cpu: 2}}, containers: [{name: c, image: app, resources: {limits: {cpu: 500m}}}]}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: at-the-ratio, namespace: ratio}
spec: {containers: [{name: c, image: app, resources: {requests: {cpu: 200m}, limits: {cpu: 500m}}}]}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: small, namespace: claims}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 500Mi}}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: large, namespace: claims}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 6Gi}}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: right, namespace: claims}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
EOF
