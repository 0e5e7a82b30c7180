# addedAffinity, extended resources in scores, three balanced resources, and default constraints that forbid.
lab add node n1 --labels=pool=a,topology.kubernetes.io/zone=x --capacity=example.com/gpu=4
lab add node n2 --labels=pool=a,disk=ssd,topology.kubernetes.io/zone=x --capacity=cpu=8,example.com/gpu=2
lab add node n3 --labels=pool=b,topology.kubernetes.io/zone=y --capacity=cpu=6
cat > web.yaml <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
  - name: app
    image: nginx
    resources: {requests: {cpu: 1, memory: 1Gi}}
EOF
cat > gpu.yaml <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: gpu
spec:
  containers:
  - name: app
    image: nginx
    resources: {requests: {cpu: 1, memory: 1Gi}, limits: {example.com/gpu: 1}}
EOF
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - name: NodeAffinity
    args:
      addedAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - {key: pool, operator: In, values: [a]}
        preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 30
          preference:
            matchExpressions:
            - {key: disk, operator: Exists}
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
lab why web -o json
kubectl delete pod web --grace-period=0 --force --wait=false
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: elsewhere
spec:
  nodeSelector: {pool: b}
  containers:
  - name: app
    image: nginx
---
apiVersion: v1
kind: Pod
metadata:
  name: wishful
spec:
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 70
        preference:
          matchExpressions:
          - {key: disk, operator: DoesNotExist}
  containers:
  - name: app
    image: nginx
EOF
sleep 1
kubectl get pod elsewhere -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
lab why wishful -o json
kubectl delete pod elsewhere wishful --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: LeastAllocated
        resources:
        - {name: cpu}
        - {name: example.com/gpu, weight: 5}
        - {name: ephemeral-storage, weight: 2}
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
lab why web -o json
kubectl delete pod web --grace-period=0 --force --wait=false
kubectl apply -f gpu.yaml
lab why gpu -o json
kubectl delete pod gpu --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: MostAllocated
        resources:
        - {name: cpu}
        - {name: example.com/gpu, weight: 5}
        - {name: ephemeral-storage, weight: 2}
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
lab why web -o json
kubectl delete pod web --grace-period=0 --force --wait=false
kubectl apply -f gpu.yaml
lab why gpu -o json
kubectl delete pod gpu --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: RequestedToCapacityRatio
        resources:
        - {name: cpu}
        - {name: example.com/gpu, weight: 5}
        - {name: ephemeral-storage, weight: 2}
        requestedToCapacityRatio:
          shape:
          - {utilization: 10, score: 0}
          - {utilization: 40, score: 9}
          - {utilization: 100, score: 2}
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
lab why web -o json
kubectl delete pod web --grace-period=0 --force --wait=false
kubectl apply -f gpu.yaml
lab why gpu -o json
kubectl delete pod gpu --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - name: NodeResourcesBalancedAllocation
    args:
      resources:
      - name: cpu
      - name: memory
      - name: example.com/gpu
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
lab why web -o json
kubectl delete pod web --grace-period=0 --force --wait=false
kubectl apply -f gpu.yaml
lab why gpu -o json
kubectl delete pod gpu --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    multiPoint:
      enabled:
      - name: TaintToleration
      - {name: NodeResourcesFit, weight: 4}
      - {name: NodeResourcesBalancedAllocation, weight: 7}
    score:
      enabled:
      - name: NodeResourcesBalancedAllocation
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
lab why web -o json
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    score:
      enabled:
      - {name: NodeResourcesFit, weight: -2}
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
lab why web -o json
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - name: PodTopologySpread
    args:
      defaultingType: List
      defaultConstraints:
      - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule}
EOF
lab set scheduler -f scheduler.yaml
kubectl cordon n3
kubectl create deployment api --image=nginx --replicas=3
sleep 4
kubectl get pods -l app=api -o custom-columns='PHASE:.status.phase,WHY:.status.conditions[?(@.type=="PodScheduled")].message'
