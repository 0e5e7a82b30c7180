# The order of filters decides which reason a node gives. Gates can be switched off. Events name the profile.
lab add node n1 --taints=team=a:NoSchedule --capacity=cpu=1
lab add node n2 --capacity=cpu=1
cat > big.yaml <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: big
spec:
  nodeSelector: {disk: ssd}
  containers:
  - name: app
    image: nginx
    resources: {requests: {cpu: 2}}
EOF
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    filter:
      enabled:
      - name: NodeResourcesFit
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f big.yaml
sleep 1
kubectl get pod big -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod big --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    filter:
      enabled:
      - name: NodeAffinity
      - name: NodeResourcesFit
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f big.yaml
sleep 1
kubectl get pod big -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod big --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    filter:
      disabled:
      - name: TaintToleration
      enabled:
      - name: TaintToleration
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f big.yaml
sleep 1
kubectl get pod big -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod big --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    filter:
      disabled:
      - name: '*'
      enabled:
      - name: NodeResourcesFit
      - name: TaintToleration
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f big.yaml
sleep 1
kubectl get pod big -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod big --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    multiPoint:
      enabled:
      - name: NodeResourcesFit
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f big.yaml
sleep 1
kubectl get pod big -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod big --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    multiPoint:
      disabled:
      - name: TaintToleration
      - name: NodeAffinity
      enabled:
      - name: NodeAffinity
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f big.yaml
sleep 1
kubectl get pod big -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status} {.status.conditions[?(@.type=="PodScheduled")].reason} {.status.conditions[?(@.type=="PodScheduled")].message}'
kubectl delete pod big --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
- schedulerName: ungated
  plugins:
    preEnqueue:
      disabled:
      - name: SchedulingGates
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: gated
spec:
  schedulingGates:
  - name: example.com/wait
  containers:
  - name: app
    image: nginx
---
apiVersion: v1
kind: Pod
metadata:
  name: let-in
spec:
  schedulerName: ungated
  schedulingGates:
  - name: example.com/wait
  containers:
  - name: app
    image: nginx
---
apiVersion: v1
kind: Pod
metadata:
  name: placed
spec:
  schedulerName: ungated
  containers:
  - name: app
    image: nginx
---
apiVersion: v1
kind: Pod
metadata:
  name: stuck
spec:
  schedulerName: ungated
  containers:
  - name: app
    image: nginx
    resources: {requests: {cpu: 2}}
EOF
sleep 3
kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName,REASON:.status.conditions[0].reason
kubectl get events --field-selector involvedObject.name=placed,reason=Scheduled -o custom-columns=REASON:.reason,BY:.reportingComponent --no-headers | sort | uniq
kubectl get events --field-selector involvedObject.name=stuck,reason=FailedScheduling -o custom-columns=REASON:.reason,BY:.reportingComponent --no-headers | sort | uniq
kubectl describe pod placed | grep 'Successfully assigned'
