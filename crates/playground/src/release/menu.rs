//! The header's menu of releases and gates.

use schedlab_api::{Gate, Release};
use schedlab_message::{Message, message};
use schedlab_protocol::{ReleaseChoice, ReleaseMenu};

use super::command;

pub(crate) fn menu(present: Release) -> ReleaseMenu {
    let release = |release: Release| ReleaseChoice {
        name: release.name(),
        note: if release.is_recorded() { Message::default() } else { message!("switch-unchecked-note") },
        is_on: release.name() == present.name(),
        // The gates that the user has set come along, where the other release has them.
        command: command(present.changed_gates().fold(release, |other, gate| set(other, gate, present.is_on(gate)))),
    };
    let gate = |gate: Gate| ReleaseChoice {
        name: gate.name().to_owned(),
        note: gate.summary(),
        is_on: present.is_on(gate),
        command: command(set(present, gate, !present.is_on(gate))),
    };
    let label = match present.changed_gates().count() {
        0 => message!("switch-label", release = present.name()),
        count => message!("switch-label-with-gates", release = present.name(), count),
    };
    ReleaseMenu {
        label,
        releases: Release::all().rev().map(release).collect(),
        gates: Gate::all().filter(|gate| present.can_switch(*gate)).map(gate).collect(),
    }
}

fn set(release: Release, gate: Gate, value: bool) -> Release {
    release.with_gates(&format!("{}={value}", gate.name())).unwrap_or(release)
}
