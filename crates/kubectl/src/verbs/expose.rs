//! `kubectl expose`. A Service carries no traffic here, but the scheduler spreads the pods that one selects.

use schedlab_api::{Kind, Value, json};

use super::create::{skeleton, submit};
use super::run::{OVERRIDES, apply_overrides};
use crate::args::{self, Args};
use crate::command::Command;
use crate::failure::Failure;
use crate::fields::{Fields, int_or_string, or, strings};
use crate::flags::{self, Flag};
use crate::resource::{self, BareType, Request, Target};
use crate::session::Session;
use crate::waiter::Outcome;
use crate::writer::Writer;

pub static COMMAND: Command = Command {
    path: "expose",
    summary: "Create a Service for a workload or a pod",
    examples: "deployment web --port=80",
    flags: &[
        &[
            Flag::integer("port", "The Service's port; the containers' ports unless given"),
            Flag::text("target-port", "The container's port, by number or name"),
            Flag::text("protocol", "TCP, UDP or SCTP"),
            Flag::text("name", "The Service's name"),
            Flag::text("type", "ClusterIP, NodePort or LoadBalancer"),
            Flag::text("cluster-ip", "Its address, or None"),
            Flag::text("external-ip", "An outside address"),
            Flag::text("session-affinity", "None or ClientIP"),
            Flag::text("labels", "The Service's labels").short('l'),
            Flag::text("selector", "The pods that it selects"),
            flags::SAVE_CONFIG,
        ],
        OVERRIDES,
        flags::FILES,
        flags::WRITE,
    ],
    run,
    ..Command::GROUP
};

fn run(args: &Args, session: &mut Session) -> Outcome {
    let mut writer = Writer::new(args, session)?;
    // Here `--selector` describes the Service, and does not choose the objects.
    let requests: Vec<Request> =
        resource::requests(&args.without("selector"), &args.words, BareType::NeedsSelector, session)?;
    for source in resource::fetch(&requests, false, session) {
        let mut service = skeleton(Kind::SERVICE, or(args.text("name"), source.name()), args);
        fill(&mut service.object, &source, args)?;
        apply_overrides(&mut service, args, session.cluster.release())?;
        submit(service, "exposed", &mut writer, args, session)?;
    }
    Ok(None)
}

/// The labels in a flag, or else those given.
fn labels_or(text: &str, otherwise: &Value) -> Result<Value, Failure> {
    let mut labels = if text.is_empty() { otherwise.clone() } else { Value::Null };
    args::labels(text)?.into_iter().for_each(|(key, value)| labels.put_key("", key, value));
    Ok(labels)
}

fn fill(service: &mut Value, source: &Target, args: &Args) -> Result<(), Failure> {
    let own_selector = source.object.at(match &*source.kind.name {
        "Pod" => "metadata.labels",
        "Service" | "ReplicationController" => "spec.selector",
        "Deployment" | "ReplicaSet" => "spec.selector.matchLabels",
        _ => return Err(format!("cannot expose a {}", source.kind.name).into()),
    });
    let selector = labels_or(args.text("selector"), own_selector)?;
    if selector.is_null() {
        return Err(args.misuse("couldn't retrieve selectors via --selector flag or introspection"));
    }
    service.put("spec.selector", selector);
    let labels = labels_or(args.text("labels"), source.object.at("metadata.labels"))?;
    if !labels.is_null() {
        service.put("metadata.labels", labels);
    }
    let ports = ports(source, args);
    if ports.is_empty() && args.text("cluster-ip") != "None" {
        return Err(args.misuse("couldn't find port via --port flag or introspection"));
    }
    service.put_items("spec.ports", ports);
    service.put_text("spec.type", args.text("type"));
    service.put_text("spec.clusterIP", args.text("cluster-ip"));
    service.put_text("spec.sessionAffinity", args.text("session-affinity"));
    service.put_items("spec.externalIPs", strings(&args.all("external-ip")));
    service.put_empty_maps(&["status.loadBalancer"]);
    Ok(())
}

fn ports(source: &Target, args: &Args) -> Vec<Value> {
    let containers = source.pod_spec_path().map_or(&[][..], |path| source.object.at(&path).items_at("containers"));
    let declared =
        containers.iter().flat_map(|container| container.items_at("ports")).chain(source.object.items_at("spec.ports"));
    let declared: Vec<(i64, &str)> = declared
        .map(|port| (port.int_at("containerPort").max(port.int_at("port")), port.text_at("protocol")))
        .collect();
    let chosen = match args.integer("port") {
        Some(port) => vec![declared.iter().copied().find(|(number, _)| *number == port).unwrap_or((port, ""))],
        None => declared,
    };
    let port = |(index, &(number, protocol)): (usize, &(i64, &str))| {
        let target = args.get("target-port").map_or(number.into(), int_or_string);
        let mut port =
            json!({"port": number, "targetPort": target, "protocol": or(args.text("protocol"), or(protocol, "TCP"))});
        if chosen.len() > 1 {
            port.put("name", format!("port-{}", index + 1));
        }
        port
    };
    chosen.iter().enumerate().map(port).collect()
}
