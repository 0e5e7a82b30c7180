//! The budget of work under which the clock advances.

/// How much work an advance may do. A unit is about a microsecond natively, and the same on every machine.
#[derive(Clone, Debug)]
pub struct Budget(u64);

impl Budget {
    /// A budget of so many units.
    pub fn new(units: u64) -> Self {
        Self(units)
    }

    /// The units that are left.
    pub fn remaining(&self) -> u64 {
        self.0
    }

    /// Takes units off, down to zero.
    pub fn spend(&mut self, units: u64) {
        self.0 = self.0.saturating_sub(units);
    }
}

/// The budget ran out first. Advancing again carries on from where it stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;
