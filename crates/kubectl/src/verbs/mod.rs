//! One verb a file.

mod annotate;
mod api_resources;
mod apply;
mod config;
mod cordon;
mod create;
mod delete;
mod describe;
mod drain;
pub mod edit;
mod events;
mod explain;
mod expose;
mod get;
mod label;
mod patch;
mod replace;
mod rollout;
mod run;
mod scale;
mod set;
mod taint;
mod version;
mod wait;

use crate::command::Command;

pub static KUBECTL: Command = Command {
    summary: "kubectl, of the same release as the simulated cluster",
    subcommands: &[
        &get::COMMAND,
        &describe::COMMAND,
        &events::COMMAND,
        &explain::COMMAND,
        &apply::COMMAND,
        &create::COMMAND,
        &run::COMMAND,
        &expose::COMMAND,
        &edit::COMMAND,
        &patch::COMMAND,
        &replace::COMMAND,
        &delete::COMMAND,
        &label::COMMAND,
        &annotate::COMMAND,
        &taint::COMMAND,
        &cordon::CORDON,
        &cordon::UNCORDON,
        &drain::COMMAND,
        &scale::COMMAND,
        &set::COMMAND,
        &rollout::COMMAND,
        &wait::COMMAND,
        &config::COMMAND,
        &api_resources::RESOURCES,
        &api_resources::VERSIONS,
        &version::COMMAND,
        &crate::help::COMMAND,
    ],
    ..Command::GROUP
};

/// Real commands that the simulator does not have, with the reason.
pub const NOT_SIMULATED: &[(&[&str], &str)] = &[
    (
        &["logs", "exec", "attach", "cp", "debug", "port-forward"],
        "pods are placed, started and stopped here, but their containers do not run. Try kubectl describe pod NAME",
    ),
    (
        &["top", "autoscale"],
        "containers do not run, so there are no metrics. kubectl describe node NAME shows what pods request",
    ),
    (&["auth", "certificate", "create token"], "every command runs as the cluster's administrator"),
    (&["proxy", "cluster-info"], "the cluster has no address. Try kubectl get nodes"),
    (&["diff"], "try kubectl apply --dry-run=server -o yaml -f FILE"),
    (&["kustomize"], "render the directory first, and add the result as a file"),
    (&["plugin", "completion", "alpha", "options"], "this kubectl is built in. Tab completes, and --help lists flags"),
    (
        &["config set-cluster", "config set-credentials", "config set", "config unset", "config rename-context"],
        "there is one cluster, with one context",
    ),
    (
        &["create ingress", "create role", "create rolebinding", "create clusterrole", "create clusterrolebinding"],
        "it plays no part in scheduling. Its manifest can still be applied with -f",
    ),
    (&["create secret tls", "create secret docker-registry"], "use kubectl create secret generic"),
    (
        &["set selector", "set subject", "apply edit-last-applied", "apply set-last-applied"],
        "use kubectl patch or kubectl apply",
    ),
];
