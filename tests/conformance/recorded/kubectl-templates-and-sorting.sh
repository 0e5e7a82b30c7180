# The corners of JSONPath, Go templates, custom columns and --sort-by, and of the flags of get.
lab add node node10 --capacity=cpu=16,memory=900Mi --labels=rack=r10
lab add node node2 --capacity=cpu=500m,memory=1Gi --labels=rack=r2 --taints=a=1:NoSchedule,b:NoExecute
lab add node node3 node4 --taints=c:NoSchedule
kubectl run web --image=nginx --annotations='html=<b>&</b>' --labels=app=web,n=5 -- a b c d
kubectl run db --image=postgres --labels=app=db,n=12
sleep 5
kubectl get pod web -o jsonpath='{.spec.containers[0].args[1:]}|{.spec.containers[0].args[:-1]}|{.spec.containers[0].args[::2]}|{.spec.containers[0].args[-2:]}|{.spec.containers[0].args[0,2]}|{.spec.containers[0].args[1:1]}'
kubectl get pod web -o jsonpath='{.spec.containers[0].args[2:9]}'
kubectl get pod web -o jsonpath='{.spec.containers[0].args[3:1]}'
kubectl get pod web -o jsonpath='{.spec.containers[0].args[::0]}'
kubectl get pod web -o jsonpath='{.metadata.annotations} {.metadata.annotations.html}'
kubectl get pod web -o json | grep html
kubectl get pod web -o yaml | grep html
kubectl get pods -o jsonpath="{.items[*]['metadata.name','spec.nodeName']}"
kubectl get pods -o jsonpath='{$.items[0].metadata.name} {@.kind} {.items[0].spec.containers.*.name}'
kubectl get pods -o jsonpath='{range .items[*]}[{.metadata.name}, {.spec.priority}, {.spec.enableServiceLinks}] {end}'
kubectl get pods -o jsonpath='{range .items[*]}{@.metadata.name}{"\t"}{$.metadata.name}{"\n"}'
kubectl get pods -o jsonpath='{range .items[*].spec.containers[*]}{.image}{", "}{end}done'
kubectl get pods -o jsonpath='{range .items[?(@.spec.priority>5)]}{.metadata.name}{end}none'
kubectl get pods -o jsonpath='{ .items[ 0 ].metadata.name }'
kubectl get pods -o jsonpath='{ .items[0].metadata.name }{ "\n" }'
kubectl get pods -o jsonpath="{.items[?(@.metadata.labels.app=='db')].metadata.name}"
kubectl get pods -o jsonpath='{.items[?(@.metadata.labels.app == "db")].metadata.name}'
kubectl get pods -o jsonpath='{.items[?(@.spec.enableServiceLinks==true)].metadata.name}'
kubectl get pods -o jsonpath='{.items[?(@.spec.priority<=0)].metadata.name}'
kubectl get pods -o jsonpath='{.items[?(@.metadata.labels.n>6)].metadata.name}'
kubectl get pods -o jsonpath='{.items[?(@.metadata.name=~/web/)].metadata.name}'
kubectl get pods -o jsonpath='{.items[?(@.spec.tolerations[*].key=="a")].metadata.name}'
kubectl get pods -o jsonpath='{.items[*].metadata[0]}'
kubectl get pods -o jsonpath='{.items.metadata.name}'
kubectl get pods -o jsonpath='{items[0].metadata.name}'
kubectl get pods -o jsonpath='.items[0].metadata.name'
kubectl get pods -o jsonpath='{end}'
kubectl get pods -o jsonpath
kubectl get pods -o jsonpath='{.items[0].nothing}' --allow-missing-template-keys=false
kubectl get pods -o jsonpath --template='{.items[*].metadata.name}'
kubectl get pods -l app=none -o jsonpath='{.items[*].metadata.name}'
kubectl get pods -l app=none -o jsonpath='{.items[0].metadata.name}'
kubectl get nodes -o jsonpath='{.items[*].spec.taints[?(@.value)].key}'
kubectl get nodes -o jsonpath='{..taints[*].effect}'
kubectl get nodes -o jsonpath='{.items[0].metadata.labels["kubernetes.io/hostname"]}'
kubectl get nodes -o jsonpath="{.items[0].metadata.labels['kubernetes.io/hostname']}"
kubectl get nodes -o jsonpath-as-json='{.items[0:2].metadata.name}'
cat > names.txt <<'EOF'
{range .items[*]}{.metadata.name}
{end}
EOF
kubectl get nodes -o jsonpath-file=names.txt
kubectl get nodes -o go-template='{{range .items}}{{.metadata.name}}{{"\t"}}{{.spec.taints}}{{"\n"}}{{end}}'
kubectl get nodes -o go-template='{{range $i, $n := .items}}{{if $i}},{{end}}{{$n.metadata.name}}{{end}} {{len .items}}'
kubectl get nodes -o go-template='{{range .items}}{{$node := .metadata.name}}{{range .spec.taints}}{{printf "%-8s %s:%s\n" $node .key .effect}}{{else}}{{$node}} has none{{"\n"}}{{end}}{{end}}'
kubectl get nodes --template='{{range .items}}{{if not .spec.taints}}free{{else if eq (len .spec.taints) 1}}one{{else}}many{{end}} {{end}}'
kubectl get node node2 -o go-template='{{index .metadata.labels "kubernetes.io/hostname"}} {{with .spec}} {{- (index .taints 0).key -}} {{end}} {{.metadata.name | printf "%q"}}'
kubectl get pod web -o template='{{range $key, $value := .metadata.labels}}{{$key}}={{$value}};{{end}}'
kubectl get pod web -o go-template='{{range .spec}'
kubectl get pod web -o go-template='{{nothing .spec}}'
cat > columns.txt <<'EOF'
NAME          CPU
metadata.name status.capacity.cpu
EOF
kubectl get nodes -o custom-columns-file=columns.txt
kubectl get pods -l app=none -o custom-columns=NAME:.metadata.name
kubectl get pods,nodes -o custom-columns=KIND:.kind,NAME:.metadata.name
kubectl get pod web -o 'custom-columns=A:{.metadata.name},B:.spec.containers[0].args,C:.spec.priority,D:..args[0],E:.spec.securityContext'
kubectl get pod web -o 'custom-columns=A:.spec.containers[3].name'
kubectl get pod web -o custom-columns=
kubectl get nodes --sort-by=.metadata.name
kubectl get nodes --sort-by=.status.capacity.memory -o jsonpath='{.items[0:2].metadata.name}'
kubectl get nodes --sort-by='{.status.capacity.cpu}' --no-headers
kubectl get nodes --sort-by=metadata.labels.rack -L rack
kubectl get nodes --sort-by=metadata.labels.rack -o name
kubectl get pods --sort-by=.metadata.labels.n --show-labels
kubectl get pods --sort-by=.nothing
kubectl get pods --sort-by=.nothing -o name
kubectl get pods --sort-by=.spec.containers 2>&1 | grep -c 'unsortable type'
kubectl get pods -l 'n>6' -o name
kubectl get pods -l app=web -l n=12 -o name
kubectl get pods -l '' -o name
kubectl get pods --show-kind
kubectl get pods,nodes --no-headers
kubectl get pods,pods web
kubectl get pods,services web
kubectl get pods.v1. web
kubectl get deployments.v1.apps,jobs.batch,PODS
kubectl get pod/web pod/db
kubectl get pods pod/web
kubectl get pod/web db
kubectl get pod/
kubectl get nodes -A -n nowhere --no-headers
kubectl get node node2 -A
kubectl get pods -A -n nowhere -L app
kubectl get pods --show-labels -o yaml
kubectl get pods -L app -o name
kubectl get pods -o=WIDE
kubectl get pod web -oJSON | grep -c '"kind"'
kubectl get pod ghost -o yaml
kubectl get pod ghost web -o jsonpath='{.kind}'
kubectl get pod ghost web --ignore-not-found -o jsonpath='{.kind}'
kubectl get pods -n kube-public -o yaml
kubectl get pods -n kube-public -o json
kubectl get pods -n kube-public --ignore-not-found -o yaml
kubectl get pods --field-selector metadata.name==web,spec.restartPolicy=Always -o name
kubectl get pods --field-selector status.phase
kubectl get nodes --field-selector metadata.name!=node2 -o name
kubectl get namespaces --field-selector status.phase=Active -o name
kubectl get deployments --field-selector spec.replicas=1
kubectl get pods --all
kubectl get pods --no-headers=false -A=true
kubectl --namespace default get -o name pods
kubectl -o name get pods
kubectl get pods -n
kubectl gett pods
