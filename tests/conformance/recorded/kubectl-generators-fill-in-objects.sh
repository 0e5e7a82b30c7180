# run, expose and the subcommands of create, in YAML and in JSON, and what they refuse.
lab add node node01
kubectl run a --image=nginx --port=80 --env=A=b --env=EMPTY= --image-pull-policy=Never --privileged --annotations=x=y --dry-run=client -o json -- one two
kubectl run a --image=nginx --port=80 --expose --dry-run=client -o yaml
kubectl run a --image=nginx -n shop --dry-run=client -o yaml sleep 5
kubectl run a --image=nginx --dry-run -o name
kubectl run a --image=nginx --overrides='{"spec":{"containers":[{"name":"b","image":"redis"}],"nodeName":"node01"}}' --dry-run=client -o yaml
kubectl run a --image=nginx --override-type=strategic --overrides='{"spec":{"containers":[{"name":"a","resources":{"requests":{"cpu":"0.5"}}}]}}' --dry-run=client -o yaml
kubectl run a --image=nginx --override-type=json --overrides='[{"op":"add","path":"/spec/priorityClassName","value":"gold"}]' --dry-run=client -o jsonpath='{.spec.priorityClassName}'
kubectl run a --image=nginx --overrides='{"spec":{"nodeselector":{"a":"b"}}}'
kubectl run b --image=nginx --overrides='{spec: 1}'
kubectl run b --image=nginx --overrides='{"spec":{"tolerations":{"key":"a"}}}'
kubectl run b --image=Nginx
kubectl run b --image=nginx --labels=broken
kubectl run b --image=nginx --env=broken
kubectl run b --image=nginx --port=99999
kubectl run b --image=nginx --replicas=2
kubectl run b --image=nginx --expose
kubectl run --image=nginx
kubectl run b --image=nginx --port=80 --expose -l app=b
kubectl get service b --show-labels
kubectl run c --image=nginx --save-config
kubectl run d --image=nginx --dry-run=server -o jsonpath='{.spec.tolerations[*].key} {.status.phase} {.spec.priority}'
kubectl create deployment web --image=nginx --image=example.com:5000/my_app.v2@sha256:abc -r 2 --port=80 --dry-run=client -o json
kubectl create deployment web --image=busybox --dry-run=client -o yaml -- sleep 5
kubectl create deployment web --image=a,b -- sleep 5
kubectl create deployment --image=nginx
kubectl create deployment Web --image=nginx
kubectl create deployment web --image=nginx --replicas=-1
kubectl create deployment web --image=nginx --replicas=many
kubectl create deployment web --image=nginx --port=80 -o name
kubectl create job once --image=busybox --dry-run=client -o json -- date
kubectl create job once
kubectl create cronjob tick --image=busybox --schedule='0 0 29 2 *' --restart=Never --dry-run=client -o json -- sleep 1
kubectl create cj tick --image=busybox --schedule='0 0 29 2 *' -- sleep 1
kubectl create cronjob bad --image=busybox --schedule=often
kubectl create cronjob bad --image=busybox
kubectl create job manual --from=cronjob/tick --dry-run=client -o yaml | grep -v uid
kubectl create job manual --from=cronjob/tick
kubectl create job other --from=cronjob/ghost
kubectl create job other --from=deployment/web
kubectl create namespace shop --dry-run=client -o json
kubectl create namespace a b
kubectl create namespace Shop
kubectl create priorityclass gold --value=10 --global-default --description=x --dry-run=client -o json
kubectl create priorityclass huge --value=2000000000
kubectl create priorityclass zero -o jsonpath='{.value}'
kubectl create priorityclass odd --value=1 --preemption-policy=Sometimes
kubectl create pdb a --selector='app=web,tier in (a,b),!old,new' --min-available=50% --dry-run=client -o yaml
kubectl create pdb a --selector=app=web --max-unavailable=1 --dry-run=client -o json
kubectl create pdb a --selector=app=web --min-available=1 --dry-run=client -o json
kubectl create pdb a --selector='app!=web' --min-available=1
kubectl create pdb a --selector=app=web
kubectl create pdb a --min-available=1
kubectl create pdb a --selector=app=web --min-available=150%
cat > app.env <<'EOF'
# A comment.
MODE=fast
LEVEL=3
EOF
kubectl create configmap a --from-literal=url='x=y,z' --from-file=app.env --from-file=other=app.env --dry-run=client -o yaml
kubectl create configmap a --from-env-file=app.env --dry-run=client -o json
kubectl create configmap a --from-literal=a=1 --from-literal=a=2
kubectl create configmap a --from-literal=a
kubectl create secret generic a --from-literal=user=ana --type=example.com/x --dry-run=client -o yaml
kubectl create serviceaccount a --dry-run=client -o yaml
kubectl create service clusterip a --tcp=80:8080,443 --dry-run=client -o json
kubectl create service clusterip a --clusterip=None --dry-run=client -o yaml
kubectl create service nodeport a --tcp=80:http --node-port=30001
kubectl create service loadbalancer lb --tcp=80 --dry-run=client -o yaml
kubectl get service a
kubectl expose deployment web --dry-run=client -o json
kubectl expose deployment/web --name=front --port=8080 --target-port=http --type=NodePort -l a=b --selector=c=d --dry-run=client -o yaml
kubectl expose deployment web
kubectl expose deployment web
kubectl expose service web --name=again --port=443 --dry-run=client -o yaml
kubectl expose pod c
kubectl expose pod c --port=53 --protocol=UDP -o name
kubectl expose node node01 --port=1
kubectl create pod x
kubectl create
kubectl create -f - -o name <<'EOF'
apiVersion: v1
kind: Pod
metadata: {generateName: made-}
spec: {containers: [{name: app, image: nginx}]}
EOF
kubectl create -f - --dry-run=client -o yaml <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: one}
---
apiVersion: v1
kind: Namespace
metadata: {name: two}
EOF
kubectl version
kubectl version --client
kubectl api-resources --api-group=apps
kubectl api-resources --namespaced=false -o name
kubectl api-resources
kubectl api-versions
kubectl config current-context
kubectl config set-context --current --namespace=kube-public
kubectl config get-contexts
kubectl run elsewhere --image=nginx
kubectl get pods -o custom-columns=NAME:.metadata.name,NAMESPACE:.metadata.namespace
kubectl config view --minify -o jsonpath='{..namespace}'
kubectl config use-context other
