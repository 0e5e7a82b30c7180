//! Fixes that have been tried, as buttons that run their commands.

use schedlab_cluster::Cluster;
use schedlab_message::Message;
use schedlab_protocol::{Action, Offer, Remedy, Subject};
use schedlab_scenario::command_line;

pub(crate) fn tried(cluster: &Cluster, subject: &Subject) -> Vec<Offer> {
    let fixes = schedlab_diagnosis::tried_fixes(cluster, subject);
    fixes.iter().map(|fix| offer(&fix.title, &fix.commands)).collect()
}

pub(crate) fn offer(title: &Message, commands: &[Vec<String>]) -> Offer {
    Offer { label: title.clone(), remedy: Remedy::Act(Action::Run(script(commands))) }
}

pub(crate) fn script(commands: &[Vec<String>]) -> String {
    commands.iter().map(|words| command_line(words)).collect::<Vec<_>>().join("\n")
}
