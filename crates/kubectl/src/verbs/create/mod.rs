//! `kubectl create`: from files, or from a few flags.

mod data;
mod policies;
mod service;
mod workloads;

use schedlab_api::{Kind, Value};

use crate::args::Args;
use crate::command::Command;
use crate::failure::Failure;
use crate::fields::Fields;
use crate::flags::{self, Flag};
use crate::resource::manifest::{self, Manifest};
use crate::resource::{self, Target};
use crate::session::Session;
use crate::waiter::Outcome;
use crate::writer::{DryRun, Writer};

pub static COMMAND: Command = Command {
    path: "create",
    summary: "Create the objects in files, or one from flags",
    examples: "-f pod.yaml\ndeployment web --image=nginx --replicas=3\n\
               deployment web --image=nginx --dry-run=client -o yaml > web.yaml",
    flags: &[flags::FILES, &[flags::SELECTOR, flags::RECORD], CHECKS, flags::WRITE],
    subcommands: &[
        &workloads::DEPLOYMENT,
        &workloads::JOB,
        &workloads::CRON_JOB,
        &policies::NAMESPACE,
        &policies::PRIORITY_CLASS,
        &policies::DISRUPTION_BUDGET,
        &policies::QUOTA,
        &data::CONFIG_MAP,
        &data::SECRET,
        &data::SERVICE_ACCOUNT,
        &service::COMMAND,
    ],
    run,
    ..Command::GROUP
};

const CHECKS: &[Flag] = &[flags::SAVE_CONFIG, flags::VALIDATE];

fn run(args: &Args, session: &mut Session) -> Outcome {
    let mut writer = Writer::new(args, session)?;
    create_all(&manifest::load_some(args, session)?, "created", &mut writer, session);
    Ok(None)
}

/// Creates each object and reports it with the word given.
pub fn create_all(manifests: &[Manifest], operation: &str, writer: &mut Writer, session: &mut Session) {
    for Manifest { target, origin } in manifests {
        let mut target = target.clone();
        let result = match writer.create(&mut target, session) {
            Ok(()) => writer.report(&target, operation, session),
            Err(error) => Err(origin.failure(error, "creating")),
        };
        session.attempt(result);
    }
}

/// An object of a kind with nothing but its name, and its namespace if `-n` gave one.
pub fn skeleton(kind: Kind, name: &str, args: &Args) -> Target {
    let mut object = Value::Null;
    object.put("apiVersion", kind.api_version());
    object.put("kind", &*kind.name);
    object.put("metadata.name", name);
    if kind.namespaced {
        object.put_text("metadata.namespace", args.text("namespace"));
    }
    Target { kind, object }
}

/// Creates an object that was made from flags, and reports it with the word given.
pub fn submit(
    mut target: Target,
    operation: &str,
    writer: &mut Writer,
    args: &Args,
    session: &mut Session,
) -> Result<(), Failure> {
    if target.kind.namespaced && target.namespace().is_empty() && writer.dry_run != DryRun::Client {
        target.object.put("metadata.namespace", resource::namespace(args, session.cluster));
    }
    writer.create(&mut target, session)?;
    match &mut writer.printer {
        Some(printer) => printer.print_generated(&target, session.stdout),
        None => writer.report(&target, operation, session),
    }
}

/// Runs a subcommand whose `fill` adds its fields to a [`skeleton`].
fn generate(
    kind: Kind,
    args: &Args,
    session: &mut Session,
    fill: &dyn Fn(&mut Value, &Session) -> Result<(), Failure>,
) -> Outcome {
    let mut target = skeleton(kind, args.name()?, args);
    fill(&mut target.object, session)?;
    let keeps_status = target.kind == Kind::NAMESPACE;
    let noun = match &*target.kind.name {
        "ResourceQuota" => "quota".to_owned(),
        "Service" => format!("{} service", target.object.text_at("spec.type")),
        name => name.to_ascii_lowercase(),
    };
    let context = format!("failed to create {noun}: ");
    let result = submit(target, "created", &mut Writer::new(args, session)?, args, session);
    result.map_err(|failure| if keeps_status { failure } else { failure.reworded(&context) })?;
    Ok(None)
}
