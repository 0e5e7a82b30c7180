lab use kubernetes 1.36
lab add node worker-1 --labels=topology.kubernetes.io/zone=a
lab add node worker-2 --labels=topology.kubernetes.io/zone=b
lab add node worker-3 --labels=topology.kubernetes.io/zone=c
