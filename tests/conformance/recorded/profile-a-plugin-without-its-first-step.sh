# Some plugins need what their PreFilter or PreScore step works out, and fail without it. Others work it out again.
lab add node n1 --labels=disk=ssd
lab add node n2 --capacity=cpu=8
cat > web.yaml <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 5
        preference:
          matchExpressions:
          - {key: disk, operator: Exists}
  containers:
  - name: app
    image: nginx
    resources: {requests: {cpu: 1}}
EOF
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    preFilter:
      disabled:
      - name: NodeAffinity
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
sleep 1
kubectl get pod web -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    preFilter:
      disabled:
      - name: NodePorts
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
sleep 1
kubectl get pod web -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    preFilter:
      disabled:
      - name: NodeResourcesFit
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
sleep 1
kubectl get pod web -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    preFilter:
      disabled:
      - name: VolumeRestrictions
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
sleep 1
kubectl get pod web -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    preFilter:
      disabled:
      - name: NodeVolumeLimits
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
sleep 1
kubectl get pod web -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    preFilter:
      disabled:
      - name: VolumeBinding
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
sleep 1
kubectl get pod web -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    preFilter:
      disabled:
      - name: VolumeZone
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
sleep 1
kubectl get pod web -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    preFilter:
      disabled:
      - name: PodTopologySpread
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
sleep 1
kubectl get pod web -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    preFilter:
      disabled:
      - name: InterPodAffinity
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
sleep 1
kubectl get pod web -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    preFilter:
      disabled:
      - name: DynamicResources
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
sleep 1
kubectl get pod web -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    preScore:
      disabled:
      - name: TaintToleration
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
sleep 1
kubectl get pod web -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    preScore:
      disabled:
      - name: NodeAffinity
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
sleep 1
kubectl get pod web -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    preScore:
      disabled:
      - name: NodeResourcesFit
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
sleep 1
kubectl get pod web -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    preScore:
      disabled:
      - name: VolumeBinding
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
sleep 1
kubectl get pod web -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    preScore:
      disabled:
      - name: PodTopologySpread
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
sleep 1
kubectl get pod web -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    preScore:
      disabled:
      - name: InterPodAffinity
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
sleep 1
kubectl get pod web -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    preScore:
      disabled:
      - name: NodeResourcesBalancedAllocation
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
sleep 1
kubectl get pod web -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod web --grace-period=0 --force --wait=false
