//! The header's menu of releases and gates.

use schedlab_api::{Gate, Release};
use schedlab_protocol::{ReleaseChoice, ReleaseMenu};

use super::command;

pub(super) const NOT_CHECKED: &str = "not yet checked against a real cluster";

pub(crate) fn menu(present: Release) -> ReleaseMenu {
    let release = |release: Release| ReleaseChoice {
        name: release.name(),
        note: if release.is_recorded() { "" } else { NOT_CHECKED }.to_owned(),
        is_on: release.name() == present.name(),
        // The gates that the user has set come along, where the other release has them.
        command: command(present.changed_gates().fold(release, |other, gate| set(other, gate, present.is_on(gate)))),
    };
    let gate = |gate: Gate| ReleaseChoice {
        name: gate.name().to_owned(),
        note: gate.summary().to_owned(),
        is_on: present.is_on(gate),
        command: command(set(present, gate, !present.is_on(gate))),
    };
    let changed = match present.changed_gates().count() {
        0 => String::new(),
        1 => ", 1 gate set".to_owned(),
        several => format!(", {several} gates set"),
    };
    ReleaseMenu {
        label: format!("Kubernetes {}{changed}", present.name()),
        releases: Release::all().rev().map(release).collect(),
        gates: Gate::all().filter(|gate| present.can_switch(*gate)).map(gate).collect(),
    }
}

fn set(release: Release, gate: Gate, value: bool) -> Release {
    release.with_gates(&format!("{}={value}", gate.name())).unwrap_or(release)
}
