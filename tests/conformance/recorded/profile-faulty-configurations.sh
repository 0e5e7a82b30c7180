# Configurations that the scheduler refuses, and odd ones that it accepts.
cat > parallelism.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
parallelism: 0
EOF
lab set scheduler -f parallelism.yaml
cat > percentage.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
percentageOfNodesToScore: 101
EOF
lab set scheduler -f percentage.yaml
cat > backoff.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
podInitialBackoffSeconds: 0
EOF
lab set scheduler -f backoff.yaml
cat > longest-backoff.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
podInitialBackoffSeconds: 11
EOF
lab set scheduler -f longest-backoff.yaml
cat > unknown.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profile: []
EOF
lab set scheduler -f unknown.yaml
cat > metadata.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
metadata: {name: mine}
EOF
lab set scheduler -f metadata.yaml
cat > mistyped.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
parallelism: many
EOF
lab set scheduler -f mistyped.yaml
cat > not-a-list.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles: {schedulerName: a}
EOF
lab set scheduler -f not-a-list.yaml
cat > repeated.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
parallelism: 1
parallelism: 2
EOF
lab set scheduler -f repeated.yaml
cat > nameless.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: a
- {}
EOF
lab set scheduler -f nameless.yaml
cat > empty-name.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: ''
EOF
lab set scheduler -f empty-name.yaml
cat > lock.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
leaderElection: {resourceLock: endpoints}
EOF
lab set scheduler -f lock.yaml
cat > lease.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
leaderElection: {leaseDuration: 5s}
EOF
lab set scheduler -f lease.yaml
cat > duration.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
leaderElection: {leaseDuration: soon}
EOF
lab set scheduler -f duration.yaml
cat > no-election.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
leaderElection: {leaderElect: false, resourceLock: endpoints}
EOF
lab set scheduler -f no-election.yaml
cat > sorts.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: a
- schedulerName: b
  plugins:
    queueSort:
      enabled:
      - name: PrioritySort
EOF
lab set scheduler -f sorts.yaml
cat > pod.yaml <<'EOF'
apiVersion: v1
kind: Pod
EOF
lab set scheduler -f pod.yaml
cat > no-binder.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    bind:
      disabled:
      - name: '*'
EOF
lab set scheduler -f no-binder.yaml
cat > twice.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    filter:
      enabled:
      - name: NodePorts
      - name: NodePorts
EOF
lab set scheduler -f twice.yaml
cat > twice-everywhere.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    multiPoint:
      enabled:
      - name: NodePorts
      - name: NodePorts
EOF
lab set scheduler -f twice-everywhere.yaml
cat > stranger.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    multiPoint:
      enabled:
      - name: Coscheduling
EOF
lab set scheduler -f stranger.yaml
cat > retired.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    filter:
      enabled:
      - name: EBSLimits
EOF
lab set scheduler -f retired.yaml
cat > two-sorts.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    queueSort:
      enabled:
      - name: PrioritySort
      - name: NodeName
EOF
lab set scheduler -f two-sorts.yaml
cat > negative.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    score:
      enabled:
      - {name: NodeAffinity, weight: -1}
EOF
lab set scheduler -f negative.yaml
cat > made-up-for.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    score:
      enabled:
      - {name: ImageLocality, weight: 1}
      - {name: NodeAffinity, weight: -1}
EOF
lab set scheduler -f made-up-for.yaml
cat > negative-later.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    multiPoint:
      enabled:
      - {name: ImageLocality, weight: -50}
EOF
lab set scheduler -f negative-later.yaml
cat > negative-unused.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    multiPoint:
      enabled:
      - {name: TaintToleration, weight: -1}
    score:
      disabled:
      - name: TaintToleration
EOF
lab set scheduler -f negative-unused.yaml
cat > permit.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    permit:
      enabled:
      - name: NodeName
EOF
lab set scheduler -f permit.yaml
cat > same-arguments.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - {name: NodeAffinity, args: {}}
  - {name: NodeAffinity, args: {}}
EOF
lab set scheduler -f same-arguments.yaml
cat > no-arguments.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - name: NodeAffinity
EOF
lab set scheduler -f no-arguments.yaml
cat > no-fit-arguments.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - name: NodeResourcesFit
EOF
lab set scheduler -f no-fit-arguments.yaml
cat > strange-arguments.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - {name: Coscheduling, args: {wait: 3}}
  - {name: NodePorts, args: {wait: 3}}
EOF
lab set scheduler -f strange-arguments.yaml
cat > other-kind.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - {name: NodeAffinity, args: {kind: InterPodAffinityArgs}}
EOF
lab set scheduler -f other-kind.yaml
cat > own-kind.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - {name: NodeAffinity, args: {apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs}}
EOF
lab set scheduler -f own-kind.yaml
cat > old-arguments.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - {name: NodeAffinity, args: {apiVersion: kubescheduler.config.k8s.io/v1beta3}}
EOF
lab set scheduler -f old-arguments.yaml
cat > hard-weight.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - {name: InterPodAffinity, args: {hardPodAffinityWeight: 101}}
EOF
lab set scheduler -f hard-weight.yaml
cat > mistyped-argument.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - {name: InterPodAffinity, args: {hardPodAffinityWeight: high}}
EOF
lab set scheduler -f mistyped-argument.yaml
cat > candidates.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - {name: DefaultPreemption, args: {minCandidateNodesPercentage: 0, minCandidateNodesAbsolute: 0}}
EOF
lab set scheduler -f candidates.yaml
cat > bind-timeout.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - {name: VolumeBinding, args: {bindTimeoutSeconds: -1}}
EOF
lab set scheduler -f bind-timeout.yaml
cat > volume-shape.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - {name: VolumeBinding, args: {shape: [{utilization: 0, score: 1}]}}
EOF
lab set scheduler -f volume-shape.yaml
cat > filter-timeout.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - {name: DynamicResources, args: {filterTimeout: -1s}}
EOF
lab set scheduler -f filter-timeout.yaml
cat > no-type.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - {name: NodeResourcesFit, args: {scoringStrategy: {resources: [{name: cpu}]}}}
EOF
lab set scheduler -f no-type.yaml
cat > group.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - {name: NodeResourcesFit, args: {ignoredResourceGroups: [a/b]}}
EOF
lab set scheduler -f group.yaml
cat > defaulting.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - {name: PodTopologySpread, args: {defaultingType: Mine}}
EOF
lab set scheduler -f defaulting.yaml
cat > selector.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - name: PodTopologySpread
    args:
      defaultingType: List
      defaultConstraints:
      - {maxSkew: 0, topologyKey: zone, whenUnsatisfiable: Never, labelSelector: {}}
EOF
lab set scheduler -f selector.yaml
cat > operator.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  pluginConfig:
  - name: NodeAffinity
    args:
      addedAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - {key: pool, operator: Is}
EOF
lab set scheduler -f operator.yaml
cat > unused-strategy.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    multiPoint:
      disabled:
      - name: NodeResourcesFit
      - name: InterPodAffinity
  pluginConfig:
  - {name: NodeResourcesFit, args: {scoringStrategy: {type: Fullest}}}
EOF
lab set scheduler -f unused-strategy.yaml
cat > unused-weight.yaml <<'EOF'
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    multiPoint:
      disabled:
      - name: InterPodAffinity
  pluginConfig:
  - {name: InterPodAffinity, args: {hardPodAffinityWeight: 101}}
EOF
lab set scheduler -f unused-weight.yaml
