//! Feature gates.
//!
//! `gates.txt` has every real gate, with a letter for each release: `y` if it is on by default and `n` if it is off,
//! a capital if it is locked so, and `.` if the release has no such gate.

use std::sync::LazyLock;

use schedlab_message::{Message, message};

use super::{MINORS, Release};
use crate::names;

macro_rules! gates {
    ($($gate:ident: $summary:literal,)*) => {
        /// The gates that are simulated both on and off.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Gate {
            $($gate,)*
        }

        const GATES: &[(Gate, &str)] = &[$((Gate::$gate, stringify!($gate)),)*];

        impl Gate {
            /// What it turns on, in a sentence.
            pub fn summary(self) -> Message {
                match self {
                    $(Gate::$gate => message!($summary),)*
                }
            }
        }
    };
}

gates! {
    ClearingNominatedNodeNameAfterBinding: "gate-clearing-nominated-node-name-after-binding",
    DeploymentReplicaSetTerminatingReplicas: "gate-deployment-replica-set-terminating-replicas",
    MatchLabelKeysInPodTopologySpreadSelectorMerge: "gate-match-label-keys-in-pod-topology-spread-selector-merge",
    MaxUnavailableStatefulSet: "gate-max-unavailable-stateful-set",
    MutablePodResourcesForSuspendedJobs: "gate-mutable-pod-resources-for-suspended-jobs",
    MutableSchedulingDirectivesForSuspendedJobs: "gate-mutable-scheduling-directives-for-suspended-jobs",
    NominatedNodeNameForExpectation: "gate-nominated-node-name-for-expectation",
    PodLevelResources: "gate-pod-level-resources",
    PodTopologyLabelsAdmission: "gate-pod-topology-labels-admission",
    TaintTolerationComparisonOperators: "gate-taint-toleration-comparison-operators",
}

impl Gate {
    /// By name.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        GATES.iter().map(|(gate, ..)| *gate)
    }

    /// Upstream's name.
    pub fn name(self) -> &'static str {
        GATES[self as usize].1
    }
}

fn rows() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("gates.txt").lines().filter_map(|line| line.split_once(' '))
}

/// A real gate's letter in one release.
fn letter(name: &str, index: u8) -> Option<char> {
    static ROWS: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| rows().collect());
    ROWS.iter().find(|(known, _)| *known == name)?.1.chars().nth(index.into())
}

pub(super) fn defaults(index: u8) -> u32 {
    static DEFAULTS: LazyLock<[u32; MINORS.len()]> = LazyLock::new(|| {
        std::array::from_fn(|index| {
            let on = Gate::all().filter(|gate| matches!(letter(gate.name(), index as u8), Some('y' | 'Y')));
            on.fold(0, |bits, gate| bits | 1 << gate as u32)
        })
    });
    DEFAULTS[usize::from(index)]
}

impl Release {
    /// Whether a gate is on.
    #[inline]
    pub fn is_on(self, gate: Gate) -> bool {
        self.gates & 1 << gate as u32 != 0
    }

    /// Whether any real gate is on. It searches the table, so ask only when the answer matters.
    pub(crate) fn is_on_by_name(self, name: &str) -> bool {
        match Gate::all().find(|gate| gate.name() == name) {
            Some(gate) => self.is_on(gate),
            None => matches!(letter(name, self.index), Some('y' | 'Y')),
        }
    }

    /// Whether this release has the gate, and does not lock it.
    pub fn can_switch(self, gate: Gate) -> bool {
        matches!(letter(gate.name(), self.index), Some('y' | 'n'))
    }

    /// The gates that differ from their defaults.
    pub fn changed_gates(self) -> impl Iterator<Item = Gate> {
        Gate::all().filter(move |gate| (self.gates ^ defaults(self.index)) & 1 << *gate as u32 != 0)
    }

    /// The same release with a gate on, if it can have it so.
    pub fn with(self, gate: Gate) -> Option<Self> {
        self.with_gates(&format!("{}=true", gate.name())).ok()
    }

    /// The same release with the settings in a list such as `A=true,B=false`.
    pub fn with_gates(self, list: &str) -> Result<Self, String> {
        list.split(',').map(str::trim).filter(|setting| !setting.is_empty()).try_fold(self, Self::with_setting)
    }

    fn with_setting(self, setting: &str) -> Result<Self, String> {
        let (name, value) = setting.split_once('=').map_or((setting, ""), |(name, value)| (name.trim(), value.trim()));
        let release = self.name();
        let refuse = |why: String| {
            let known: Vec<_> = Gate::all().filter(|gate| self.can_switch(*gate)).map(Gate::name).collect();
            Err(format!("{why} The gates that can be set on {release} are {}", known.join(", ")))
        };
        let Some(letter) = letter(name, self.index) else {
            let meant = names::nearest(name, rows().map(|(known, _)| known));
            let suggestion = meant.map(|meant| format!(" Did you mean `{meant}`?")).unwrap_or_default();
            return refuse(format!("there is no feature gate `{name}`.{suggestion}"));
        };
        let is_on = match value {
            "true" | "True" | "TRUE" | "t" | "T" | "1" => true,
            "false" | "False" | "FALSE" | "f" | "F" | "0" => false,
            _ => return Err(format!("write `{name}=true` or `{name}=false`, and not `{setting}`")),
        };
        let is_default = matches!(letter, 'y' | 'Y') == is_on;
        match (letter, Gate::all().find(|gate| gate.name() == name)) {
            ('.', _) => {
                let having = Self::all().filter(|other| self::letter(name, other.index) != Some('.'));
                let having: Vec<_> = having.map(Self::name).collect();
                refuse(format!("Kubernetes {release} has no feature gate `{name}`. It is in {}.", having.join(", ")))
            }
            ('Y' | 'N', _) if !is_default => {
                Err(format!("the feature gate `{name}` is locked to {} in {release}", !is_on))
            }
            (_, Some(gate)) => {
                Ok(Self { gates: self.gates & !(1 << gate as u32) | u32::from(is_on) << gate as u32, ..self })
            }
            (_, None) if is_default => Ok(self),
            (_, None) => {
                refuse(format!("the feature gate `{name}` is real, but setting it to {is_on} is not simulated."))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(release: &str, gates: &str) -> Result<String, String> {
        Ok(Release::parse(release)?.with_gates(gates)?.to_string())
    }

    #[test]
    fn the_table_has_every_release_and_every_simulated_gate() {
        assert!(rows().all(|(_, letters)| letters.len() == MINORS.len() && letters.chars().all(|each| "yYnN.".contains(each))));
        assert!(Gate::all().all(|gate| Release::all().any(|release| release.can_switch(gate))));
    }

    #[test]
    fn a_release_names_only_the_gates_that_differ_from_their_defaults() {
        let gates = "PodLevelResources=true, MaxUnavailableStatefulSet=1,GangScheduling=false";
        assert_eq!(set("v1.36.9", gates).unwrap(), "1.36 --feature-gates=MaxUnavailableStatefulSet=true");
        assert_eq!(set("1.37", "MaxUnavailableStatefulSet=true").unwrap(), "1.37");
        assert_eq!([Release::default(), Release::recommended()].map(Release::name), ["1.34", "1.36"]);
    }

    #[test]
    fn a_refusal_says_what_there_is() {
        for (release, gates, expected) in [
            ("1.38", "", "The releases are 1.33, 1.34, 1.35, 1.36, 1.37"),
            (
                "1.36",
                "PodLevelResource=true",
                "Did you mean `PodLevelResources`? The gates that can be set on 1.36 are",
            ),
            ("1.34", "TaintTolerationComparisonOperators=true", "It is in 1.35, 1.36, 1.37."),
            ("1.36", "GangScheduling=true", "is real, but setting it to true is not simulated"),
            ("1.36", "JobManagedBy=false", "locked to true"),
            ("1.36", "PodLevelResources", "write `PodLevelResources=true`"),
        ] {
            let refusal = set(release, gates).unwrap_err();
            assert!(refusal.contains(expected), "{refusal}");
        }
    }
}
