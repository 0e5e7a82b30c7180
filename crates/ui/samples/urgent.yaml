apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: urgent
value: 1000
---
apiVersion: v1
kind: Pod
metadata:
  name: urgent
spec:
  containers:
  - name: app
    image: nginx
    resources:
      requests:
        cpu: 3500m
  priorityClassName: urgent
