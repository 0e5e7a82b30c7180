//! A pod in a word or two, as the page and `kubectl get` show it.

use schedlab_api::Time;

use super::{Phase, Pod, PodState, PressureEviction};
use crate::usage::Pressure;

impl Pod {
    /// The state that the page colours it by.
    pub fn state(&self) -> PodState {
        match self.phase {
            Phase::Succeeded => PodState::Succeeded,
            Phase::Failed => PodState::Failed,
            _ if self.is_terminating() => PodState::Terminating,
            Phase::Running if self.ready => PodState::Ready,
            Phase::Running => PodState::Unready,
            Phase::Pending if self.started.is_some() => PodState::Starting,
            Phase::Pending => PodState::Pending,
        }
    }

    /// The STATUS column of `kubectl get pods`.
    pub fn status_text(&self, now: Time) -> &str {
        let trouble = self.trouble(now);
        match self.state() {
            PodState::Succeeded => "Completed",
            PodState::Failed if self.started.is_none() => "Failed",
            PodState::Failed => match &self.refusal {
                Some(refusal) => &refusal.reason,
                None if self.containers.as_ref().is_some_and(|all| !all.is_initialized()) => "Init:Error",
                None => "Error",
            },
            PodState::Terminating => "Terminating",
            PodState::Ready | PodState::Unready => trouble.unwrap_or("Running"),
            PodState::Starting => trouble.unwrap_or("ContainerCreating"),
            PodState::Pending if self.shows_gates() => "SchedulingGated",
            PodState::Pending => "Pending",
        }
    }

    /// What its kubelet evicted it for, if it did.
    pub fn evicted_for(&self) -> Option<Pressure> {
        Some(match **self.pressure_eviction.as_ref()? {
            PressureEviction::Shortage { pressure, .. } => pressure,
            PressureEviction::OverLimit { .. } => Pressure::Disk,
        })
    }

    /// The READY column. It reads the kubelet's last report, so it stays full on a node that is cut off.
    pub fn ready_containers(&self) -> (usize, usize) {
        let containers = self.template.containers;
        let ready = match &self.containers {
            Some(_) if self.is_finished() || self.is_unhealthy => 0,
            Some(tracked) => tracked.all.iter().filter(|each| each.is_ready()).count(),
            None if self.containers_are_ready() => containers,
            None => 0,
        };
        (ready, containers)
    }

    pub(super) fn shows_gates(&self) -> bool {
        self.was_gated && self.attempt.is_none() && self.binding.is_none()
    }
}
