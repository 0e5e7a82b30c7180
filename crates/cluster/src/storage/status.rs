//! The statuses of a claim, a volume and an attachment.

use schedlab_api::{Object, Time, Value, json};

use crate::object::Stored;
use crate::typed::{Status, without_zeros};

/// A claim's `status.phase`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum ClaimPhase {
    #[default]
    Pending,
    Bound,
    Lost,
}

impl ClaimPhase {
    /// A claim that has no status yet is Pending.
    pub fn of(claim: &Stored) -> Self {
        claim.status::<ClaimStatus>().map_or(Self::Pending, |status| status.phase)
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Pending => "Pending",
            Self::Bound => "Bound",
            Self::Lost => "Lost",
        }
    }
}

/// The access modes and the capacity are those of the claim's volume, and null while it has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ClaimStatus {
    pub phase: ClaimPhase,
    pub access_modes: Value,
    pub capacity: Value,
}

impl ClaimStatus {
    pub fn from_value(status: &Value) -> Self {
        let phase = [ClaimPhase::Bound, ClaimPhase::Lost].into_iter().find(|phase| status["phase"] == phase.as_str());
        Self {
            phase: phase.unwrap_or_default(),
            access_modes: status["accessModes"].clone(),
            capacity: status["capacity"].clone(),
        }
    }
}

impl Status for ClaimStatus {
    fn to_value(&self) -> Value {
        let status = json!({"phase": self.phase.as_str(), "accessModes": self.access_modes, "capacity": self.capacity});
        without_zeros(status, &[])
    }
}

/// A volume's `status.phase`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum VolumePhase {
    #[default]
    Pending,
    Available,
    Bound,
    Released,
    Failed,
}

impl VolumePhase {
    /// A volume that has no status yet is Pending.
    pub fn of(volume: &Stored) -> Self {
        volume.status::<VolumeStatus>().map_or(Self::Pending, |status| status.phase)
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Pending => "Pending",
            Self::Available => "Available",
            Self::Bound => "Bound",
            Self::Released => "Released",
            Self::Failed => "Failed",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct VolumeStatus {
    pub phase: VolumePhase,
    /// Why it has failed.
    pub message: Option<String>,
    /// `lastPhaseTransitionTime`.
    pub since: Time,
}

impl VolumeStatus {
    /// A time of transition that is missing, or later than `now`, becomes `now`.
    pub fn from_value(status: &Value, now: Time) -> Self {
        use VolumePhase::{Available, Bound, Failed, Released};
        let phase = [Available, Bound, Released, Failed].into_iter().find(|phase| status["phase"] == phase.as_str());
        Self {
            phase: phase.unwrap_or_default(),
            message: status["message"].as_str().map(str::to_owned),
            since: Time::from_timestamp(status["lastPhaseTransitionTime"].text()).map_or(now, |time| time.min(now)),
        }
    }
}

impl Status for VolumeStatus {
    fn to_value(&self) -> Value {
        let (phase, since) = (self.phase.as_str(), self.since.timestamp());
        without_zeros(json!({"phase": phase, "message": self.message, "lastPhaseTransitionTime": since}), &[])
    }
}

/// The status of a VolumeAttachment. The stand-in driver attaches at once, so there is only this one.
#[derive(Debug, PartialEq)]
pub(crate) struct AttachmentStatus;

impl Status for AttachmentStatus {
    fn to_value(&self) -> Value {
        json!({"attached": true})
    }
}
