# The host port of a sidecar, and of an ordinary init container, against another pod that wants it.
lab add node n1
kubectl run sidecar --image=nginx --overrides='{"spec":{"initContainers":[{"name":"proxy","image":"nginx","restartPolicy":"Always","ports":[{"containerPort":80,"hostPort":8080}]},{"name":"setup","image":"nginx","ports":[{"containerPort":81,"hostPort":8081}]}]}}'
sleep 3
kubectl run same-as-sidecar --image=nginx --overrides='{"spec":{"containers":[{"name":"app","image":"nginx","ports":[{"containerPort":80,"hostPort":8080}]}]}}'
kubectl run same-as-init --image=nginx --overrides='{"spec":{"containers":[{"name":"app","image":"nginx","ports":[{"containerPort":80,"hostPort":8081}]}]}}'
sleep 3
kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName
