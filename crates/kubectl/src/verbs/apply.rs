//! `kubectl apply`: creates what is new, and merges the rest three ways.

use schedlab_api::release::changes::kubectl as changes;
use schedlab_api::{ApiError, Object, StatusReason, Time, Value, yaml};
use schedlab_cluster::Cluster;
use schedlab_message::Message;

use super::delete::Deletion;
use crate::args::Args;
use crate::awaiting::Awaiting;
use crate::command::Command;
use crate::failure::{Failure, quoted};
use crate::flags::{self, Flag, Takes};
use crate::patch;
use crate::print::json;
use crate::resource::manifest::{self, Manifest, Origin};
use crate::resource::{self, Identity, Target};
use crate::session::Session;
use crate::waiter::{Outcome, Step, Task, proceed};
use crate::writer::{DryRun, LAST_APPLIED, PATCH_NOT_SHOWN, Writer, save_last_applied};

pub static COMMAND: Command = Command {
    path: "apply",
    summary: "Create the objects in files, or update them to match",
    examples: "-f web.yaml\n-f .\n-f web.yaml --dry-run=server",
    flags: &[
        flags::FILES,
        &[
            flags::SELECTOR,
            flags::VALIDATE,
            Flag::switch("force", "Delete and recreate an object that cannot be updated"),
            flags::RECORD,
        ],
        flags::WRITE,
        flags::DELETION,
    ],
    subcommands: &[&VIEW_LAST_APPLIED],
    run,
    ..Command::GROUP
};

const UNKNOWN_FORMAT: &str = "Unexpected -o output mode: {}, the flag 'output' must be one of yaml|json";

static VIEW_LAST_APPLIED: Command = Command {
    path: "apply view-last-applied",
    summary: "Show an object as it was last applied",
    examples: "deployment/web",
    flags: &[
        flags::FILES,
        &[
            flags::ALL,
            flags::SELECTOR,
            Flag::new("output", Takes::OneOf(&["yaml", "json"], UNKNOWN_FORMAT), "The format").short('o'),
        ],
    ],
    run: view_last_applied,
    ..Command::GROUP
};

fn run(args: &Args, session: &mut Session) -> Outcome {
    let writer = Writer::new(args, session)?;
    let force = (args.is_on("force") && writer.dry_run == DryRun::None).then(|| Deletion::from_args(args, false));
    let manifests = manifest::load_some(args, session)?.into_iter();
    proceed(
        Box::new(Applying { manifests, retried: None, writer, force, deleting: None, applied: Vec::new() }),
        session,
    )
}

/// An apply in progress. It has to wait only when `--force` deletes an object.
#[derive(Clone)]
struct Applying {
    manifests: std::vec::IntoIter<Manifest>,
    /// The last one, which `--force` applies again once its object is gone.
    retried: Option<Manifest>,
    writer: Writer,
    force: Option<Deletion>,
    deleting: Option<Awaiting>,
    /// The results, when `-o` is to print them together.
    applied: Vec<Target>,
}

impl Applying {
    fn apply(&mut self, manifest: Manifest, is_recreating: bool, session: &mut Session) -> Result<(), Failure> {
        let Manifest { mut target, origin } = manifest;
        if target.name().is_empty() {
            let failure = origin.refusal("metadata", nameless(&target, &origin));
            return Err(failure.hint("apply needs metadata.name; generateName works only with kubectl create"));
        }
        self.writer.record(&mut target.object);
        save_last_applied(&mut target.object);
        let Some(live) = Identity::of(&target).fetch(session.cluster) else {
            remove_nulls(&mut target.object);
            self.writer.create_as_it_is(&mut target, session).map_err(|error| origin.failure(error, "creating"))?;
            return self.report(target, if is_recreating { "configured" } else { "created" }, session);
        };
        if self.writer.dry_run == DryRun::Client && !session.has(changes::APPLY_MERGES_LOCALLY) {
            return self.report(live, "configured", session);
        }
        let last_applied = last_applied(&live).unwrap_or_else(|| {
            session.warn(&format!(
                "resource {}/{} is missing the {LAST_APPLIED} annotation which is required by kubectl apply. kubectl \
                 apply should only be used on resources created declaratively by either kubectl create --save-config \
                 or kubectl apply. The missing annotation will be patched automatically.",
                live.kind.plural,
                live.name()
            ));
            Value::Null
        });
        let failure = |error: ApiError| origin.failure(error, "patching").of_patch(PATCH_NOT_SHOWN);
        super::replace::check_version(&target, &live, &origin, "patching")?;
        let unmergeable = |error: ApiError| {
            session.note(&format!("warning: error calculating patch from openapi v3 spec: {error}"));
            let file = quoted(&origin.file);
            origin.refusal("", format!("error when applying patch:\nfor: {file}: {error}"))
        };
        let Some(merged) =
            patch::three_way(&live.kind, &last_applied, &target.object, &live.object).map_err(unmergeable)?
        else {
            return self.report(live, "unchanged", session);
        };
        target.object = merged;
        self.writer.warn_of_unknown_fields(&target, session);
        match (self.writer.update(&mut target, session), &self.force) {
            (Ok(_), _) => self.report(target, "configured", session),
            (Err(error), Some(deletion)) if error.reason == StatusReason::Invalid => {
                let (deleted, now) = (Identity::of(&live), session.cluster.now());
                deletion.send(&deleted, session)?;
                let deleting = deletion.awaiting(vec![deleted.clone()], now);
                if deleting.deadline().is_none() && !deleted.is_gone(session.cluster) {
                    return Err(Failure::new("error when applying patch: context deadline exceeded").hint(
                        "without --timeout, kubectl deletes the object and does not wait to create it; apply \
                         the file again once it is gone",
                    ));
                }
                self.deleting = Some(deleting);
                Ok(())
            }
            (Err(error), _) => Err(super::replace::hint_if_immutable(failure(error), &origin.file)),
        }
    }

    fn report(&mut self, target: Target, operation: &str, session: &mut Session) -> Result<(), Failure> {
        if self.writer.printer.is_none() {
            return self.writer.report(&target, operation, session);
        }
        self.applied.push(target);
        Ok(())
    }
}

impl Task for Applying {
    fn poll(&mut self, session: &mut Session) -> Result<Step, Failure> {
        loop {
            if let Some(deleting) = &mut self.deleting
                && deleting.poll(session)? == Step::Waiting
            {
                return Ok(Step::Waiting);
            }
            let is_recreating = self.deleting.take().is_some();
            let retried = self.retried.take().filter(|_| is_recreating);
            let Some(manifest) = retried.or_else(|| self.manifests.next()) else { break };
            // An object that outlasted the timeout has already failed the command.
            if !is_recreating || Identity::of(&manifest.target).fetch(session.cluster).is_none() {
                self.retried = self.force.is_some().then(|| manifest.clone());
                let result = self.apply(manifest, is_recreating, session);
                session.attempt(result);
            }
        }
        match (&mut self.writer.printer, self.applied.as_slice()) {
            (None, _) | (_, []) => {}
            (Some(printer), [only]) => printer.print(only, session.stdout)?,
            (Some(printer), _) => printer.print_list(std::mem::take(&mut self.applied), session.stdout)?,
        }
        Ok(Step::Done)
    }

    fn deadline(&self) -> Option<Time> {
        self.deleting.as_ref()?.deadline()
    }

    fn waiting_for(&self, cluster: &Cluster) -> Message {
        self.deleting.as_ref().map(|deleting| deleting.waiting_for(cluster)).unwrap_or_default()
    }
}

fn nameless(target: &Target, origin: &Origin) -> String {
    if let Some(prefix) = target.object["metadata"]["generateName"].as_str().filter(|prefix| !prefix.is_empty()) {
        return format!("from {prefix}: cannot use generate name with apply");
    }
    let Target { kind, .. } = target;
    format!(
        "error when retrieving current configuration of:\n\
         Resource: \"{}\", GroupVersionKind: \"{}/{}, Kind={}\"\n\
         Name: \"\", Namespace: {}\n\
         from server for: {}: {}",
        resource::kinds::resource_text(kind),
        kind.group,
        kind.version,
        kind.name,
        quoted(target.namespace()),
        quoted(&origin.file),
        resource::NO_NAME
    )
}

/// In a patch null removes a key, so `apply` leaves such keys out of a new object too.
fn remove_nulls(value: &mut Value) {
    match value {
        Value::Object(map) => map.retain(|_, value| {
            remove_nulls(value);
            !value.is_null()
        }),
        Value::Array(items) => items.iter_mut().for_each(remove_nulls),
        _ => {}
    }
}

fn last_applied(target: &Target) -> Option<Value> {
    serde_json::from_str(target.object.annotation(LAST_APPLIED)?).ok()
}

fn view_last_applied(args: &Args, session: &mut Session) -> Outcome {
    for target in resource::targets(args, &args.words, session)? {
        let missing =
            || format!("no last-applied-configuration annotation found on resource: {}", quoted(target.name()));
        let object = last_applied(&target).ok_or_else(missing)?;
        let text = if args.text("output") == "json" { json::indented(&object) } else { yaml::to_string(&object) };
        session.stdout.push_str(&text);
    }
    Ok(None)
}
