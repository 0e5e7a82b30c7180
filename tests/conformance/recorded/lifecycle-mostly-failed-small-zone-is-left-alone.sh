# Once more than two nodes and 55% of a small zone are down, a further failure there gets no NoExecute taint.
# When the last node goes too, the zone counts as wholly down, and tainting resumes.
lab add node a1 a2 a3 a4 a5 --labels=topology.kubernetes.io/zone=a
lab add node b1 --labels=topology.kubernetes.io/zone=b
sleep 7
lab set condition a1 Ready=False
lab set condition a2 Ready=False
sleep 28
kubectl get nodes -o custom-columns='NAME:.metadata.name,EFFECTS:.spec.taints[*].effect'
lab set condition a3 Ready=False
sleep 12
lab set condition a4 Ready=False
sleep 25
kubectl get nodes -o custom-columns='NAME:.metadata.name,EFFECTS:.spec.taints[*].effect' | grep -v a3
lab set condition a5 Ready=False
sleep 45
kubectl get nodes -o custom-columns='NAME:.metadata.name,EFFECTS:.spec.taints[*].effect'
