//! `kubectl create service`.

use schedlab_api::{Kind, Object, json};

use super::{CHECKS, generate};
use crate::args::Args;
use crate::command::Command;
use crate::fields::{Fields, int_or_string};
use crate::flags::{self, Flag};
use crate::session::Session;
use crate::waiter::Outcome;

const TCP: &[Flag] = &[Flag::text("tcp", "A port, as PORT or PORT:TARGET")];

pub static COMMAND: Command = Command {
    path: "create service",
    aliases: &["svc"],
    summary: "Create a Service",
    subcommands: &[
        &Command {
            path: "create service clusterip",
            summary: "Create a ClusterIP Service",
            examples: "web --tcp=80:8080",
            flags: &[TCP, &[Flag::text("clusterip", "Its address, or None")], CHECKS, flags::WRITE],
            run: |args, session| service("ClusterIP", args, session),
            ..Command::GROUP
        },
        &Command {
            path: "create service nodeport",
            summary: "Create a NodePort Service",
            flags: &[TCP, &[Flag::integer("node-port", "The port on every node")], CHECKS, flags::WRITE],
            run: |args, session| service("NodePort", args, session),
            ..Command::GROUP
        },
        &Command {
            path: "create service loadbalancer",
            summary: "Create a LoadBalancer Service",
            flags: &[TCP, CHECKS, flags::WRITE],
            run: |args, session| service("LoadBalancer", args, session),
            ..Command::GROUP
        },
    ],
    ..Command::GROUP
};

fn service(service_type: &str, args: &Args, session: &mut Session) -> Outcome {
    generate(Kind::SERVICE, args, session, &|object, _| {
        let mut ports = Vec::new();
        for pair in args.list("tcp") {
            let (own, target) = pair.split_once(':').unwrap_or((pair, pair));
            let (name, own, target) = (pair.replace(':', "-"), int_or_string(own), int_or_string(target));
            let mut port = json!({"name": name, "port": own, "targetPort": target, "protocol": "TCP"});
            if let Some(node_port) = args.integer("node-port") {
                port.put("nodePort", node_port);
            }
            ports.push(port);
        }
        if ports.is_empty() && args.text("clusterip") != "None" {
            return Err("at least one tcp port specifier must be provided".into());
        }
        let labels = json!({"app": object.name()});
        object.put("metadata.labels", labels.clone());
        object.put("spec.selector", labels);
        object.put_items("spec.ports", ports);
        object.put("spec.type", service_type);
        object.put_text("spec.clusterIP", args.text("clusterip"));
        object.put_empty_maps(&["status.loadBalancer"]);
        Ok(())
    })
}
