//! Says what bears on a workload's pods and is not simulated, so that silence is not taken for approval.

use schedlab_assist::Severity;
use schedlab_cluster::{Caveats, resource_claims_caveat};
use schedlab_message::{Message, message};

use super::{Check, Rule};
use crate::Finding;
use crate::report::Report;
use crate::subject::{Standing, Written, label};
use crate::workload::Workload;
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "not-simulated",
    title: || message!("advice-caveat-title"),
    severity: Severity::Info,
    check: Check::Workload(check),
};

fn check(world: &World, workload: &Workload, report: &mut Report) {
    let (subject, mut caveats) = (&workload.subject, Caveats::default());
    world.cluster.add_caveats(&subject.kind, &subject.object, &mut caveats);
    // A draft gets a warning at the field itself.
    let is_news = |caveat: &Message| subject.standing == Standing::Live || *caveat != resource_claims_caveat();
    for caveat in caveats.into_sentences().into_iter().filter(is_news) {
        report.add("/kind", &[caveat]);
    }
}

/// Adds the findings about custom resources, which are not workloads, and leaves each caveat said once.
pub(super) fn complete(world: &World, texts: &[Written], findings: &mut Vec<Finding>) {
    for written in texts {
        let (kind, object) = (&written.manifest.kind, written.manifest.value);
        findings.extend(world.cluster.custom_resource_caveat(kind, object).map(|text| Finding {
            text,
            object: label(kind, object),
            place: Some(written.place("/kind")),
            ..RULE.finding()
        }));
    }
    let mut said = schedlab_api::compact::BTreeSet::new();
    findings.retain(|finding| finding.rule != RULE.name || said.insert(finding.text.clone()));
}
