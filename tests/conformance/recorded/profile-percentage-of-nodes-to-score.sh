# A restarted scheduler searches from the first node, and stops at its share of them. With a parallelism of 1 the
# nodes that it finds are always the same. A profile's own share comes before the general one.
lab add node big --capacity=cpu=16
lab add node n001 n002 n003 n004 n005 n006 n007 n008 n009 n010 n011 n012 n013 n014 n015 n016 n017
lab add node n018 n019 n020 n021 n022 n023 n024 n025 n026 n027 n028 n029 n030 n031 n032 n033 n034
lab add node n035 n036 n037 n038 n039 n040 n041 n042 n043 n044 n045 n046 n047 n048 n049 n050 n051
lab add node n052 n053 n054 n055 n056 n057 n058 n059 n060 n061 n062 n063 n064 n065 n066 n067 n068
lab add node n069 n070 n071 n072 n073 n074 n075 n076 n077 n078 n079 n080 n081 n082 n083 n084 n085
lab add node n086 n087 n088 n089 n090 n091 n092 n093 n094 n095 n096 n097 n098 n099 n100 n101 n102
lab add node n103 n104 n105 n106 n107 n108 n109 n110 n111 n112 n113 n114 n115 n116 n117 n118 n119
cat > web.yaml <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
  - name: app
    image: nginx
    resources: {requests: {cpu: 1}}
EOF
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
parallelism: 1
percentageOfNodesToScore: 90
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
lab why web -o json
kubectl delete pod web --grace-period=0 --force --wait=false
cat > scheduler.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
parallelism: 1
percentageOfNodesToScore: 100
profiles:
- percentageOfNodesToScore: 0
EOF
lab set scheduler -f scheduler.yaml
kubectl apply -f web.yaml
lab why web -o json
kubectl delete pod web --grace-period=0 --force --wait=false
