apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  labels:
    app: web
spec:
  replicas: 3
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      nodeSelector:
        disk: "ssd"
      containers:
      - name: app
        image: nginx:1.27
        args:
        - one
        - two
        resources:
          requests:
            cpu: 500m
        ports:
        - containerPort: 80
          name: http
      - name: proxy
        image: envoy
      tolerations:
      - key: "tier"
        value: "gold"
        effect: NoExecute
        tolerationSeconds: 30
      - key: repair
        operator: Exists
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchExpressions:
                - key: app
                  operator: In
                  values: ["web", "cache"]
              topologyKey: kubernetes.io/hostname
