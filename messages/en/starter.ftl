starter-empty = Empty file
starter-pod = Pod
starter-deployment = Deployment
starter-toleration = Toleration with a time limit
starter-node-affinity = Node affinity
starter-anti-affinity = Pod anti-affinity
starter-spread = Topology spread
starter-daemon-set = DaemonSet
starter-job = Job
starter-budget = Disruption budget
starter-priority = Priority and preemption
starter-bin-packing = Scheduler: bin packing
starter-second-scheduler = Scheduler: a second one
# Titles become the user's own text, which they can rename.
starter-blank-title = My scenario
starter-tour-title = Staying on borrowed time
starter-link-title = Shared scenario
starter-import-title = Import of { $file }
