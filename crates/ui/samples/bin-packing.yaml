# New pods go to the fullest node that has room for them.
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: MostAllocated
        resources:
        - name: cpu
          weight: 1
        - name: memory
          weight: 1
  # Without this, the replicas of a workload are spread over the nodes, which outweighs packing.
  - name: PodTopologySpread
    args:
      defaultingType: List
