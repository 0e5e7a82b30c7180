//! What kube-scheduler would say of a KubeSchedulerConfiguration, put at the places that it concerns.

use schedlab_api::{Kind, Release};
use schedlab_message::Message;
use schedlab_scheduler::configuration::{Configuration, Remark, warnings};

use crate::content::{INVALID_VALUE, unreadable};
use crate::diagnostic::{Diagnostic, mark, sentence};
use crate::manifest::{Candidate, Manifest};

pub(crate) fn check(text: &str, candidate: &Candidate, release: Release) -> Vec<Diagnostic> {
    let manifest = Manifest { kind: Kind::SCHEDULER_CONFIGURATION, ..candidate.manifest() };
    let span = |remark: &Remark| mark(manifest.node.nearest(&remark.path).0);
    let message = |remark: &Remark| match &remark.hint {
        Some(hint) => format!("{}. {}", remark.message, sentence(hint)),
        None => remark.message.clone(),
    };
    let error = |fault: &Remark| match &fault.problem {
        Some(problem) => unreadable(text, &manifest, problem, release),
        None => Diagnostic::error(INVALID_VALUE, span(fault), Message::verbatim(message(fault))),
    };
    let warning = |remark: &Remark| {
        Diagnostic::warning("scheduler-warning", span(remark), Message::verbatim(sentence(&message(remark))))
    };
    match Configuration::from_yaml(manifest.value, manifest.node, release) {
        Ok(_) => warnings(manifest.value, release).iter().map(warning).collect(),
        Err(faults) => faults.iter().map(error).collect(),
    }
}
