# A budget blocks a drain until it is relaxed, while a watch runs and is interrupted.
lab add node a b
kubectl create deployment web --image=nginx --replicas=2
kubectl create pdb web --selector=app=web --min-available=2
sleep 5
timeout 20.5 kubectl get pods -w &
kubectl drain a --ignore-daemonsets &
sleep 12
kubectl patch pdb web -p '{"spec":{"minAvailable":1}}'
wait
kubectl uncordon a
