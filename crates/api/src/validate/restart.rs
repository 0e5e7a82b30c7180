//! A container's own `restartPolicy`, and its rules.

use super::place::Place;
use crate::release::changes::api_server::{INIT_RESIZE_CANNOT_RESTART, RESTART_POLICY_FOR_SIDECARS_ONLY};

/// Whether any container may have a policy of its own.
pub(super) fn is_allowed(container: &Place) -> bool {
    container.release.is_on_by_name("ContainerRestartRules")
}

pub(super) fn of_container(container: &Place) {
    match container.optional("restartPolicy") {
        Some(policy) if container.release.has(RESTART_POLICY_FOR_SIDECARS_ONLY) => {
            policy.forbidden("may not be set for non-init containers");
        }
        _ => policy_and_rules(container),
    }
}

pub(super) fn of_init_container(container: &Place) {
    let (release, is_sidecar) = (container.release, container.value["restartPolicy"] == "Always");
    match container.optional("restartPolicyRules") {
        _ if release.has(RESTART_POLICY_FOR_SIDECARS_ONLY) => container.optional_choice("restartPolicy", &["Always"]),
        Some(rules) if is_sidecar && !can_restart_all(container) => {
            rules.forbidden("restartPolicyRules are not allowed for init containers with restart policy Always");
        }
        _ => policy_and_rules(container),
    }
    for policy in container.each("resizePolicy").iter().map(|policy| policy.get("restartPolicy")) {
        if !is_sidecar && policy.text() == "RestartContainer" && release.has(INIT_RESIZE_CANNOT_RESTART) {
            policy.invalid("must not be set to 'RestartContainer' for non-sidecar initContainers");
        }
    }
}

fn can_restart_all(container: &Place) -> bool {
    container.release.is_on_by_name("RestartAllContainersOnContainerExits")
}

fn policy_and_rules(container: &Place) {
    let rules = container.each("restartPolicyRules");
    if !container.has("restartPolicy") && rules.is_empty() || !is_allowed(container) {
        return;
    }
    match container.optional("restartPolicy") {
        Some(policy) => policy.one_of(&["Always", "Never", "OnFailure"]),
        None => container.get("restartPolicy").required("must specify restartPolicy when restart rules are used"),
    }
    for rule in rules {
        rule.get("action").one_of(if can_restart_all(container) {
            &["Restart", "RestartAllContainers"]
        } else {
            &["Restart"]
        });
        match rule.optional("exitCodes") {
            Some(codes) => codes.get("operator").one_of(&["In", "NotIn"]),
            None => rule.get("exitCodes").required("must be specified"),
        }
    }
}
