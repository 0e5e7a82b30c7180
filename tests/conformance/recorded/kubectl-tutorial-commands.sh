# Commands as tutorials and exam guides write them.
lab add node controlplane --control-plane
lab add node node01 --labels=topology.kubernetes.io/zone=a,kubernetes.io/role=agent
kubectl create ns dev
kubectl -n dev create deployment blue --image nginx --replicas 3
kubectl run nginx --image nginx --labels "tier=db" --port 80
kubectl run bee --image=nginx --restart=Never --dry-run=client -oyaml -- sleep 600 > bee.yaml
kubectl apply --filename=bee.yaml --record
kubectl get pod bee -o jsonpath='{.metadata.annotations.kubernetes\.io/change-cause}'
kubectl create --filename bee.yaml --namespace dev
sleep 5
kubectl get po,deploy,rs -A -owide
kubectl get all -A
kubectl get all -n dev --show-labels
kubectl get nodes,ns --show-kind --no-headers
kubectl get nodes -o wide --show-labels
kubectl get pods --all-namespaces --field-selector spec.nodeName=node01 -o wide
kubectl get pods --field-selector=status.phase!=Running,spec.restartPolicy=Always
kubectl get pods --selector='tier in (db),!run' --output name
kubectl get nodes --selector='!node-role.kubernetes.io/control-plane'
kubectl get nodes -o=custom-columns='NodeName:.metadata.name,TaintKey:.spec.taints[*].key,TaintValue:.spec.taints[*].value,TaintEffect:.spec.taints[*].effect'
kubectl get nodes -o jsonpath='{range .items[*]}{@.metadata.name}:{range @.status.conditions[*]}{@.type}={@.status};{end}{end}'
kubectl get pods -A -o jsonpath='{..image}'
kubectl get pods -o json | grep -c nodeName
kubectl get pods --sort-by=.metadata.creationTimestamp -o name | sort
kubectl get pods --sort-by='.status.containerStatuses[0].restartCount'
kubectl get pod nginx -o yaml | grep -v -E 'uid|resourceVersion'
kubectl get deployment blue -n dev -o yaml | grep -v -E 'uid|resourceVersion'
kubectl get rs -n dev -o yaml | grep -v -E 'uid|resourceVersion|hash'
kubectl get namespace dev -o yaml | grep -v -E 'uid|resourceVersion'
kubectl get node controlplane -o yaml | grep -v -E 'uid|resourceVersion'
kubectl get pc system-node-critical -o yaml | grep -v -E 'uid|resourceVersion'
kubectl get service kubernetes -o wide
kubectl describe node node01 | grep -i -E 'taint|roles'
kubectl describe nodes controlplane node01 | grep -E '^Name:'
kubectl describe no -l topology.kubernetes.io/zone | grep -E '^Name:'
kubectl describe -f bee.yaml | grep -E '^(Name|Annotations):'
kubectl describe pods -A | grep -c '^Name:'
kubectl describe pod bee ghost | grep '^Name:'
kubectl describe pod/ngi | grep '^Name:'
kubectl label -f bee.yaml color=yellow
kubectl label --overwrite pods bee color=black
kubectl label -f bee.yaml --local color=red -o yaml
kubectl set image -f bee.yaml bee=httpd --local -o yaml
kubectl set resources -f bee.yaml --limits=cpu=1 --local -o jsonpath='{.spec.containers[0].resources}'
kubectl set resources pod bee --limits=cpu=1
kubectl set env pod/bee A=b
kubectl set image pod/bee bee=httpd --dry-run=server
kubectl annotate --overwrite -f bee.yaml description='my frontend'
kubectl taint nodes node01 key1=value1:NoSchedule --dry-run=server
kubectl taint nodes node01 key1=value1:NoSchedule key1=value1:PreferNoSchedule
kubectl taint nodes node01 key1:NoSchedule- key1:PreferNoSchedule-
kubectl taint nodes --all node-role.kubernetes.io/master-
kubectl patch node node01 -p '{"spec":{"unschedulable":true}}'
kubectl uncordon node01
kubectl patch pod bee --type='json' -p='[{"op": "replace", "path": "/spec/containers/0/image", "value":"redis"}]'
kubectl patch deployment blue -n dev --patch '{"spec": {"replicas": 2}}'
kubectl scale --replicas=1 -n dev deployment/blue
kubectl scale rs -n dev -l app=blue --replicas=1
sleep 3
kubectl rollout status -n dev deploy blue -w=false
kubectl rollout restart deploy -n dev
kubectl rollout status -n dev deploy blue | tail -1
kubectl get pod bee -o yaml | kubectl replace -f - --dry-run=client
kubectl run piped --image=nginx --dry-run=client -o yaml | kubectl apply -f -
kubectl get pod piped -o json | kubectl delete -f - --wait=false
kubectl create configmap a --from-literal=k=1 --dry-run=client -o yaml | kubectl apply -f -
kubectl create configmap a --from-literal=k=2 --dry-run=client -o yaml | kubectl apply -f -
kubectl create configmap a --from-literal=k=3 --dry-run=client -o json | kubectl replace -f -
kubectl get -f bee.yaml
kubectl get -f bee.yaml -o jsonpath='{.kind}'
kubectl wait -f bee.yaml --for condition=Ready --timeout 5s
kubectl delete -f bee.yaml --grace-period 0 --force
kubectl delete -f bee.yaml
kubectl delete -f bee.yaml --ignore-not-found=true
kubectl get -f bee.yaml
kubectl delete pod,service nginx
sleep 3
kubectl delete pods,deployments --all -n dev --dry-run=client
kubectl delete ns dev --wait=false
kubectl get ns dev
kubectl delete nodes -l topology.kubernetes.io/zone=a
