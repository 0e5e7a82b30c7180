# Enough nodes for the scheduler to sample them, with each kind of count by domain, and preemption.
lab add node n0 n3 n6 n9 n12 n15 n18 n21 n24 n27 n30 n33 n36 n39 n42 n45 n48 n51 n54 n57 n60 n63 n66 n69 n72 n75 n78 n81 n84 n87 n90 n93 n96 n99 n102 n105 n108 n111 n114 n117 n120 n123 n126 n129 --labels=topology.kubernetes.io/zone=z0
lab add node n1 n4 n7 n10 n13 n16 n19 n22 n25 n28 n31 n34 n37 n40 n43 n46 n49 n52 n55 n58 n61 n64 n67 n70 n73 n76 n79 n82 n85 n88 n91 n94 n97 n100 n103 n106 n109 n112 n115 n118 n121 n124 n127 --labels=topology.kubernetes.io/zone=z1
lab add node n2 n5 n8 n11 n14 n17 n20 n23 n26 n29 n32 n35 n38 n41 n44 n47 n50 n53 n56 n59 n62 n65 n68 n71 n74 n77 n80 n83 n86 n89 n92 n95 n98 n101 n104 n107 n110 n113 n116 n119 n122 n125 n128 --labels=topology.kubernetes.io/zone=z2
kubectl taint node n1 n2 n3 spot:PreferNoSchedule
kubectl cordon n4
kubectl create priorityclass urgent --value=100
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: cache}
spec:
  replicas: 90
  selector: {matchLabels: {app: cache}}
  template:
    metadata: {labels: {app: cache}}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: 1}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector: {matchExpressions: [{key: app, operator: In, values: [cache, batch]}]}
EOF
sleep 5
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 150
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: 1}}}]
      topologySpreadConstraints:
      - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}
      affinity:
        podAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 50
            podAffinityTerm: {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: cache}}}
EOF
sleep 5
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: batch}
spec:
  replicas: 60
  selector: {matchLabels: {app: batch}}
  template:
    metadata: {labels: {app: batch}}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: 500m}}}]
EOF
sleep 5
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: urgent}
spec:
  replicas: 20
  selector: {matchLabels: {app: urgent}}
  template:
    metadata: {labels: {app: urgent}}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: 3500m}}}]
      priorityClassName: urgent
EOF
sleep 5
