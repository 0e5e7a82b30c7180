# kubectl's own wording for wrong flags, wrong arguments and objects of the wrong kind.
lab add node node01 node02
kubectl create deployment web --image=nginx
kubectl run solo --image=nginx
kubectl create configmap settings
kubectl create job once --image=busybox -- sleep 600
sleep 5

# Flags
kubectl get pods -l
kubectl get pods --selector
kubectl get pods -Ao
kubectl get pods -Z
kubectl get pods -AZq
kubectl get pods --watch=maybe
kubectl get pods --show-labels=maybe
kubectl get pods --chunk-size=big
kubectl delete pod solo --timeout=5
kubectl delete pod solo --grace-period=soon
kubectl delete pod solo --dry-run=maybe
kubectl delete pod solo -o json
kubectl replace --force -f nothing.yaml --cascade=up
kubectl create deployment a --image=nginx --validate=maybe
kubectl create deployment a --image=nginx -r many
kubectl run a --image=nginx --dry-run=maybe
kubectl run a --image=nginx --restart=Sometimes
kubectl run a --image=nginx --image-pull-policy=Sometimes
kubectl run a --image=nginx --overrides='{}' --override-type=other
kubectl run a --image=nginx --overrides='{"spec":{"priority":"high"}}'
kubectl run a --image=nginx --overrides='{"spec"'
kubectl run a --image=nginx --labels==b
kubectl run a --image=nginx --annotations=broken
kubectl run a --image=nginx --env=broken
kubectl run a
kubectl run --image=nginx
kubectl api-resources -o table
kubectl api-resources --sort-by=age
kubectl version -o wide
kubectl events --types=Odd
kubectl expose deployment web --port=80 --labels=broken
kubectl expose deployment web --port=80 --selector=broken
kubectl expose deployment web
kubectl expose node node01 --port=80
kubectl create pdb a --selector='a>1' --min-available=1
kubectl create pdb a --min-available=1
kubectl create pdb a --selector=a=b
kubectl create job a --from=pod/solo
kubectl create job a --from=job/once
kubectl create job a
kubectl create deployment a
kubectl create cronjob a --image=busybox
kubectl create priorityclass a --preemption-policy=Odd
kubectl create configmap a --from-literal=broken

# No objects, or words that name none
kubectl delete
kubectl label
kubectl label a=b
kubectl label node node01
kubectl annotate
kubectl annotate node node01
kubectl patch -p '{}'
kubectl scale --replicas=1
kubectl wait --for=delete
kubectl wait pod/solo
kubectl wait pod/solo --for=odd
kubectl expose --port=80
kubectl set image a=b
kubectl set env A=b
kubectl set resources --limits=cpu=1
kubectl set serviceaccount robot
kubectl rollout history
kubectl rollout undo
kubectl rollout restart
kubectl rollout pause
kubectl rollout resume
kubectl cordon
kubectl drain
kubectl taint
kubectl taint node
kubectl taint node node01
kubectl taint a:NoSchedule
kubectl apply
kubectl create
kubectl replace
kubectl explain
kubectl create replicaset a
kubectl get /solo
kubectl get pod/solo node/
kubectl get pod ''
kubectl get pod,node/a
kubectl delete pods
kubectl delete pod solo --all
kubectl delete pod solo -l a=b
kubectl delete pods --all --field-selector=metadata.name=a
kubectl label pods --all -l a=b c=d
kubectl label pods --all --field-selector=metadata.name=a c=d
kubectl annotate pods --all -l a=b c=d
kubectl scale deployments --all -l a=b --replicas=1
kubectl set image deployments --all -l a=b a=b
kubectl set env deployments --all -l a=b A=b
kubectl set resources deployments --all -l a=b --limits=cpu=1
kubectl wait pods --all -l a=b --for=delete
kubectl taint nodes --all -l a=b a:NoSchedule
kubectl scale deployment ghost phantom --replicas=1
kubectl scale deployment web ghost --replicas=1
kubectl scale deployments -l a=b --replicas=1

# Objects of the wrong kind
kubectl rollout status job/once
kubectl rollout status configmap/settings
kubectl rollout history pod/solo
kubectl rollout history job/once
kubectl rollout undo pod/solo
kubectl rollout undo job/once
kubectl rollout pause pod/solo
kubectl rollout resume job/once
kubectl rollout restart job/once
kubectl set env configmap/settings A=b
kubectl set env configmap/settings --list
kubectl set resources configmap/settings --limits=cpu=1
kubectl set serviceaccount configmap/settings robot
kubectl set image deployment/web ghost=b
kubectl set resources deployment/web --limits=broken
kubectl set env pod/solo A=b -c ghost
kubectl taint pod solo a:NoSchedule
kubectl taint mice a a:NoSchedule
kubectl taint nodes --all x-
kubectl taint node node01 x:NoSchedule-

# Changes that cannot be read
kubectl label node node01 a=b =c
kubectl label node node01 =c a=b
kubectl label node node01 a==
kubectl label node node01 a=b a-
kubectl annotate node node01 =b
kubectl annotate node node01 a=b =c
kubectl patch deployment web -p '{"spec":{"paused":"yes"}}'
kubectl patch deployment web -p '{"metadata":{"labels":{"a":1}}}'
kubectl patch deployment web -p '{"spec":{"template":{"spec":{"tolerations":{"key":"a"}}}}}'
kubectl patch deployment web --type=merge -p '{"spec":{"replicas":"3"}}' 2>&1 | grep -o '^The request is invalid: patch'
kubectl patch deployment web --type=json -p '[{"op":"replace","path":"/spec/replicas","value":"3"}]' 2>&1 | grep -o '^The request is invalid: patch'
kubectl patch deployment web --type=json -p '[{"op":"remove","path":"/spec/nothing"}]'
kubectl patch deployment web --type=json -p '{}'
kubectl patch deployment web --type=merge -p '[]'
kubectl patch deployment web -p '[]'
kubectl patch deployment web -p '{"spec":{"$patch":"odd"}}'
kubectl patch deployment web -p '{"spec":{"template":{"spec":{"containers":["a"]}}}}'
kubectl wait pod/solo --for=condition=Odd --timeout=0
kubectl wait pod/solo --for=jsonpath='{.status.phase}'=Odd --timeout=0
kubectl wait pod/solo --for=delete --timeout=0
kubectl wait pod/ghost --for=create --timeout=0

# Templates
kubectl get pod solo -o jsonpath='{.spec'
kubectl get pod solo -o jsonpath='{.spec.containers[a]}'
kubectl get pod solo -o jsonpath-as-json='{.spec.containers[3]}'
kubectl get pod solo -o go-template='{{index .spec.containers 3}}'
kubectl get pod solo -o go-template='{{.spec.odd}}' --allow-missing-template-keys=false
kubectl get pod solo -o go-template='{{end}}'
kubectl get pod solo -o custom-columns=A
kubectl get pod solo -o custom-columns=
kubectl get pod solo -o jsonpath-file=nothing
kubectl get pod solo -o jsonpath

# Several faults at once, and flags that a verb does not have
kubectl label node node01 a=1 b=1
kubectl label node node01 a=2 b=2
kubectl create pod a --image=nginx
kubectl apply web
kubectl get pod solo -o go-template-file=nothing
kubectl get pod solo -o custom-columns-file=nothing
kubectl get pods -o jsonpath='{.items[?(@.kind==Pod)].kind}'

# Files
kubectl apply -f - <<'EOF'
{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web"}, "spec": {"replicas": "3"}}
EOF
kubectl apply -f - <<'EOF'
{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web"}, "spec": {"replica": 3}}
EOF
kubectl apply -f - <<'EOF'
{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web"}, "spec": {"template": {"spec": {"containers": [{"image": "a"}]}}}}
EOF
cat > nameless.json <<'EOF'
{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {}}
EOF
kubectl delete -f nameless.json
kubectl replace -f nameless.json
cat > generated.json <<'EOF'
{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"generateName": "a-"}}
EOF
kubectl apply -f generated.json
