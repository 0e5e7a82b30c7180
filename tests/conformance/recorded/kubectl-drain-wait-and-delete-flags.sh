# The less common flags of cordon, drain, taint, label, wait and delete.
lab add node node01 node02 --labels=pool=a
lab add node node03 --labels=pool=b
kubectl cordon -l pool=a
kubectl cordon node01 node03 --dry-run=client
kubectl uncordon node/node01 --dry-run=server
kubectl cordon ghost node03
kubectl cordon
kubectl cordon node node03
kubectl cordon node03 -l pool=b
kubectl cordon -l pool=none
kubectl get nodes
kubectl create deployment web --image=nginx --replicas=2
kubectl create pdb web --selector=app=web --min-available=2
kubectl create job once --image=busybox -- sleep 1
kubectl run bare --image=nginx -l app=bare
kubectl run done --image=busybox --restart=Never -- sleep 1
kubectl run slow --image=nginx --annotations=schedlab/shutdown-seconds=25 -l app=slow
kubectl wait --for=create pod/bare
kubectl wait --for=condition=complete job/once
kubectl wait --for=condition=ready pod/bare pod/slow -o name
kubectl wait --for=condition=Ready=True pods --field-selector=metadata.name=bare -A
kubectl wait --for=jsonpath='{.status.conditions[?(@.type=="Ready")].status}'=True pod/bare
kubectl wait --for=jsonpath='{.spec.nodeName}' pod/bare
kubectl wait --for=jsonpath=.status.phase=Succeeded pod/done
kubectl wait --for=jsonpath='{.spec.containers}'=x pod/bare
kubectl wait --for=jsonpath='{.spec.tolerations[*].key}'=x pod/bare
kubectl wait --for=jsonpath='{.status.phase}'= pod/bare
kubectl wait --for=condition=Ready pod/bare --timeout=0
kubectl wait --for=condition=Ready pod/done --timeout=0
kubectl wait --for=condition=Ready pod -l app=none
kubectl wait --for=delete pod -l app=none
kubectl wait --for=delete pod/ghost
kubectl wait --for=create pod/ghost --timeout=1s
kubectl wait --for=ready pod/bare
kubectl wait pod/bare
kubectl wait --for=condition=Ready pods
kubectl wait --for=condition=Ready pod/bare --timeout=30
kubectl drain node03 --dry-run=client --force
kubectl drain node03 --dry-run=client
kubectl drain node03 --pod-selector=app=bare --force --dry-run=server
kubectl drain node03 --pod-selector='!app'
kubectl drain node03 --pod-selector=app=slow --force --timeout=2s
kubectl get pods -l app=slow
kubectl drain node03 --pod-selector=app=slow --force --grace-period=1
kubectl uncordon node01
kubectl drain node03 --disable-eviction --force
kubectl drain -l pool=b
kubectl drain node02 node03
kubectl drain node03 --delete-local-data
sleep 4
kubectl get pods -o wide
kubectl taint node node02 a=1:NoSchedule --dry-run=client
kubectl taint node node02 a=1:NoSchedule --dry-run=client -o jsonpath='{.spec.taints[*].key}'
kubectl taint no node02 a=1:NoSchedule b:NoExecute -o name
kubectl taint node/node02 c:NoSchedule
kubectl taint nodes -l pool=none c:NoSchedule
kubectl taint nodes node02 -l pool=a c:NoSchedule
kubectl taint nodes node02 --all d:PreferNoSchedule
kubectl taint node node02 a- --overwrite
kubectl taint node node02 e:NoSchedule node03
kubectl taint node node02 ghost f:NoSchedule
kubectl taint node node02 x- y-
kubectl taint node node02 b=:NoExecute-
kubectl taint node node02 a=1-
kubectl get nodes -o 'custom-columns=NAME:.metadata.name,TAINTS:.spec.taints[*].key'
kubectl label node node01 long-name=long-value x=y
kubectl label node node01 x- longer-name=value
kubectl label node node01 long-name=v --overwrite
kubectl label node node01 long-name- --overwrite
kubectl label node node01 a=b a-
kubectl label node node01 a=b=c
kubectl label node node01 =b
kubectl label nodes -l pool=none a=b
kubectl label nodes a=b
kubectl label nodes --all pool=a
kubectl label node node01 a=b -o jsonpath='{.metadata.labels.a}'
kubectl label node node01 c=d --dry-run=server
kubectl label deployment web --list
kubectl label pdb,deployment --all tier=front
kubectl label pdb/web deployment/web --list | sort
kubectl label pods -A -l app=web --field-selector=status.phase=Running seen=yes
kubectl annotate node node01 a=b=c empty= --dry-run=client
kubectl annotate node node01 a=b=c empty=
kubectl annotate node node01 a=b=c
kubectl annotate node node01 ghost-
kubectl annotate node node01 'bad key=x'
kubectl annotate node node01 --list | sort
kubectl run one --image=nginx -l batch=a
kubectl run two --image=nginx -l batch=a
kubectl delete pod one --dry-run=server
kubectl delete pod one --force --dry-run=client
kubectl delete pod one --grace-period=0 --dry-run=client
kubectl delete pod one --force --grace-period=5 --dry-run=client
kubectl delete pod one --now --grace-period=5
kubectl delete pod one --all
kubectl delete pods --all -l batch=a
kubectl delete pod one -o yaml
kubectl delete pod one --cascade=sideways
kubectl delete pod one -o name
kubectl delete pods -A --field-selector metadata.name=two --force
kubectl delete pods --all -n kube-public
kubectl delete pod/ghost --ignore-not-found
kubectl delete
kubectl run slow --image=nginx --annotations=schedlab/shutdown-seconds=25
sleep 1
kubectl delete pod slow --timeout=2s
kubectl describe pod slow | grep -E '^(Status|Termination)'
kubectl delete pod slow --grace-period=1
kubectl delete deployment web --cascade=foreground
kubectl get pods
kubectl delete all,pdb --all
