# A click on a pod writes its generated name into the script, so no release may change how pods are named.
lab add node a b
kubectl create deployment web --image=nginx --replicas=2
kubectl create job report --image=busybox
sleep 5
kubectl delete pod report-wwkmz web-6cb8bc878c-2ctqm web-6cb8bc878c-ccl9l
