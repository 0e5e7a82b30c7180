### Well-known taints: who sets each, and who lifts it. Each follows a sentence that names the taint.

taint-cloud-provider = The cloud controller manager should lift this taint once it has set up the node, so check that it is running. A toleration is the wrong fix.
taint-cluster-api = Cluster API should lift this taint once it has given the node its labels, so check its controllers. A toleration is the wrong fix.
taint-cilium = Cilium should lift this taint once its agent is ready on the node, so check that agent and Cilium's operator. A toleration is the wrong fix.
taint-istio = Istio should lift this taint once its CNI agent is ready on the node, so check that agent. A toleration is the wrong fix.
taint-csi-driver = The CSI driver should lift this taint once it is ready on the node, so check the driver's pod there. A toleration is the wrong fix.
taint-karpenter-starts = Karpenter should lift this taint once it has registered the node, so check that it is running. A toleration is the wrong fix.
taint-start-up = The component that sets up a new node should lift this taint when it is done, so check that component. A toleration is the wrong fix.
taint-network = The node controller lifts this taint once the network plugin or the cloud provider has set up the node's network. A toleration is the wrong fix.
taint-pressure = The node controller lifts this taint once the kubelet no longer reports the pressure, which by default takes at least five minutes. A toleration is the wrong fix.
taint-cordon = `kubectl cordon` or a drain did that, and `kubectl uncordon` lifts it. A toleration is the wrong fix.
taint-not-ready = The node controller lifts this taint once the node is Ready, so check its kubelet and its network plugin. A toleration is the wrong fix.
taint-unreachable = The node has stopped reporting. The node controller lifts this taint when it reports again. A toleration is the wrong fix.
taint-out-of-service = Someone declared the node dead with this taint, and must remove it by hand once the node has recovered. A toleration is the wrong fix.
taint-shut-down = The machine is switched off. The cloud controller manager lifts this taint when the node is Ready again. A toleration is the wrong fix.
taint-karpenter-removes = Karpenter is about to remove this node, and lifts the taint only if it gives that up. A toleration is the wrong fix.
taint-autoscaler-removes = The cluster autoscaler is about to remove this node, and lifts the taint only if it gives that up. A toleration is the wrong fix.
taint-reclaimed = The cloud provider is about to stop this machine or take it back. A toleration is the wrong fix.
taint-control-plane = This taint keeps the node for the control plane, and nothing lifts it. Ordinary pods belong on worker nodes.
taint-add-ons = This taint keeps the node for the cluster's own add-ons, and nothing lifts it. Ordinary pods belong on other nodes.
taint-gpu = This taint keeps the node for pods that use its GPUs, and nothing lifts it. Such a pod needs a toleration.
