//! What the volume controllers, the kubelet and the explanations share about claims and volumes.

mod status;

pub(crate) use status::{ClaimPhase, ClaimStatus, VolumePhase, VolumeStatus};
