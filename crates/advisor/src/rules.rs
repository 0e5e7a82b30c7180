//! The rules, one a file. A rule's name is part of `schedlab lint`'s output, and never changes.

mod anti_affinity_caps_replicas;
mod budget_blocks_eviction;
mod budget_selects_job;
mod budget_selects_nothing;
mod budgets_overlap;
mod daemon_pod_starves;
mod eviction_loop;
mod host_port_clash;
mod immediate_class_across_zones;
mod not_in_terms_cancel;
mod not_simulated;
mod old_master_key;
mod pod_affinity_unmet;
mod read_write_once_rollout;
mod requests_fit_no_node;
mod required_during_execution;
mod rollout_deadlock;
mod selected_nodes_tainted;
mod selector_matches_no_node;
mod spread_counts_unusable_node;
mod spread_selects_nothing;
pub(crate) mod stateful_set_stuck;
mod tolerates_everything;
mod toleration_near_miss;
mod toleration_shadowed;
mod toleration_without_selector;
mod topology_key_missing;

use schedlab_assist::Severity;
use schedlab_message::Message;

use crate::Finding;
use crate::report::Report;
use crate::subject::Written;
use crate::workload::Workload;
use crate::world::{Budget, World};

pub(crate) struct Rule {
    pub name: &'static str,
    title: fn() -> Message,
    /// The usual one. A rule may raise or lower it for a finding.
    severity: Severity,
    check: Check,
}

/// What a rule looks at.
enum Check {
    /// Every workload.
    Workload(fn(&World, &Workload, &mut Report)),
    /// A workload whose pods need a node, when there are nodes to judge by.
    Placement(fn(&World, &Workload, &mut Report)),
    Budget(fn(&World, &Budget, &mut Report)),
    /// An object as it was written, even if the API server would refuse it.
    Text(fn(&Written, &mut Vec<Finding>)),
}

/// In the order in which they run. A rule that names a cause comes before the one that would only name its effect.
pub(crate) const ALL: [&Rule; 27] = [
    &required_during_execution::RULE,
    &old_master_key::RULE,
    &toleration_near_miss::RULE,
    &toleration_shadowed::RULE,
    &tolerates_everything::RULE,
    &eviction_loop::RULE,
    &toleration_without_selector::RULE,
    &selector_matches_no_node::RULE,
    &selected_nodes_tainted::RULE,
    &not_in_terms_cancel::RULE,
    &requests_fit_no_node::RULE,
    &topology_key_missing::RULE,
    &pod_affinity_unmet::RULE,
    &anti_affinity_caps_replicas::RULE,
    &host_port_clash::RULE,
    &rollout_deadlock::RULE,
    &read_write_once_rollout::RULE,
    &immediate_class_across_zones::RULE,
    &spread_selects_nothing::RULE,
    &spread_counts_unusable_node::RULE,
    &stateful_set_stuck::RULE,
    &daemon_pod_starves::RULE,
    &budget_selects_nothing::RULE,
    &budget_selects_job::RULE,
    &budget_blocks_eviction::RULE,
    &budgets_overlap::RULE,
    &not_simulated::RULE,
];

impl Rule {
    /// A finding of this rule with nothing filled in.
    pub fn finding(&self) -> Finding {
        Finding {
            rule: self.name,
            severity: self.severity,
            title: (self.title)(),
            text: Message::default(),
            object: String::new(),
            namespace: String::new(),
            place: None,
            fixes: Vec::new(),
            proposals: Vec::new(),
            wanted_release: None,
        }
    }
}

/// Whether a rule's findings are about a text that the API server would refuse.
pub(crate) fn is_about_text(name: &str) -> bool {
    ALL.iter().any(|rule| rule.name == name && matches!(rule.check, Check::Text(_)))
}

/// Runs every rule on every subject.
pub(crate) fn run(world: &World, texts: &[Written]) -> Vec<Finding> {
    let (workloads, budgets) = world.subjects();
    let mut findings = Vec::new();
    for rule in ALL {
        if let Check::Text(check) = rule.check {
            texts.iter().for_each(|written| check(written, &mut findings));
        }
    }
    let mut examine = |subject, apply: &dyn Fn(&Check, &mut Report)| {
        let mut report = Report { cluster: world.cluster, subject, rule: ALL[0], findings: Vec::new() };
        for rule in ALL {
            report.rule = rule;
            apply(&rule.check, &mut report);
        }
        findings.append(&mut report.findings);
    };
    for workload in workloads {
        let can_be_placed = !world.nodes.all.is_empty() && workload.needs_scheduling();
        examine(&workload.subject, &|check, report| match check {
            Check::Workload(check) => check(world, workload, report),
            Check::Placement(check) if can_be_placed => check(world, workload, report),
            _ => {}
        });
    }
    for budget in budgets {
        examine(&budget.subject, &|check, report| {
            if let Check::Budget(check) = check {
                check(world, budget, report);
            }
        });
    }
    not_simulated::complete(world, texts, &mut findings);
    findings
}
