apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      volumes.kubernetes.io/controller-managed-attach-detach: "true"
    creationTimestamp: "2026-12-29T04:04:32Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: a-1
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: a-1
    resourceVersion: "288"
    uid: ad80ba20-61f2-4e89-8ea5-34335884f646
  spec: {}
  status:
    allocatable:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-29T04:04:32Z"
      lastTransitionTime: "2026-12-29T04:04:32Z"
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-29T04:04:32Z"
      lastTransitionTime: "2026-12-29T04:04:32Z"
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-29T04:04:32Z"
      lastTransitionTime: "2026-12-29T04:04:32Z"
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-29T04:04:32Z"
      lastTransitionTime: "2026-12-29T04:04:32Z"
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
    volumesAttached:
    - devicePath: ""
      name: kubernetes.io/csi/disk.example.com^pvc-de41e7fe-1883-4037-8e99-4a2b4c38790f
    volumesInUse:
    - kubernetes.io/csi/disk.example.com^pvc-de41e7fe-1883-4037-8e99-4a2b4c38790f
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      volumes.kubernetes.io/controller-managed-attach-detach: "true"
    creationTimestamp: "2026-12-29T04:04:32Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: a-2
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: a-2
    resourceVersion: "164"
    uid: b919c010-d126-4bc1-a505-aa2f434e8d19
  spec: {}
  status:
    allocatable:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-29T04:04:33Z"
      lastTransitionTime: "2026-12-29T04:04:33Z"
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-29T04:04:33Z"
      lastTransitionTime: "2026-12-29T04:04:33Z"
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-29T04:04:33Z"
      lastTransitionTime: "2026-12-29T04:04:33Z"
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-29T04:04:33Z"
      lastTransitionTime: "2026-12-29T04:04:33Z"
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
    volumesAttached:
    - devicePath: ""
      name: kubernetes.io/csi/disk.example.com^pvc-58ff8ad8-cf3e-4312-9c56-c10c0ec907f8
    volumesInUse:
    - kubernetes.io/csi/disk.example.com^pvc-58ff8ad8-cf3e-4312-9c56-c10c0ec907f8
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      volumes.kubernetes.io/controller-managed-attach-detach: "true"
    creationTimestamp: "2026-12-29T04:04:33Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: b-1
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: b
    name: b-1
    resourceVersion: "222"
    uid: e5174368-564b-42d4-ab46-5dc684aa3726
  spec: {}
  status:
    allocatable:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-29T04:04:33Z"
      lastTransitionTime: "2026-12-29T04:04:33Z"
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-29T04:04:33Z"
      lastTransitionTime: "2026-12-29T04:04:33Z"
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-29T04:04:33Z"
      lastTransitionTime: "2026-12-29T04:04:33Z"
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-29T04:04:33Z"
      lastTransitionTime: "2026-12-29T04:04:33Z"
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
    volumesAttached:
    - devicePath: ""
      name: kubernetes.io/csi/disk.example.com^pvc-22b6f5d7-3975-479c-951d-4f74dfda4c8f
    volumesInUse:
    - kubernetes.io/csi/disk.example.com^pvc-22b6f5d7-3975-479c-951d-4f74dfda4c8f
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-29T04:04:29Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "5"
    uid: 546cebae-277c-4bab-8f44-270459a80a68
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-29T04:04:29Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "17"
    uid: 95b5d49a-c529-41f6-bc44-a823bc274e4b
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-29T04:04:29Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "4"
    uid: 2c9259a5-54d1-4f88-bead-cfe8b924cbdb
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-29T04:04:29Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "3"
    uid: 41052e8a-8764-4b7c-8912-103bbe833b70
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-29T04:04:34Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "70"
    uid: 91184958-7aee-4925-8a04-049a670a8e91
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-29T04:04:30Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "52"
    uid: f086cc32-1e59-4b6b-ba85-f9f43e320ece
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-29T04:04:30Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "51"
    uid: 5c286850-5018-4960-9a42-9f4b92bb70be
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"storage.k8s.io/v1","kind":"StorageClass","metadata":{"annotations":{"storageclass.kubernetes.io/is-default-class":"true"},"name":"disk"},"provisioner":"disk.example.com","volumeBindingMode":"WaitForFirstConsumer"}
      storageclass.kubernetes.io/is-default-class: "true"
    creationTimestamp: "2026-12-29T04:04:34Z"
    name: disk
    resourceVersion: "71"
    uid: cbf8031d-1f7d-45dc-9685-b736c479991c
  provisioner: disk.example.com
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: disk.example.com
    creationTimestamp: "2026-12-29T04:04:45Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: pvc-22b6f5d7-3975-479c-951d-4f74dfda4c8f
    resourceVersion: "206"
    uid: f2d32b58-c4e5-4fbd-a073-593eece30588
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-db-1
      namespace: shop
      uid: 22b6f5d7-3975-479c-951d-4f74dfda4c8f
    csi:
      driver: disk.example.com
      volumeHandle: pvc-22b6f5d7-3975-479c-951d-4f74dfda4c8f
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - b
    persistentVolumeReclaimPolicy: Delete
    storageClassName: disk
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-29T04:04:45Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: disk.example.com
    creationTimestamp: "2026-12-29T04:04:40Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: pvc-58ff8ad8-cf3e-4312-9c56-c10c0ec907f8
    resourceVersion: "150"
    uid: 60a2325f-5e28-4059-9588-9a50a99b3e0b
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-db-0
      namespace: shop
      uid: 58ff8ad8-cf3e-4312-9c56-c10c0ec907f8
    csi:
      driver: disk.example.com
      volumeHandle: pvc-58ff8ad8-cf3e-4312-9c56-c10c0ec907f8
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - a
    persistentVolumeReclaimPolicy: Delete
    storageClassName: disk
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-29T04:04:40Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: disk.example.com
    creationTimestamp: "2026-12-29T04:04:50Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: pvc-de41e7fe-1883-4037-8e99-4a2b4c38790f
    resourceVersion: "239"
    uid: 9108c25a-3b76-4fdb-83fa-617ab9968af4
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-db-2
      namespace: shop
      uid: de41e7fe-1883-4037-8e99-4a2b4c38790f
    csi:
      driver: disk.example.com
      volumeHandle: pvc-de41e7fe-1883-4037-8e99-4a2b4c38790f
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - a
    persistentVolumeReclaimPolicy: Delete
    storageClassName: disk
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-29T04:04:50Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
      volume.beta.kubernetes.io/storage-provisioner: disk.example.com
      volume.kubernetes.io/selected-node: a-2
      volume.kubernetes.io/storage-provisioner: disk.example.com
    creationTimestamp: "2026-12-29T04:04:39Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: db
    name: data-db-0
    namespace: shop
    resourceVersion: "152"
    uid: 58ff8ad8-cf3e-4312-9c56-c10c0ec907f8
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: disk
    volumeMode: Filesystem
    volumeName: pvc-58ff8ad8-cf3e-4312-9c56-c10c0ec907f8
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
      volume.beta.kubernetes.io/storage-provisioner: disk.example.com
      volume.kubernetes.io/selected-node: b-1
      volume.kubernetes.io/storage-provisioner: disk.example.com
    creationTimestamp: "2026-12-29T04:04:44Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: db
    name: data-db-1
    namespace: shop
    resourceVersion: "208"
    uid: 22b6f5d7-3975-479c-951d-4f74dfda4c8f
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: disk
    volumeMode: Filesystem
    volumeName: pvc-22b6f5d7-3975-479c-951d-4f74dfda4c8f
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
      volume.beta.kubernetes.io/storage-provisioner: disk.example.com
      volume.kubernetes.io/selected-node: a-1
      volume.kubernetes.io/storage-provisioner: disk.example.com
    creationTimestamp: "2026-12-29T04:04:49Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: db
    name: data-db-2
    namespace: shop
    resourceVersion: "241"
    uid: de41e7fe-1883-4037-8e99-4a2b4c38790f
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: disk
    volumeMode: Filesystem
    volumeName: pvc-de41e7fe-1883-4037-8e99-4a2b4c38790f
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    creationTimestamp: "2026-12-29T04:05:13Z"
    name: csi-2f7d2de02b0622e4ab456aa56ea410ff4da603c4ec838ebf0f0344cbd42dff71
    resourceVersion: "284"
    uid: 6ed059dd-f9ed-48bd-bb5d-b5f78cbcee14
  spec:
    attacher: disk.example.com
    nodeName: a-1
    source:
      persistentVolumeName: pvc-de41e7fe-1883-4037-8e99-4a2b4c38790f
  status:
    attached: true
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    creationTimestamp: "2026-12-29T04:04:46Z"
    name: csi-366b381288bcc140050708fea499cd1abd88318f43aa42869626b0d64350c568
    resourceVersion: "218"
    uid: c7a55040-ffdc-4a8b-a3d6-1ebca670ded7
  spec:
    attacher: disk.example.com
    nodeName: b-1
    source:
      persistentVolumeName: pvc-22b6f5d7-3975-479c-951d-4f74dfda4c8f
  status:
    attached: true
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    creationTimestamp: "2026-12-29T04:04:41Z"
    name: csi-bac3e202b1a213d115ec520b7025960d3e20fa3328a165ee777176903ecea6af
    resourceVersion: "156"
    uid: 857c6196-66bc-46b1-9749-97d470f78cc9
  spec:
    attacher: disk.example.com
    nodeName: a-2
    source:
      persistentVolumeName: pvc-58ff8ad8-cf3e-4312-9c56-c10c0ec907f8
  status:
    attached: true
- apiVersion: v1
  kind: ResourceQuota
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"ResourceQuota","metadata":{"annotations":{},"name":"cpu","namespace":"shop"},"spec":{"hard":{"requests.cpu":"3"}}}
    creationTimestamp: "2026-12-29T04:04:34Z"
    name: cpu
    namespace: shop
    resourceVersion: "307"
    uid: 74f06e5a-0e24-4f44-9628-1a2d974554d2
  spec:
    hard:
      requests.cpu: "3"
  status:
    hard:
      requests.cpu: "3"
    used:
      requests.cpu: 2600m
- apiVersion: v1
  kind: LimitRange
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"LimitRange","metadata":{"annotations":{},"name":"defaults","namespace":"shop"},"spec":{"limits":[{"defaultRequest":{"cpu":"100m"},"type":"Container"}]}}
    creationTimestamp: "2026-12-29T04:04:34Z"
    name: defaults
    namespace: shop
    resourceVersion: "72"
    uid: 8f62f9e9-1256-4724-a0a5-0a14755810b6
  spec:
    limits:
    - defaultRequest:
        cpu: 100m
      type: Container
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-29T04:04:30Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "54"
    uid: dd2b9374-7d31-47c5-a34e-ba2e3280138a
  spec:
    clusterIP: 10.96.0.1
    clusterIPs:
    - 10.96.0.1
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: https
      port: 443
      protocol: TCP
      targetPort: 50813
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"shop"},"spec":{"replicas":5,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:1","name":"web","resources":{"requests":{"cpu":"600m"}}}]}}}}
    creationTimestamp: "2026-12-29T04:05:23Z"
    generation: 1
    name: web
    namespace: shop
    resourceVersion: "348"
    uid: 20bff3fd-d1ee-4698-97b8-c56406a4f409
  spec:
    progressDeadlineSeconds: 600
    replicas: 5
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - image: web:1
          imagePullPolicy: IfNotPresent
          name: web
          resources:
            requests:
              cpu: 600m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-29T04:05:23Z"
      lastUpdateTime: "2026-12-29T04:05:23Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T04:05:24Z"
      lastUpdateTime: "2026-12-29T04:05:24Z"
      message: 'pods "web-5d9989bc8-nvx9l" is forbidden: exceeded quota: cpu, requested:
        requests.cpu=600m, used: requests.cpu=2600m, limited: requests.cpu=3'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    - lastTransitionTime: "2026-12-29T04:05:23Z"
      lastUpdateTime: "2026-12-29T04:05:26Z"
      message: ReplicaSet "web-5d9989bc8" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    unavailableReplicas: 2
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "5"
      deployment.kubernetes.io/max-replicas: "7"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-29T04:05:23Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 5d9989bc8
    name: web-5d9989bc8
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 20bff3fd-d1ee-4698-97b8-c56406a4f409
    resourceVersion: "346"
    uid: 13204bde-78e8-4189-bcdc-c120f2fe6596
  spec:
    replicas: 5
    selector:
      matchLabels:
        app: web
        pod-template-hash: 5d9989bc8
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 5d9989bc8
      spec:
        containers:
        - image: web:1
          imagePullPolicy: IfNotPresent
          name: web
          resources:
            requests:
              cpu: 600m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-29T04:05:24Z"
      message: 'pods "web-5d9989bc8-nvx9l" is forbidden: exceeded quota: cpu, requested:
        requests.cpu=600m, used: requests.cpu=2600m, limited: requests.cpu=3'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    fullyLabeledReplicas: 3
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"db","namespace":"shop"},"spec":{"replicas":3,"selector":{"matchLabels":{"app":"db"}},"serviceName":"db","template":{"metadata":{"labels":{"app":"db"}},"spec":{"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"db"}},"topologyKey":"kubernetes.io/hostname"}]}},"containers":[{"env":[{"name":"PASSWORD","value":"PLANTED_password"}],"image":"db:1","name":"db","volumeMounts":[{"mountPath":"/data","name":"data"}]}]}},"updateStrategy":{"rollingUpdate":{"partition":2}},"volumeClaimTemplates":[{"metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}}
    creationTimestamp: "2026-12-29T04:04:39Z"
    generation: 2
    name: db
    namespace: shop
    resourceVersion: "290"
    uid: 5344b94b-fcaa-4c34-9cc4-170588b7fcf4
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: db
    serviceName: db
    template:
      metadata:
        labels:
          app: db
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: db
              topologyKey: kubernetes.io/hostname
        containers:
        - env:
          - name: PASSWORD
            value: PLANTED_password
          image: db:2
          imagePullPolicy: IfNotPresent
          name: db
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /data
            name: data
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 2
      type: RollingUpdate
    volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 3
    collisionCount: 0
    currentReplicas: 2
    currentRevision: db-6746b8576b
    observedGeneration: 2
    readyReplicas: 3
    replicas: 3
    updateRevision: db-67b6c98b95
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"DaemonSet","metadata":{"annotations":{},"name":"agent","namespace":"shop"},"spec":{"selector":{"matchLabels":{"app":"agent"}},"template":{"metadata":{"labels":{"app":"agent"}},"spec":{"containers":[{"image":"agent:1","name":"agent"}],"volumes":[{"emptyDir":{},"name":"scratch"}]}}}}
    creationTimestamp: "2026-12-29T04:04:39Z"
    generation: 1
    name: agent
    namespace: shop
    resourceVersion: "171"
    uid: 763e8539-ee69-4790-a9c9-e22014da0aab
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: agent
    template:
      metadata:
        labels:
          app: agent
      spec:
        containers:
        - image: agent:1
          imagePullPolicy: IfNotPresent
          name: agent
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        volumes:
        - emptyDir: {}
          name: scratch
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 3
    desiredNumberScheduled: 3
    numberAvailable: 3
    numberMisscheduled: 0
    numberReady: 3
    observedGeneration: 1
    updatedNumberScheduled: 3
- apiVersion: apps/v1
  data:
    spec:
      template:
        $patch: replace
        metadata:
          labels:
            app: agent
        spec:
          containers:
          - image: agent:1
            imagePullPolicy: IfNotPresent
            name: agent
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
          volumes:
          - emptyDir: {}
            name: scratch
  kind: ControllerRevision
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"DaemonSet","metadata":{"annotations":{},"name":"agent","namespace":"shop"},"spec":{"selector":{"matchLabels":{"app":"agent"}},"template":{"metadata":{"labels":{"app":"agent"}},"spec":{"containers":[{"image":"agent:1","name":"agent"}],"volumes":[{"emptyDir":{},"name":"scratch"}]}}}}
    creationTimestamp: "2026-12-29T04:04:39Z"
    labels:
      app: agent
      controller-revision-hash: 7dcc44568c
    name: agent-7dcc44568c
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 763e8539-ee69-4790-a9c9-e22014da0aab
    resourceVersion: "89"
    uid: 21bacaa3-bfdf-4080-8d13-8560234916f9
  revision: 1
- apiVersion: apps/v1
  data:
    spec:
      template:
        $patch: replace
        metadata:
          labels:
            app: db
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels:
                    app: db
                topologyKey: kubernetes.io/hostname
          containers:
          - env:
            - name: PASSWORD
              value: PLANTED_password
            image: db:1
            imagePullPolicy: IfNotPresent
            name: db
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            volumeMounts:
            - mountPath: /data
              name: data
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
  kind: ControllerRevision
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"db","namespace":"shop"},"spec":{"replicas":3,"selector":{"matchLabels":{"app":"db"}},"serviceName":"db","template":{"metadata":{"labels":{"app":"db"}},"spec":{"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"db"}},"topologyKey":"kubernetes.io/hostname"}]}},"containers":[{"env":[{"name":"PASSWORD","value":"PLANTED_password"}],"image":"db:1","name":"db","volumeMounts":[{"mountPath":"/data","name":"data"}]}]}},"updateStrategy":{"rollingUpdate":{"partition":2}},"volumeClaimTemplates":[{"metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}}
    creationTimestamp: "2026-12-29T04:04:39Z"
    labels:
      app: db
      controller.kubernetes.io/hash: 6746b8576b
    name: db-6746b8576b
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: 5344b94b-fcaa-4c34-9cc4-170588b7fcf4
    resourceVersion: "79"
    uid: fbac40bf-744c-4b58-a13b-4f4a7596b314
  revision: 1
- apiVersion: apps/v1
  data:
    spec:
      template:
        $patch: replace
        metadata:
          labels:
            app: db
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels:
                    app: db
                topologyKey: kubernetes.io/hostname
          containers:
          - env:
            - name: PASSWORD
              value: PLANTED_password
            image: db:2
            imagePullPolicy: IfNotPresent
            name: db
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            volumeMounts:
            - mountPath: /data
              name: data
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
  kind: ControllerRevision
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"db","namespace":"shop"},"spec":{"replicas":3,"selector":{"matchLabels":{"app":"db"}},"serviceName":"db","template":{"metadata":{"labels":{"app":"db"}},"spec":{"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"db"}},"topologyKey":"kubernetes.io/hostname"}]}},"containers":[{"env":[{"name":"PASSWORD","value":"PLANTED_password"}],"image":"db:1","name":"db","volumeMounts":[{"mountPath":"/data","name":"data"}]}]}},"updateStrategy":{"rollingUpdate":{"partition":2}},"volumeClaimTemplates":[{"metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}}
    creationTimestamp: "2026-12-29T04:05:11Z"
    labels:
      app: db
      controller.kubernetes.io/hash: 67b6c98b95
    name: db-67b6c98b95
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: 5344b94b-fcaa-4c34-9cc4-170588b7fcf4
    resourceVersion: "261"
    uid: 1671ced9-17c2-4ebd-a93f-764e700ede75
  revision: 2
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"batch/v1","kind":"Job","metadata":{"annotations":{},"name":"done","namespace":"shop"},"spec":{"completions":2,"parallelism":2,"template":{"spec":{"containers":[{"command":["sleep","1"],"image":"x","name":"c"}],"restartPolicy":"Never"}}}}
    creationTimestamp: "2026-12-29T04:04:39Z"
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: fbe36a6e-3463-45ae-97e0-4bbb9a025909
      batch.kubernetes.io/job-name: done
      controller-uid: fbe36a6e-3463-45ae-97e0-4bbb9a025909
      job-name: done
    name: done
    namespace: shop
    resourceVersion: "185"
    uid: fbe36a6e-3463-45ae-97e0-4bbb9a025909
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 2
    manualSelector: false
    parallelism: 2
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: fbe36a6e-3463-45ae-97e0-4bbb9a025909
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: fbe36a6e-3463-45ae-97e0-4bbb9a025909
          batch.kubernetes.io/job-name: done
          controller-uid: fbe36a6e-3463-45ae-97e0-4bbb9a025909
          job-name: done
      spec:
        containers:
        - command:
          - sleep
          - "1"
          image: x
          imagePullPolicy: Always
          name: c
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    completionTime: "2026-12-29T04:04:44Z"
    conditions:
    - lastProbeTime: "2026-12-29T04:04:44Z"
      lastTransitionTime: "2026-12-29T04:04:44Z"
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: "True"
      type: SuccessCriteriaMet
    - lastProbeTime: "2026-12-29T04:04:44Z"
      lastTransitionTime: "2026-12-29T04:04:44Z"
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: "True"
      type: Complete
    ready: 0
    startTime: "2026-12-29T04:04:39Z"
    succeeded: 2
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"batch/v1","kind":"Job","metadata":{"annotations":{},"name":"late","namespace":"shop"},"spec":{"activeDeadlineSeconds":5,"template":{"spec":{"containers":[{"command":["sleep","99999"],"image":"x","name":"c"}],"restartPolicy":"Never"}}}}
    creationTimestamp: "2026-12-29T04:04:39Z"
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 9f3f73ba-a7a3-441d-a805-1d8b3f7be742
      batch.kubernetes.io/job-name: late
      controller-uid: 9f3f73ba-a7a3-441d-a805-1d8b3f7be742
      job-name: late
    name: late
    namespace: shop
    resourceVersion: "220"
    uid: 9f3f73ba-a7a3-441d-a805-1d8b3f7be742
  spec:
    activeDeadlineSeconds: 5
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 9f3f73ba-a7a3-441d-a805-1d8b3f7be742
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 9f3f73ba-a7a3-441d-a805-1d8b3f7be742
          batch.kubernetes.io/job-name: late
          controller-uid: 9f3f73ba-a7a3-441d-a805-1d8b3f7be742
          job-name: late
      spec:
        containers:
        - command:
          - sleep
          - "99999"
          image: x
          imagePullPolicy: Always
          name: c
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastProbeTime: "2026-12-29T04:04:45Z"
      lastTransitionTime: "2026-12-29T04:04:45Z"
      message: Job was active longer than specified deadline
      reason: DeadlineExceeded
      status: "True"
      type: FailureTarget
    - lastProbeTime: "2026-12-29T04:04:47Z"
      lastTransitionTime: "2026-12-29T04:04:47Z"
      message: Job was active longer than specified deadline
      reason: DeadlineExceeded
      status: "True"
      type: Failed
    failed: 1
    ready: 0
    startTime: "2026-12-29T04:04:40Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"batch/v1","kind":"Job","metadata":{"annotations":{},"name":"long","namespace":"shop"},"spec":{"backoffLimit":0,"podFailurePolicy":{"rules":[{"action":"Ignore","onPodConditions":[{"type":"DisruptionTarget"}]}]},"template":{"spec":{"containers":[{"command":["sleep","99999"],"image":"x","name":"c"}],"restartPolicy":"Never"}}}}
    creationTimestamp: "2026-12-29T04:04:39Z"
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 598d92c0-ccf4-4a02-ae60-ba04aadaa74d
      batch.kubernetes.io/job-name: long
      controller-uid: 598d92c0-ccf4-4a02-ae60-ba04aadaa74d
      job-name: long
    name: long
    namespace: shop
    resourceVersion: "179"
    uid: 598d92c0-ccf4-4a02-ae60-ba04aadaa74d
  spec:
    backoffLimit: 0
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podFailurePolicy:
      rules:
      - action: Ignore
        onPodConditions:
        - status: "True"
          type: DisruptionTarget
    podReplacementPolicy: Failed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 598d92c0-ccf4-4a02-ae60-ba04aadaa74d
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 598d92c0-ccf4-4a02-ae60-ba04aadaa74d
          batch.kubernetes.io/job-name: long
          controller-uid: 598d92c0-ccf4-4a02-ae60-ba04aadaa74d
          job-name: long
      spec:
        containers:
        - command:
          - sleep
          - "99999"
          image: x
          imagePullPolicy: Always
          name: c
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    active: 1
    ready: 1
    startTime: "2026-12-29T04:04:39Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: CronJob
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"batch/v1","kind":"CronJob","metadata":{"annotations":{},"name":"nightly","namespace":"shop"},"spec":{"jobTemplate":{"spec":{"template":{"spec":{"containers":[{"image":"x","name":"c"}],"restartPolicy":"Never"}}}},"schedule":"0 3 * * *"}}
    creationTimestamp: "2026-12-29T04:04:40Z"
    generation: 1
    name: nightly
    namespace: shop
    resourceVersion: "134"
    uid: 010f317e-6848-44fb-a91d-13e395d8bbbc
  spec:
    concurrencyPolicy: Allow
    failedJobsHistoryLimit: 1
    jobTemplate:
      metadata: {}
      spec:
        template:
          metadata: {}
          spec:
            containers:
            - image: x
              imagePullPolicy: Always
              name: c
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Never
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 30
    schedule: 0 3 * * *
    successfulJobsHistoryLimit: 3
    suspend: false
  status: {}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-29T04:05:24Z"
    generation: 1
    name: db
    namespace: shop
    resourceVersion: "330"
    uid: 4bad4e8c-d4dd-4036-9187-d296a417cb22
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: db
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T04:05:24Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 3
    desiredHealthy: 2
    disruptionsAllowed: 1
    expectedPods: 3
    observedGeneration: 1
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container
        agent'
    creationTimestamp: "2026-12-29T04:04:39Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 7dcc44568c
      pod-template-generation: "1"
    name: agent-2rjjz
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 763e8539-ee69-4790-a9c9-e22014da0aab
    resourceVersion: "166"
    uid: 5f4dd780-13ff-479e-af7d-895802bcbb5f
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - a-2
    containers:
    - image: agent:1
      imagePullPolicy: IfNotPresent
      name: agent
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: a-2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
    volumes:
    - emptyDir: {}
      name: scratch
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:42Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:42Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:42Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:42Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: agent:1
      imageID: ""
      lastState: {}
      name: agent
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-29T04:04:42Z"
    phase: Running
    podIP: 10.244.0.6
    podIPs:
    - ip: 10.244.0.6
    qosClass: Burstable
    startTime: "2026-12-29T04:04:40Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container
        agent'
    creationTimestamp: "2026-12-29T04:04:39Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 7dcc44568c
      pod-template-generation: "1"
    name: agent-97t8c
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 763e8539-ee69-4790-a9c9-e22014da0aab
    resourceVersion: "170"
    uid: 9f7e64d3-ba67-456f-9a4d-79b475240a4d
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - b-1
    containers:
    - image: agent:1
      imagePullPolicy: IfNotPresent
      name: agent
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: b-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
    volumes:
    - emptyDir: {}
      name: scratch
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:42Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:42Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:42Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:42Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: agent:1
      imageID: ""
      lastState: {}
      name: agent
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-29T04:04:42Z"
    phase: Running
    podIP: 10.244.0.8
    podIPs:
    - ip: 10.244.0.8
    qosClass: Burstable
    startTime: "2026-12-29T04:04:40Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container
        agent'
    creationTimestamp: "2026-12-29T04:04:39Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 7dcc44568c
      pod-template-generation: "1"
    name: agent-ghnjk
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 763e8539-ee69-4790-a9c9-e22014da0aab
    resourceVersion: "159"
    uid: 4e3fdc30-f310-44d6-8704-7cf85e649e8a
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - a-1
    containers:
    - image: agent:1
      imagePullPolicy: IfNotPresent
      name: agent
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: a-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
    volumes:
    - emptyDir: {}
      name: scratch
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:42Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:42Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:42Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:42Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: agent:1
      imageID: ""
      lastState: {}
      name: agent
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-29T04:04:42Z"
    phase: Running
    podIP: 10.244.0.2
    podIPs:
    - ip: 10.244.0.2
    qosClass: Burstable
    startTime: "2026-12-29T04:04:39Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container
        db'
    creationTimestamp: "2026-12-29T04:04:39Z"
    generateName: db-
    generation: 1
    labels:
      app: db
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: db-6746b8576b
      statefulset.kubernetes.io/pod-name: db-0
    name: db-0
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: 5344b94b-fcaa-4c34-9cc4-170588b7fcf4
    resourceVersion: "187"
    uid: d97dde80-c261-41ff-9361-30b3e0ebea2a
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: db
          topologyKey: kubernetes.io/hostname
    containers:
    - env:
      - name: PASSWORD
        value: PLANTED_password
      image: db:1
      imagePullPolicy: IfNotPresent
      name: db
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: db-0
    nodeName: a-2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: db
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-db-0
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:44Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:44Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:44Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:44Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: db:1
      imageID: ""
      lastState: {}
      name: db
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-29T04:04:44Z"
    phase: Running
    podIP: 10.244.0.9
    podIPs:
    - ip: 10.244.0.9
    qosClass: Burstable
    startTime: "2026-12-29T04:04:41Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container
        db'
    creationTimestamp: "2026-12-29T04:04:44Z"
    generateName: db-
    generation: 1
    labels:
      app: db
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: db-6746b8576b
      statefulset.kubernetes.io/pod-name: db-1
    name: db-1
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: 5344b94b-fcaa-4c34-9cc4-170588b7fcf4
    resourceVersion: "224"
    uid: 3dfbe78c-35ee-485f-824c-041d962fa410
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: db
          topologyKey: kubernetes.io/hostname
    containers:
    - env:
      - name: PASSWORD
        value: PLANTED_password
      image: db:1
      imagePullPolicy: IfNotPresent
      name: db
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: db-1
    nodeName: b-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: db
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-db-1
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:49Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:49Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:49Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:49Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: db:1
      imageID: ""
      lastState: {}
      name: db
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-29T04:04:49Z"
    phase: Running
    podIP: 10.244.0.10
    podIPs:
    - ip: 10.244.0.10
    qosClass: Burstable
    startTime: "2026-12-29T04:04:46Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container
        db'
    creationTimestamp: "2026-12-29T04:05:12Z"
    generateName: db-
    generation: 1
    labels:
      app: db
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: db-67b6c98b95
      statefulset.kubernetes.io/pod-name: db-2
    name: db-2
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: 5344b94b-fcaa-4c34-9cc4-170588b7fcf4
    resourceVersion: "289"
    uid: 37d678f8-18f1-4e62-812d-4f21ef695bc2
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: db
          topologyKey: kubernetes.io/hostname
    containers:
    - env:
      - name: PASSWORD
        value: PLANTED_password
      image: db:2
      imagePullPolicy: IfNotPresent
      name: db
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: db-2
    nodeName: a-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: db
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-db-2
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:05:15Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:05:15Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:05:15Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:05:15Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: db:2
      imageID: ""
      lastState: {}
      name: db
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-29T04:05:15Z"
    phase: Running
    podIP: 10.244.0.12
    podIPs:
    - ip: 10.244.0.12
    qosClass: Burstable
    startTime: "2026-12-29T04:05:12Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container
        c'
    creationTimestamp: "2026-12-29T04:04:39Z"
    generateName: done-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: fbe36a6e-3463-45ae-97e0-4bbb9a025909
      batch.kubernetes.io/job-name: done
      controller-uid: fbe36a6e-3463-45ae-97e0-4bbb9a025909
      job-name: done
    name: done-9zg78
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: done
      uid: fbe36a6e-3463-45ae-97e0-4bbb9a025909
    resourceVersion: "184"
    uid: 782d2496-7afd-4192-b073-84ce53868358
  spec:
    containers:
    - command:
      - sleep
      - "1"
      image: x
      imagePullPolicy: Always
      name: c
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: a-2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:43Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:43Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:43Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:43Z"
      status: "False"
      type: Ready
    containerStatuses:
    - image: x
      imageID: ""
      lastState: {}
      name: c
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          exitCode: 0
          finishedAt: null
          reason: Completed
          startedAt: null
    phase: Succeeded
    podIP: 10.244.0.5
    podIPs:
    - ip: 10.244.0.5
    qosClass: Burstable
    startTime: "2026-12-29T04:04:40Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container
        c'
    creationTimestamp: "2026-12-29T04:04:39Z"
    generateName: done-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: fbe36a6e-3463-45ae-97e0-4bbb9a025909
      batch.kubernetes.io/job-name: done
      controller-uid: fbe36a6e-3463-45ae-97e0-4bbb9a025909
      job-name: done
    name: done-n98m7
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: done
      uid: fbe36a6e-3463-45ae-97e0-4bbb9a025909
    resourceVersion: "176"
    uid: 3cf8d3da-1a22-444e-9d47-89d9e884f35c
  spec:
    containers:
    - command:
      - sleep
      - "1"
      image: x
      imagePullPolicy: Always
      name: c
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: b-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:43Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:43Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:43Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:43Z"
      status: "False"
      type: Ready
    containerStatuses:
    - image: x
      imageID: ""
      lastState: {}
      name: c
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          exitCode: 0
          finishedAt: null
          reason: Completed
          startedAt: null
    phase: Succeeded
    podIP: 10.244.0.3
    podIPs:
    - ip: 10.244.0.3
    qosClass: Burstable
    startTime: "2026-12-29T04:04:40Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container
        c'
    creationTimestamp: "2026-12-29T04:04:39Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: long-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 598d92c0-ccf4-4a02-ae60-ba04aadaa74d
      batch.kubernetes.io/job-name: long
      controller-uid: 598d92c0-ccf4-4a02-ae60-ba04aadaa74d
      job-name: long
    name: long-zvk86
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: long
      uid: 598d92c0-ccf4-4a02-ae60-ba04aadaa74d
    resourceVersion: "163"
    uid: d023b563-7dcf-4a84-a4a2-4d968343652b
  spec:
    containers:
    - command:
      - sleep
      - "99999"
      image: x
      imagePullPolicy: Always
      name: c
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: a-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:42Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:42Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:42Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:42Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: x
      imageID: ""
      lastState: {}
      name: c
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-29T04:04:42Z"
    phase: Running
    podIP: 10.244.0.4
    podIPs:
    - ip: 10.244.0.4
    qosClass: Burstable
    startTime: "2026-12-29T04:04:40Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{},"name":"picky","namespace":"shop"},"spec":{"containers":[{"image":"x","name":"c"}],"nodeSelector":{"disk":"fast"}}}
      kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container
        c'
    creationTimestamp: "2026-12-29T04:04:40Z"
    generation: 1
    name: picky
    namespace: shop
    resourceVersion: "146"
    uid: 4fcef12c-82ef-4d06-a2c5-4a84e209e537
  spec:
    containers:
    - image: x
      imagePullPolicy: Always
      name: c
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      disk: fast
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:04:40Z"
      message: '0/3 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector.
        no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption
        is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T04:05:23Z"
    generateName: web-5d9989bc8-
    generation: 1
    labels:
      app: web
      pod-template-hash: 5d9989bc8
    name: web-5d9989bc8-f4j6k
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-5d9989bc8
      uid: 13204bde-78e8-4189-bcdc-c120f2fe6596
    resourceVersion: "344"
    uid: 7be83b2e-97e0-4710-984f-b2af6358f56c
  spec:
    containers:
    - image: web:1
      imagePullPolicy: IfNotPresent
      name: web
      resources:
        requests:
          cpu: 600m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: a-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:05:26Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:05:26Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:05:26Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:05:26Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: web:1
      imageID: ""
      lastState: {}
      name: web
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-29T04:05:26Z"
    phase: Running
    podIP: 10.244.0.15
    podIPs:
    - ip: 10.244.0.15
    qosClass: Burstable
    startTime: "2026-12-29T04:05:24Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T04:05:23Z"
    generateName: web-5d9989bc8-
    generation: 1
    labels:
      app: web
      pod-template-hash: 5d9989bc8
    name: web-5d9989bc8-pbz82
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-5d9989bc8
      uid: 13204bde-78e8-4189-bcdc-c120f2fe6596
    resourceVersion: "339"
    uid: b8702adc-930c-4799-9d0d-8f414a5c66a3
  spec:
    containers:
    - image: web:1
      imagePullPolicy: IfNotPresent
      name: web
      resources:
        requests:
          cpu: 600m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: b-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:05:26Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:05:26Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:05:26Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:05:26Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: web:1
      imageID: ""
      lastState: {}
      name: web
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-29T04:05:26Z"
    phase: Running
    podIP: 10.244.0.14
    podIPs:
    - ip: 10.244.0.14
    qosClass: Burstable
    startTime: "2026-12-29T04:05:24Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T04:05:23Z"
    generateName: web-5d9989bc8-
    generation: 1
    labels:
      app: web
      pod-template-hash: 5d9989bc8
    name: web-5d9989bc8-snhvw
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-5d9989bc8
      uid: 13204bde-78e8-4189-bcdc-c120f2fe6596
    resourceVersion: "334"
    uid: ba6e2d10-3040-4dec-a58d-43348929c48e
  spec:
    containers:
    - image: web:1
      imagePullPolicy: IfNotPresent
      name: web
      resources:
        requests:
          cpu: 600m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: a-2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:05:25Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:05:25Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:05:25Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T04:05:25Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: web:1
      imageID: ""
      lastState: {}
      name: web
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-29T04:05:25Z"
    phase: Running
    podIP: 10.244.0.13
    podIPs:
    - ip: 10.244.0.13
    qosClass: Burstable
    startTime: "2026-12-29T04:05:23Z"
kind: List
metadata:
  resourceVersion: ""
