# set, rollout history, undo, pause and restart, on a Deployment, a DaemonSet and a StatefulSet.
lab add node node01
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, labels: {team: shop}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      initContainers: [{name: setup, image: busybox}]
      containers: [{name: app, image: "nginx:1"}, {name: app-log, image: busybox}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec: {containers: [{name: agent, image: "fluentd:1"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  selector: {matchLabels: {app: db}}
  updateStrategy: {type: RollingUpdate}
  template:
    metadata: {labels: {app: db}}
    spec: {containers: [{name: db, image: "postgres:1"}]}
EOF
sleep 5
kubectl rollout status deployment
kubectl rollout status daemonset/agent statefulset/db
kubectl rollout undo deployment/web
kubectl rollout undo daemonset/agent
kubectl set image deployment/web app=nginx:2 setup=alpine --record
kubectl set image daemonset agent '*=fluentd:2' --record=true
kubectl set image statefulset/db db=postgres:2 -o name
sleep 7
kubectl annotate deployment web kubernetes.io/change-cause='the second'
sleep 1
kubectl rollout history deployment web
kubectl rollout history daemonset/agent statefulset/db
kubectl rollout history deployment/web --revision=2 | grep -v hash
kubectl rollout history daemonset/agent --revision=1
kubectl rollout history statefulset/db --revision=9
kubectl rollout history deployment/web --revision=1 -o jsonpath='{.kind} {.spec.template.spec.containers[0].image}'
kubectl rollout history daemonset/agent --revision=1 -o jsonpath='{.kind} {.spec.template.spec.containers[0].image}'
kubectl rollout status deployment/web --revision=1
kubectl rollout status deployment/web --revision=2 --watch=false
kubectl rollout undo deployment/web --to-revision=2
kubectl rollout undo deployment/web --to-revision=7
kubectl rollout undo deployment/web --dry-run=server
kubectl rollout undo statefulset/db --dry-run=client
kubectl rollout undo daemonset/agent --to-revision=2
kubectl rollout undo deployment/web daemonset/agent statefulset/db
sleep 7
kubectl get deployment,daemonset,statefulset -o custom-columns='NAME:.metadata.name,IMAGE:.spec.template.spec.containers[0].image,CAUSE:.metadata.annotations.kubernetes\.io/change-cause'
kubectl rollout history deployment/web daemonset/agent statefulset/db
kubectl rollout pause deployment/web
kubectl rollout pause deployment/web
kubectl rollout pause daemonset/agent
kubectl rollout restart deployment/web
kubectl rollout undo deployment/web
kubectl set resources deployment web --requests=cpu=0.1 --limits=memory=1024Mi
kubectl set resources deployment web --requests=cpu=100m
kubectl set resources deployment web -c 'app*' --requests=memory=1Gi
kubectl set resources deployment web -c setup --requests=cpu=0
kubectl set resources deployment web -c ghost --requests=cpu=1
kubectl set resources deployment web --requests=cpu=lots
kubectl set resources deployment web
kubectl get deployment web -o jsonpath='{.spec.template.spec.containers[*].resources} {.spec.template.spec.initContainers[*].resources}'
kubectl set env deployment/web A=1 B=2 -e C=3
kubectl set env deployment/web A=1
kubectl set env deployment/web A=4 B- -c app
kubectl set env deployment/web A=5 --overwrite=false
kubectl set env deployment/web A=5 -c ghost
kubectl set env deployment/web
kubectl set env deployment/web --list
kubectl set serviceaccount deployment web robot
kubectl set image deployment --all 'app=nginx:3' --dry-run=client
kubectl set image deployment -l team=shop 'app*=nginx:3'
kubectl set image deployment web app=nginx:4 ghost=x
kubectl set image deployment web
kubectl set image node/node01 a=b
kubectl get deployment web -o jsonpath='{.spec.template.spec.containers[*].image} {.spec.template.spec.serviceAccountName}'
sleep 1
kubectl rollout status deployment/web --watch=false
kubectl rollout status deployment/web --timeout=2s
kubectl rollout resume deployment -l team=shop
kubectl rollout resume deployment/web
kubectl rollout restart daemonset,statefulset
kubectl rollout status deployment/web | tail -1
kubectl rollout status daemonset/agent | tail -1
sleep 4
kubectl rollout status statefulset/db
kubectl patch daemonset agent -p '{"spec":{"updateStrategy":{"type":"OnDelete"}}}'
kubectl rollout status daemonset/agent
kubectl rollout status pod/db-0
kubectl rollout status deployment/ghost
kubectl rollout status deployment -n kube-public
kubectl rollout restart deployment -n kube-public
kubectl rollout history deployment -n kube-public
kubectl rollout restart pod/db-0
kubectl rollout status
kubectl rollout
kubectl scale deployment/web statefulset/db --replicas=2 --dry-run=client
kubectl scale deployment --all --replicas=2 -o name
kubectl scale statefulset db --replicas=2 --timeout=30s
kubectl scale deployment -l team=none --replicas=2
kubectl scale daemonset agent --replicas=2
kubectl scale deployment web ghost --replicas=3
kubectl scale deployment web --replicas=3000000000
