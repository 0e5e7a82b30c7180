# The API server accepts these objects, and warns. The lines are sorted, since their order plays no part.
kubectl create --dry-run=server -f - <<'EOF' 2>&1 | sort
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web.example
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata:
      labels: {app: web}
      annotations:
        scheduler.alpha.kubernetes.io/critical-pod: ""
        security.alpha.kubernetes.io/sysctls: a=1
        seccomp.security.alpha.kubernetes.io/pod: runtime/default
        container.seccomp.security.alpha.kubernetes.io/app: runtime/default
        container.apparmor.security.beta.kubernetes.io/app: runtime/default
    spec:
      terminationGracePeriodSeconds: -1
      overhead: {memory: 100m}
      hostAliases: [{ip: 10.0.0.1, hostnames: [a]}, {ip: 10.0.0.1, hostnames: [b]}]
      imagePullSecrets: [{name: a}, {name: a}, {}]
      volumes:
      - {name: a, gitRepo: {repository: a}}
      - {name: b, glusterfs: {endpoints: a, path: a}}
      - {name: c, cephfs: {monitors: [a]}}
      initContainers:
      - {name: setup, image: busybox, ports: [{containerPort: 80, name: http}]}
      containers:
      - name: app
        image: nginx
        env:
        - {name: A, value: a}
        - {name: A, value: b}
        - {name: A, value: "$(A):c"}
        - {name: A, value: "$(A)"}
        ports:
        - {containerPort: 80, name: http}
        - {containerPort: 80, hostPort: 80}
        - {containerPort: 80, protocol: UDP}
        - {containerPort: 81, hostIP: 10.0.0.1}
        - {containerPort: 82, hostPort: 82}
        - {containerPort: 82, hostPort: 82, hostIP: 10.0.0.1}
EOF
kubectl run a.b --image=nginx --dry-run=server 2>&1 | sort
kubectl run aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa --image=nginx -l a=b --dry-run=server --overrides='{"spec":{"containers":[{"name":"a","image":"a"}]}}' 2>&1 | sort
kubectl create job a.b --image=nginx --dry-run=server 2>&1 | sort
kubectl create cronjob a.b --image=nginx --schedule='* * * * *' --dry-run=server 2>&1 | sort
kubectl create --dry-run=server -f - <<'EOF' 2>&1 | sort
apiVersion: v1
kind: ReplicationController
metadata: {name: a.b}
spec:
  template:
    metadata: {labels: {app: a}}
    spec: {containers: [{name: a, image: a}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: a.b}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec: {containers: [{name: a, image: a}]}
EOF
kubectl create --dry-run=server -f - <<'EOF' 2>&1 | sort
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: a.b}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec: {containers: [{name: a, image: a}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: a.b}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec: {containers: [{name: a, image: a}]}
EOF
