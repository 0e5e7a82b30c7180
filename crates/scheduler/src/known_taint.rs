//! The taints that Kubernetes and its common add-ons set, and who takes each off again.

use schedlab_api::taint::{CONTROL_PLANE, NOT_READY, OUT_OF_SERVICE, UNREACHABLE, UNSCHEDULABLE};
use schedlab_message::{Message, message};

/// What a well-known taint stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KnownTaint {
    CloudProvider,
    ClusterApi,
    Cilium,
    Istio,
    CsiDriver,
    KarpenterStarts,
    /// One of the prefixes that mark a taint as lasting only until the node is set up.
    StartUp,
    Network,
    Pressure,
    Cordon,
    NotReady,
    Unreachable,
    OutOfService,
    ShutDown,
    KarpenterRemoves,
    AutoscalerRemoves,
    Reclaimed,
    ControlPlane,
    AddOns,
    Gpu,
}

impl KnownTaint {
    /// The meaning of a taint's key.
    pub fn of(key: &str) -> Option<Self> {
        Some(match key {
            "node.cloudprovider.kubernetes.io/uninitialized" => Self::CloudProvider,
            "node.cluster.x-k8s.io/uninitialized" => Self::ClusterApi,
            "node.cilium.io/agent-not-ready" => Self::Cilium,
            "cni.istio.io/not-ready" => Self::Istio,
            "karpenter.sh/unregistered" => Self::KarpenterStarts,
            "node.kubernetes.io/network-unavailable" => Self::Network,
            "node.kubernetes.io/memory-pressure"
            | "node.kubernetes.io/disk-pressure"
            | "node.kubernetes.io/pid-pressure" => Self::Pressure,
            UNSCHEDULABLE => Self::Cordon,
            NOT_READY => Self::NotReady,
            UNREACHABLE => Self::Unreachable,
            OUT_OF_SERVICE => Self::OutOfService,
            "node.cloudprovider.kubernetes.io/shutdown" => Self::ShutDown,
            "karpenter.sh/disrupted" | "karpenter.sh/disruption" => Self::KarpenterRemoves,
            "ToBeDeletedByClusterAutoscaler" | "DeletionCandidateOfClusterAutoscaler" => Self::AutoscalerRemoves,
            "cloud.google.com/impending-node-termination" => Self::Reclaimed,
            CONTROL_PLANE | "node-role.kubernetes.io/master" => Self::ControlPlane,
            "CriticalAddonsOnly" => Self::AddOns,
            "nvidia.com/gpu" | "amd.com/gpu" => Self::Gpu,
            _ => match key.split_once('/')? {
                (driver, "agent-not-ready") if driver.contains("csi") => Self::CsiDriver,
                (_, "agent-not-ready") => Self::StartUp,
                ("aws-node-termination-handler", _) => Self::Reclaimed,
                (
                    "startup-taint.cluster-autoscaler.kubernetes.io"
                    | "ignore-taint.cluster-autoscaler.kubernetes.io"
                    | "readiness.k8s.io",
                    _,
                ) => Self::StartUp,
                _ => return None,
            },
        })
    }

    /// Whether a new node has it until some component is ready there.
    pub(crate) fn is_from_start_up(self) -> bool {
        use KnownTaint::*;
        matches!(self, CloudProvider | ClusterApi | Cilium | Istio | CsiDriver | KarpenterStarts | StartUp | Network)
    }

    /// Whether it marks a state that should end, and not a purpose. A toleration is then the wrong fix.
    pub fn is_temporary(self) -> bool {
        !matches!(self, Self::ControlPlane | Self::AddOns | Self::Gpu)
    }

    /// Who sets it, who lifts it, and what to do about it.
    pub fn explanation(self) -> Message {
        match self {
            Self::CloudProvider => message!("taint-cloud-provider"),
            Self::ClusterApi => message!("taint-cluster-api"),
            Self::Cilium => message!("taint-cilium"),
            Self::Istio => message!("taint-istio"),
            Self::CsiDriver => message!("taint-csi-driver"),
            Self::KarpenterStarts => message!("taint-karpenter-starts"),
            Self::StartUp => message!("taint-start-up"),
            Self::Network => message!("taint-network"),
            Self::Pressure => message!("taint-pressure"),
            Self::Cordon => message!("taint-cordon"),
            Self::NotReady => message!("taint-not-ready"),
            Self::Unreachable => message!("taint-unreachable"),
            Self::OutOfService => message!("taint-out-of-service"),
            Self::ShutDown => message!("taint-shut-down"),
            Self::KarpenterRemoves => message!("taint-karpenter-removes"),
            Self::AutoscalerRemoves => message!("taint-autoscaler-removes"),
            Self::Reclaimed => message!("taint-reclaimed"),
            Self::ControlPlane => message!("taint-control-plane"),
            Self::AddOns => message!("taint-add-ons"),
            Self::Gpu => message!("taint-gpu"),
        }
    }
}
