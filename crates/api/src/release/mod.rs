//! The Kubernetes release that is simulated. Code asks it for a behaviour, and never compares version numbers.

pub mod changes;
mod gates;

use std::fmt;

pub use changes::Change;
pub use gates::Gate;

/// One row of [`MINORS`].
struct Minor {
    number: u8,
    /// The patch release that is simulated.
    patch: u8,
    /// Whether it has been checked against a real control plane.
    is_recorded: bool,
}

/// Oldest first, with no gap.
const MINORS: [Minor; 5] = [
    Minor { number: 33, patch: 4, is_recorded: true },
    Minor { number: 34, patch: 3, is_recorded: true },
    Minor { number: 35, patch: 3, is_recorded: true },
    Minor { number: 36, patch: 2, is_recorded: true },
    Minor { number: 37, patch: 0, is_recorded: false },
];

/// A minor release, with its feature gates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Release {
    /// Its place in [`MINORS`].
    index: u8,
    /// A bit for each [`Gate`] that is on.
    gates: u32,
}

/// The release of a script that names none. Stored scripts rely on it, so it never changes.
impl Default for Release {
    fn default() -> Self {
        Self::nearest(34)
    }
}

impl Release {
    /// How many minor releases there are.
    pub(crate) const COUNT: usize = MINORS.len();

    /// The release that new scenarios name: the newest that has been checked against a real cluster.
    pub fn recommended() -> Self {
        Self::all().rfind(|release| release.is_recorded()).unwrap_or_default()
    }

    /// Every release with its default gates, oldest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        MINORS.iter().map(|minor| Self::nearest(minor.number.into()))
    }

    /// The release that is nearest to 1.`minor`, with its default gates.
    pub fn nearest(minor: u32) -> Self {
        let index = (minor.saturating_sub(MINORS[0].number.into()) as usize).min(MINORS.len() - 1) as u8;
        Self { index, gates: gates::defaults(index) }
    }

    /// The minor number in `1.36`, `v1.36.2` or `v1.36.2-eks-4f2a`.
    pub fn minor_of(version: &str) -> Option<u32> {
        let rest = version.strip_prefix('v').unwrap_or(version).strip_prefix("1.")?;
        rest.split(['.', '-', '+']).next()?.parse().ok()
    }

    /// Reads `1.36`. A `v` before it and a patch number after it change nothing.
    pub fn parse(version: &str) -> Result<Self, String> {
        Self::all().find(|release| Self::minor_of(version) == Some(release.minor().number.into())).ok_or_else(|| {
            let known: Vec<_> = Self::all().map(Self::name).collect();
            format!("Kubernetes `{version}` is not simulated. The releases are {}", known.join(", "))
        })
    }

    /// The release that a feature came with: the first after this one that `has` it.
    pub fn first_later(self, has: impl Fn(Self) -> bool) -> Option<Self> {
        Self::all().find(|other| other.index > self.index && has(*other))
    }

    /// The nearest release that has a gate on: this one, or else the recommended one, or else the newest.
    pub fn wanting(self, gate: Gate) -> Option<Self> {
        let later = || [Self::recommended()].into_iter().chain(Self::all().rev()).find_map(|other| other.with(gate));
        self.with(gate).or_else(later)
    }

    /// How to choose this release, as a clause that starts in lower case.
    pub fn how_to_use(self) -> String {
        format!("start the script with `lab use kubernetes {self}`")
    }

    /// Its place among [`Release::all`].
    pub(crate) fn position(self) -> usize {
        self.index.into()
    }

    /// The 36 of 1.36.
    pub(crate) fn number(self) -> u8 {
        self.minor().number
    }

    fn minor(self) -> &'static Minor {
        &MINORS[usize::from(self.index)]
    }

    /// `1.36`.
    pub fn name(self) -> String {
        format!("1.{}", self.minor().number)
    }

    /// `v1.36.2`.
    pub fn version(self) -> String {
        format!("v{}.{}", self.name(), self.minor().patch)
    }

    /// Whether it has been checked against a real control plane.
    pub fn is_recorded(self) -> bool {
        self.minor().is_recorded
    }

    /// Whether a change that has no gate is in this release.
    #[inline]
    pub fn has(self, change: Change) -> bool {
        change.is_in(self.minor().number)
    }
}

/// As `lab use kubernetes` takes it: `1.36`, and the gates that differ from their defaults.
impl fmt::Display for Release {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let changed: Vec<_> =
            self.changed_gates().map(|gate| format!("{}={}", gate.name(), self.is_on(gate))).collect();
        let flag = if changed.is_empty() { "" } else { " --feature-gates=" };
        write!(formatter, "{}{flag}{}", self.name(), changed.join(","))
    }
}
