apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T13:26:26Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: cp
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ""
    name: cp
    resourceVersion: "59"
    uid: daefb7af-d0f1-4b99-861d-77877363b67f
  spec:
    taints:
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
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
    - lastHeartbeatTime: "2026-12-25T13:26:27Z"
      lastTransitionTime: "2026-12-25T13:26:27Z"
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T13:26:27Z"
      lastTransitionTime: "2026-12-25T13:26:27Z"
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T13:26:27Z"
      lastTransitionTime: "2026-12-25T13:26:27Z"
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T13:26:27Z"
      lastTransitionTime: "2026-12-25T13:26:27Z"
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
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T13:26:27Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: w1
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: w1
    resourceVersion: "67"
    uid: 53043711-5efc-438d-93cc-05943a30de58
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
    - lastHeartbeatTime: "2026-12-25T13:26:27Z"
      lastTransitionTime: "2026-12-25T13:26:27Z"
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T13:26:27Z"
      lastTransitionTime: "2026-12-25T13:26:27Z"
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T13:26:27Z"
      lastTransitionTime: "2026-12-25T13:26:27Z"
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T13:26:27Z"
      lastTransitionTime: "2026-12-25T13:26:27Z"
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
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T13:26:27Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: w2
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: w2
    resourceVersion: "69"
    uid: 32ab3d0b-decc-4348-88e1-1b2d9a2c8c69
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
    - lastHeartbeatTime: "2026-12-25T13:26:27Z"
      lastTransitionTime: "2026-12-25T13:26:27Z"
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T13:26:27Z"
      lastTransitionTime: "2026-12-25T13:26:27Z"
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T13:26:27Z"
      lastTransitionTime: "2026-12-25T13:26:27Z"
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T13:26:27Z"
      lastTransitionTime: "2026-12-25T13:26:27Z"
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
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T13:26:27Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: w3
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: b
    name: w3
    resourceVersion: "296"
    uid: 16b89abd-bbb6-48e9-ae7e-4edb14f4c6a2
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unreachable
      timeAdded: "2026-12-25T13:27:20Z"
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      timeAdded: "2026-12-25T13:27:20Z"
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
    - lastHeartbeatTime: "2026-12-25T13:26:27Z"
      lastTransitionTime: "2026-12-25T13:27:20Z"
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T13:26:27Z"
      lastTransitionTime: "2026-12-25T13:27:20Z"
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T13:26:27Z"
      lastTransitionTime: "2026-12-25T13:27:20Z"
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T13:26:27Z"
      lastTransitionTime: "2026-12-25T13:27:20Z"
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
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
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T13:26:24Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "23"
    uid: 03a7cb47-d1bb-47ef-a635-1c9ea4e5ae1c
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T13:26:24Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "31"
    uid: ddf82007-30f7-4a52-99ee-95dd82887e44
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T13:26:24Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "12"
    uid: dbc77ede-aea6-4f2c-84c6-094685f6e253
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T13:26:24Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "5"
    uid: df722db8-fed3-4e21-b007-62fe46c032a1
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T13:26:28Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "75"
    uid: 70f42b32-ea5b-4c39-9c94-7e46fd417909
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{},"name":"trainer","namespace":"default"},"spec":{"containers":[{"image":"torch","name":"trainer","resources":{"requests":{"cpu":"64"}}}]}}
    creationTimestamp: "2026-12-25T13:26:28Z"
    generation: 1
    name: trainer
    namespace: default
    resourceVersion: "286"
    uid: 2d979013-dda0-4e60-8661-8f9e24c157ef
  spec:
    containers:
    - image: torch
      imagePullPolicy: Always
      name: trainer
      resources:
        requests:
          cpu: "64"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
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
      lastTransitionTime: "2026-12-25T13:26:28Z"
      message: '0/4 nodes are available: 2 Insufficient cpu, 2 node(s) had untolerated
        taint(s). no new claims to deallocate, preemption: 0/4 nodes are available:
        4 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T13:26:28Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 5c5c757687
      pod-template-generation: "1"
    name: agent-8wm86
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 52796c64-651c-4295-9f1d-e6e76631d0f8
    resourceVersion: "167"
    uid: 024c928c-75a5-45f2-9515-04a4707ba51b
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - w2
    containers:
    - env:
      - name: KEY
        value: hunter2-agent
      image: agent
      imagePullPolicy: Always
      name: agent
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: agent
      imageID: ""
      lastState: {}
      name: agent
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T13:26:30Z"
    phase: Running
    podIP: 10.244.0.8
    podIPs:
    - ip: 10.244.0.8
    qosClass: BestEffort
    startTime: "2026-12-25T13:26:28Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T13:26:28Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 5c5c757687
      pod-template-generation: "1"
    name: agent-c4tt7
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 52796c64-651c-4295-9f1d-e6e76631d0f8
    resourceVersion: "161"
    uid: bc1b5781-ed45-449a-9f89-90786475477b
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - cp
    containers:
    - env:
      - name: KEY
        value: hunter2-agent
      image: agent
      imagePullPolicy: Always
      name: agent
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: cp
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: agent
      imageID: ""
      lastState: {}
      name: agent
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T13:26:30Z"
    phase: Running
    podIP: 10.244.0.5
    podIPs:
    - ip: 10.244.0.5
    qosClass: BestEffort
    startTime: "2026-12-25T13:26:28Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T13:26:28Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 5c5c757687
      pod-template-generation: "1"
    name: agent-f4p66
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 52796c64-651c-4295-9f1d-e6e76631d0f8
    resourceVersion: "285"
    uid: 04d45e9e-2960-437a-a260-0909a0420a9e
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - w3
    containers:
    - env:
      - name: KEY
        value: hunter2-agent
      image: agent
      imagePullPolicy: Always
      name: agent
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:27:20Z"
      status: "False"
      type: Ready
    containerStatuses:
    - image: agent
      imageID: ""
      lastState: {}
      name: agent
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T13:26:30Z"
    phase: Running
    podIP: 10.244.0.9
    podIPs:
    - ip: 10.244.0.9
    qosClass: BestEffort
    startTime: "2026-12-25T13:26:28Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T13:26:28Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 5c5c757687
      pod-template-generation: "1"
    name: agent-msxx2
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 52796c64-651c-4295-9f1d-e6e76631d0f8
    resourceVersion: "164"
    uid: f846a70c-9145-4e5a-863f-d6d2327efe0d
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - w1
    containers:
    - env:
      - name: KEY
        value: hunter2-agent
      image: agent
      imagePullPolicy: Always
      name: agent
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: agent
      imageID: ""
      lastState: {}
      name: agent
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T13:26:30Z"
    phase: Running
    podIP: 10.244.0.7
    podIPs:
    - ip: 10.244.0.7
    qosClass: BestEffort
    startTime: "2026-12-25T13:26:28Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T13:26:28Z"
    generateName: db-
    generation: 1
    labels:
      app: db
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: db-55d84d7d8d
      statefulset.kubernetes.io/pod-name: db-0
    name: db-0
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: 2852efad-1eab-43f0-8530-817be03b7277
    resourceVersion: "162"
    uid: b6245825-256d-41be-9425-8b59264585c1
  spec:
    containers:
    - args:
      - hunter2-db
      image: postgres
      imagePullPolicy: Always
      name: db
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: db-0
    nodeName: w1
    nodeSelector:
      topology.kubernetes.io/zone: a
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
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:30Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: postgres
      imageID: ""
      lastState: {}
      name: db
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T13:26:30Z"
    phase: Running
    podIP: 10.244.0.6
    podIPs:
    - ip: 10.244.0.6
    qosClass: BestEffort
    startTime: "2026-12-25T13:26:28Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T13:26:30Z"
    generateName: db-
    generation: 1
    labels:
      app: db
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: db-55d84d7d8d
      statefulset.kubernetes.io/pod-name: db-1
    name: db-1
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: 2852efad-1eab-43f0-8530-817be03b7277
    resourceVersion: "198"
    uid: 6f1a09bc-299d-4455-9e7f-d8f9454ce2f0
  spec:
    containers:
    - args:
      - hunter2-db
      image: postgres
      imagePullPolicy: Always
      name: db
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: db-1
    nodeName: w2
    nodeSelector:
      topology.kubernetes.io/zone: a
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
      lastTransitionTime: "2026-12-25T13:26:33Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:33Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:33Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:33Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: postgres
      imageID: ""
      lastState: {}
      name: db
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T13:26:33Z"
    phase: Running
    podIP: 10.244.0.11
    podIPs:
    - ip: 10.244.0.11
    qosClass: BestEffort
    startTime: "2026-12-25T13:26:31Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T13:26:28Z"
    generateName: report-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 5bbe18db-40f4-48af-9771-64ea483275c4
      batch.kubernetes.io/job-name: report
      controller-uid: 5bbe18db-40f4-48af-9771-64ea483275c4
      job-name: report
    name: report-zp99r
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: report
      uid: 5bbe18db-40f4-48af-9771-64ea483275c4
    resourceVersion: "195"
    uid: 8ef2bd4d-0b7f-4483-b2ae-d877cf4c6e7f
  spec:
    containers:
    - command:
      - sh
      - -c
      - sleep 1 hunter2-job
      image: busybox
      imagePullPolicy: Always
      name: report
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w2
    nodeSelector:
      topology.kubernetes.io/zone: a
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
      lastTransitionTime: "2026-12-25T13:26:31Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:31Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:31Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:31Z"
      status: "False"
      type: Ready
    containerStatuses:
    - image: busybox
      imageID: ""
      lastState: {}
      name: report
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
    podIP: 10.244.0.10
    podIPs:
    - ip: 10.244.0.10
    qosClass: BestEffort
    startTime: "2026-12-25T13:26:28Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      checksum/config: hunter2-checksum
    creationTimestamp: "2026-12-25T13:26:33Z"
    generateName: web-9487d5ff4-
    generation: 1
    labels:
      app: web
      pod-template-hash: 9487d5ff4
    name: web-9487d5ff4-8qc2l
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-9487d5ff4
      uid: 53f34dc6-da2c-4d46-801d-efcc5ec674e6
    resourceVersion: "226"
    uid: 5d4aa540-f8a2-4328-9e5c-221b21808aff
  spec:
    containers:
    - args:
      - hunter2-args
      command:
      - serve
      - --token=hunter2-command
      env:
      - name: PASSWORD
        value: hunter2-env-two
      image: nginx
      imagePullPolicy: Always
      livenessProbe:
        exec:
          command:
          - check
          - hunter2-probe
        failureThreshold: 3
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: web
      ports:
      - containerPort: 80
        protocol: TCP
      resources:
        requests:
          cpu: 500m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /hunter2-mount
        name: keys
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w1
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: gold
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
    topologySpreadConstraints:
    - labelSelector:
        matchExpressions:
        - key: pod-template-hash
          operator: In
          values:
          - 9487d5ff4
        matchLabels:
          app: web
      matchLabelKeys:
      - pod-template-hash
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: keys
      secret:
        defaultMode: 420
        secretName: hunter2-volume
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:35Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:35Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:35Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:35Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: nginx
      imageID: ""
      lastState: {}
      name: web
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T13:26:35Z"
    phase: Running
    podIP: 10.244.0.13
    podIPs:
    - ip: 10.244.0.13
    qosClass: Burstable
    startTime: "2026-12-25T13:26:33Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      checksum/config: hunter2-checksum
    creationTimestamp: "2026-12-25T13:26:31Z"
    generateName: web-9487d5ff4-
    generation: 1
    labels:
      app: web
      pod-template-hash: 9487d5ff4
    name: web-9487d5ff4-pwqcc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-9487d5ff4
      uid: 53f34dc6-da2c-4d46-801d-efcc5ec674e6
    resourceVersion: "290"
    uid: 9e542f07-887d-45b8-92ea-bb7366001557
  spec:
    containers:
    - args:
      - hunter2-args
      command:
      - serve
      - --token=hunter2-command
      env:
      - name: PASSWORD
        value: hunter2-env-two
      image: nginx
      imagePullPolicy: Always
      livenessProbe:
        exec:
          command:
          - check
          - hunter2-probe
        failureThreshold: 3
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: web
      ports:
      - containerPort: 80
        protocol: TCP
      resources:
        requests:
          cpu: 500m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /hunter2-mount
        name: keys
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w3
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: gold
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
    topologySpreadConstraints:
    - labelSelector:
        matchExpressions:
        - key: pod-template-hash
          operator: In
          values:
          - 9487d5ff4
        matchLabels:
          app: web
      matchLabelKeys:
      - pod-template-hash
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: keys
      secret:
        defaultMode: 420
        secretName: hunter2-volume
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:33Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:33Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:33Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:27:20Z"
      status: "False"
      type: Ready
    containerStatuses:
    - image: nginx
      imageID: ""
      lastState: {}
      name: web
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T13:26:33Z"
    phase: Running
    podIP: 10.244.0.12
    podIPs:
    - ip: 10.244.0.12
    qosClass: Burstable
    startTime: "2026-12-25T13:26:31Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      checksum/config: hunter2-checksum
    creationTimestamp: "2026-12-25T13:26:35Z"
    generateName: web-9487d5ff4-
    generation: 1
    labels:
      app: web
      pod-template-hash: 9487d5ff4
    name: web-9487d5ff4-vth9b
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-9487d5ff4
      uid: 53f34dc6-da2c-4d46-801d-efcc5ec674e6
    resourceVersion: "283"
    uid: 1c23b3ad-e2de-4629-b2ac-aea1a4101d05
  spec:
    containers:
    - args:
      - hunter2-args
      command:
      - serve
      - --token=hunter2-command
      env:
      - name: PASSWORD
        value: hunter2-env-two
      image: nginx
      imagePullPolicy: Always
      livenessProbe:
        exec:
          command:
          - check
          - hunter2-probe
        failureThreshold: 3
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: web
      ports:
      - containerPort: 80
        protocol: TCP
      resources:
        requests:
          cpu: 500m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /hunter2-mount
        name: keys
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w3
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: gold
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
    topologySpreadConstraints:
    - labelSelector:
        matchExpressions:
        - key: pod-template-hash
          operator: In
          values:
          - 9487d5ff4
        matchLabels:
          app: web
      matchLabelKeys:
      - pod-template-hash
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: keys
      secret:
        defaultMode: 420
        secretName: hunter2-volume
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:37Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:37Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:26:37Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T13:27:20Z"
      status: "False"
      type: Ready
    containerStatuses:
    - image: nginx
      imageID: ""
      lastState: {}
      name: web
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T13:26:37Z"
    phase: Running
    podIP: 10.244.0.14
    podIPs:
    - ip: 10.244.0.14
    qosClass: Burstable
    startTime: "2026-12-25T13:26:35Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"note":"hunter2-annotation"},"name":"web","namespace":"shop"},"spec":{"replicas":3,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"annotations":{"checksum/config":"hunter2-checksum"},"labels":{"app":"web"}},"spec":{"containers":[{"args":["hunter2-args"],"command":["serve","--token=hunter2-command"],"env":[{"name":"PASSWORD","value":"hunter2-env-one"}],"image":"nginx","livenessProbe":{"exec":{"command":["check","hunter2-probe"]}},"name":"web","ports":[{"containerPort":80}],"resources":{"requests":{"cpu":"500m","memory":"256Mi"}},"volumeMounts":[{"mountPath":"/hunter2-mount","name":"keys"}]}],"priorityClassName":"gold","topologySpreadConstraints":[{"labelSelector":{"matchLabels":{"app":"web"}},"matchLabelKeys":["pod-template-hash"],"maxSkew":1,"topologyKey":"topology.kubernetes.io/zone","whenUnsatisfiable":"DoNotSchedule"}],"volumes":[{"name":"keys","secret":{"secretName":"hunter2-volume"}}]}}}}
      note: hunter2-annotation
    creationTimestamp: "2026-12-25T13:26:28Z"
    generation: 2
    name: web
    namespace: shop
    resourceVersion: "295"
    uid: 29cef682-d4a2-40b1-ace6-a6c07f2ac671
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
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
        annotations:
          checksum/config: hunter2-checksum
        labels:
          app: web
      spec:
        containers:
        - args:
          - hunter2-args
          command:
          - serve
          - --token=hunter2-command
          env:
          - name: PASSWORD
            value: hunter2-env-two
          image: nginx
          imagePullPolicy: Always
          livenessProbe:
            exec:
              command:
              - check
              - hunter2-probe
            failureThreshold: 3
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          name: web
          ports:
          - containerPort: 80
            protocol: TCP
          resources:
            requests:
              cpu: 500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /hunter2-mount
            name: keys
        dnsPolicy: ClusterFirst
        priorityClassName: gold
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: web
          matchLabelKeys:
          - pod-template-hash
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        volumes:
        - name: keys
          secret:
            defaultMode: 420
            secretName: hunter2-volume
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T13:26:28Z"
      lastUpdateTime: "2026-12-25T13:26:37Z"
      message: ReplicaSet "web-9487d5ff4" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T13:27:20Z"
      lastUpdateTime: "2026-12-25T13:27:20Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    observedGeneration: 2
    readyReplicas: 1
    replicas: 3
    unavailableReplicas: 2
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "3"
      deployment.kubernetes.io/max-replicas: "4"
      deployment.kubernetes.io/revision: "1"
      note: hunter2-annotation
    creationTimestamp: "2026-12-25T13:26:28Z"
    generation: 4
    labels:
      app: web
      pod-template-hash: 7b58c6576
    name: web-7b58c6576
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 29cef682-d4a2-40b1-ace6-a6c07f2ac671
    resourceVersion: "260"
    uid: cde1b149-872d-4f4f-823b-18d589150583
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: web
        pod-template-hash: 7b58c6576
    template:
      metadata:
        annotations:
          checksum/config: hunter2-checksum
        labels:
          app: web
          pod-template-hash: 7b58c6576
      spec:
        containers:
        - args:
          - hunter2-args
          command:
          - serve
          - --token=hunter2-command
          env:
          - name: PASSWORD
            value: hunter2-env-one
          image: nginx
          imagePullPolicy: Always
          livenessProbe:
            exec:
              command:
              - check
              - hunter2-probe
            failureThreshold: 3
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          name: web
          ports:
          - containerPort: 80
            protocol: TCP
          resources:
            requests:
              cpu: 500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /hunter2-mount
            name: keys
        dnsPolicy: ClusterFirst
        priorityClassName: gold
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: web
          matchLabelKeys:
          - pod-template-hash
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        volumes:
        - name: keys
          secret:
            defaultMode: 420
            secretName: hunter2-volume
  status:
    observedGeneration: 4
    replicas: 0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "3"
      deployment.kubernetes.io/max-replicas: "4"
      deployment.kubernetes.io/revision: "2"
      note: hunter2-annotation
    creationTimestamp: "2026-12-25T13:26:31Z"
    generation: 3
    labels:
      app: web
      pod-template-hash: 9487d5ff4
    name: web-9487d5ff4
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 29cef682-d4a2-40b1-ace6-a6c07f2ac671
    resourceVersion: "291"
    uid: 53f34dc6-da2c-4d46-801d-efcc5ec674e6
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: web
        pod-template-hash: 9487d5ff4
    template:
      metadata:
        annotations:
          checksum/config: hunter2-checksum
        labels:
          app: web
          pod-template-hash: 9487d5ff4
      spec:
        containers:
        - args:
          - hunter2-args
          command:
          - serve
          - --token=hunter2-command
          env:
          - name: PASSWORD
            value: hunter2-env-two
          image: nginx
          imagePullPolicy: Always
          livenessProbe:
            exec:
              command:
              - check
              - hunter2-probe
            failureThreshold: 3
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          name: web
          ports:
          - containerPort: 80
            protocol: TCP
          resources:
            requests:
              cpu: 500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /hunter2-mount
            name: keys
        dnsPolicy: ClusterFirst
        priorityClassName: gold
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: web
          matchLabelKeys:
          - pod-template-hash
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        volumes:
        - name: keys
          secret:
            defaultMode: 420
            secretName: hunter2-volume
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 3
    observedGeneration: 3
    readyReplicas: 1
    replicas: 3
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"DaemonSet","metadata":{"annotations":{},"name":"agent","namespace":"kube-system"},"spec":{"selector":{"matchLabels":{"app":"agent"}},"template":{"metadata":{"labels":{"app":"agent"}},"spec":{"containers":[{"env":[{"name":"KEY","value":"hunter2-agent"}],"image":"agent","name":"agent"}],"tolerations":[{"operator":"Exists"}]}}}}
    creationTimestamp: "2026-12-25T13:26:28Z"
    generation: 1
    name: agent
    namespace: kube-system
    resourceVersion: "289"
    uid: 52796c64-651c-4295-9f1d-e6e76631d0f8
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
        - env:
          - name: KEY
            value: hunter2-agent
          image: agent
          imagePullPolicy: Always
          name: agent
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        tolerations:
        - operator: Exists
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 4
    desiredNumberScheduled: 4
    numberAvailable: 3
    numberMisscheduled: 0
    numberReady: 3
    numberUnavailable: 1
    observedGeneration: 1
    updatedNumberScheduled: 4
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"db","namespace":"shop"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"db"}},"template":{"metadata":{"labels":{"app":"db"}},"spec":{"containers":[{"args":["hunter2-db"],"image":"postgres","name":"db"}],"nodeSelector":{"topology.kubernetes.io/zone":"a"}}}}}
    creationTimestamp: "2026-12-25T13:26:28Z"
    generation: 1
    name: db
    namespace: shop
    resourceVersion: "200"
    uid: 2852efad-1eab-43f0-8530-817be03b7277
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: db
    serviceName: ""
    template:
      metadata:
        labels:
          app: db
      spec:
        containers:
        - args:
          - hunter2-db
          image: postgres
          imagePullPolicy: Always
          name: db
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          topology.kubernetes.io/zone: a
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
  status:
    availableReplicas: 2
    collisionCount: 0
    currentReplicas: 2
    currentRevision: db-55d84d7d8d
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updateRevision: db-55d84d7d8d
    updatedReplicas: 2
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"db","namespace":"shop"},"spec":{"minAvailable":2,"selector":{"matchLabels":{"app":"db"}}}}
    creationTimestamp: "2026-12-25T13:26:28Z"
    generation: 1
    name: db
    namespace: shop
    resourceVersion: "199"
    uid: 0ab96191-73f8-4d4d-bf81-668d0a8ea974
  spec:
    minAvailable: 2
    selector:
      matchLabels:
        app: db
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T13:26:28Z"
      message: ""
      observedGeneration: 1
      reason: InsufficientPods
      status: "False"
      type: DisruptionAllowed
    currentHealthy: 2
    desiredHealthy: 2
    disruptionsAllowed: 0
    expectedPods: 2
    observedGeneration: 1
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T13:26:28Z"
    generation: 1
    name: gold
    resourceVersion: "76"
    uid: 79efc6b3-c760-4f25-8a00-cab50b96865d
  preemptionPolicy: PreemptLowerPriority
  value: 1000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T13:26:25Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "52"
    uid: e7c4868d-c65f-4b98-b8ea-f03be5ebc34d
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T13:26:25Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "51"
    uid: c4dea0c4-ce66-4b83-b5cc-4d9695c22b93
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: v1
  data:
    password: aHVudGVyMi1zZWNyZXQ=
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-25T13:26:28Z"
    name: db
    namespace: shop
    resourceVersion: "77"
    uid: d27a5365-cd3c-4870-baab-a3c661b0cf21
  type: Opaque
kind: List
metadata:
  resourceVersion: ""
