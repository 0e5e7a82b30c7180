//! What changed between releases without a gate that can be set here. `docs/fidelity.md` has a row for each.

pub mod api_server;
pub mod control_plane;
pub mod kubectl;
pub mod kubelet;

/// A behaviour that only some releases have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    first: u8,
    last: u8,
}

impl Change {
    /// It came with 1.`minor`.
    const fn since(minor: u8) -> Self {
        Self { first: minor, last: u8::MAX }
    }

    /// 1.`minor` was the last to have it.
    const fn until(self, minor: u8) -> Self {
        Self { last: minor, ..self }
    }

    #[inline]
    pub(super) fn is_in(self, minor: u8) -> bool {
        (self.first..=self.last).contains(&minor)
    }
}
