apiVersion: v1
kind: Pod
metadata:
  name: patient
spec:
  containers:
  - name: app
    image: nginx
  tolerations:
  - key: maintenance
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 60
