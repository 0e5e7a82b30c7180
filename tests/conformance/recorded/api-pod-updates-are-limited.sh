# What may change in a live pod, in a gated pod and in a node.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: gated}
spec:
  containers: [{name: app, image: nginx}]
  schedulingGates: [{name: a}]
  activeDeadlineSeconds: 600
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}]
EOF
kubectl patch pod gated --type=json -p '[{"op":"add","path":"/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/0/matchExpressions/-","value":{"key":"b","operator":"Exists"}}]'
kubectl patch pod gated --type=json -p '[{"op":"remove","path":"/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/0/matchExpressions/0"}]'
kubectl patch pod gated --type=json -p '[{"op":"add","path":"/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/-","value":{"matchExpressions":[{"key":"c","operator":"Exists"}]}}]'
kubectl patch pod gated --type=json -p '[{"op":"remove","path":"/spec/priority"}]'
kubectl patch pod gated -p '{"spec":{"affinity":{"nodeAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":1,"preference":{}}]}}}}'
kubectl patch pod gated -p '{"spec":{"affinity":{"podAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"topologyKey":"zone"}]}}}}'
kubectl patch pod gated -p '{"spec":{"activeDeadlineSeconds":900}}'
kubectl patch pod gated -p '{"spec":{"activeDeadlineSeconds":300}}'
kubectl patch pod gated -p '{"spec":{"containers":[{"name":"second","image":"envoy"}]}}'
kubectl patch pod gated -p '{"spec":{"containers":[{"name":"app","image":"httpd"}]}}'
kubectl patch pod gated -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"1"}}}]}}'
kubectl patch pod gated -p '{"spec":{"priorityClassName":"system-node-critical"}}'
kubectl patch pod gated -p '{"spec":{"schedulingGates":null,"nodeSelector":{"disk":"ssd"}}}'
kubectl patch pod gated -p '{"spec":{"nodeSelector":{"rack":"r1"}}}'
kubectl get pod gated -o jsonpath='{.spec.nodeSelector} {.spec.affinity} {.spec.activeDeadlineSeconds}'
lab add node worker
kubectl patch node worker -p '{"spec":{"taints":[{"key":"a"}]}}'
kubectl patch node worker -p '{"spec":{"taints":[{"key":"a","effect":"noschedule"}]}}'
kubectl patch node worker -p '{"spec":{"taints":[{"key":"a","effect":"NoSchedule"},{"key":"a","value":"b","effect":"NoSchedule"}]}}'
kubectl patch node worker -p '{"spec":{"taints":[{"key":"a","value":"","effect":"NoSchedule"}]}}'
kubectl get node worker -o jsonpath='{.spec.taints}'
