//! `kubectl delete`.

use std::time::Duration;

use schedlab_api::release::changes::kubectl as changes;
use schedlab_api::{ApiError, StatusReason, Time};
use schedlab_cluster::{Cascade, DeleteOptions};

use crate::args::Args;
use crate::awaiting::{Awaiting, Condition, deadline};
use crate::command::Command;
use crate::failure::quoted;
use crate::flags::{self, Flag, Takes};
use crate::resource::{self, BareType, Identity};
use crate::session::Session;
use crate::waiter::{Outcome, proceed};
use crate::writer::DryRun;

pub static COMMAND: Command = Command {
    path: "delete",
    summary: "Delete objects, and wait until they are gone",
    examples: "pod web\npods -l app=web --wait=false\n-f web.yaml\npod web --force --grace-period=0",
    flags: &[
        flags::FILES,
        &[
            flags::ALL,
            flags::ALL_NAMESPACES,
            flags::SELECTOR,
            flags::FIELD_SELECTOR,
            flags::IGNORE_NOT_FOUND,
            Flag::switch("force", "Remove a pod at once, without waiting for its node"),
            Flag::switch("now", "The same as --grace-period=1"),
            flags::DRY_RUN,
            Flag::new(
                "output",
                Takes::OneOf(&["name"], "unexpected -o output mode: {}. We only support '-o name'"),
                "Print names only",
            )
            .short('o'),
        ],
        flags::DELETION,
    ],
    run,
    ..Command::GROUP
};

/// How a command's flags ask for objects to be deleted.
#[derive(Clone)]
pub struct Deletion {
    grace_seconds: Option<i64>,
    cascade: Cascade,
    dry_run: DryRun,
    timeout: Option<Duration>,
    prints_names: bool,
}

impl Deletion {
    /// Reads the flags. With `immediate`, as for `delete --force`, a grace period of zero is allowed and the default.
    pub fn from_args(args: &Args, immediate: bool) -> Deletion {
        let grace_seconds = match args.integer("grace-period").filter(|seconds| *seconds >= 0) {
            _ if args.is_on("now") => Some(1),
            None | Some(0) if immediate => Some(0),
            Some(0) => Some(1),
            seconds => seconds,
        };
        let cascade = match args.text("cascade") {
            "foreground" => Cascade::Foreground,
            "orphan" | "false" => Cascade::Orphan,
            _ => Cascade::Background,
        };
        let prints_names = args.text("output") == "name";
        Deletion { grace_seconds, cascade, dry_run: DryRun::from_args(args), timeout: args.timeout(), prints_names }
    }

    pub fn send(&self, object: &Identity, session: &mut Session) -> Result<(), ApiError> {
        if self.dry_run == DryRun::Client {
            return Ok(());
        }
        let dry_run = self.dry_run == DryRun::Server;
        let options = DeleteOptions { grace_seconds: self.grace_seconds, cascade: self.cascade, dry_run };
        session.cluster.delete(&object.kind, &object.namespace, &object.name, options)
    }

    /// Deletes and reports each object, and returns those to wait for.
    pub fn delete_all(&self, objects: Vec<Identity>, session: &mut Session) -> Vec<Identity> {
        let mut deleted = Vec::new();
        for object in objects {
            match self.send(&object, session) {
                // An earlier deletion by this same command has already taken the object with it.
                Err(error) if error.reason == StatusReason::NotFound => self.report(&object, session),
                Err(error) => session.fail(error),
                Ok(()) => {
                    self.report(&object, session);
                    deleted.extend((self.dry_run == DryRun::None).then_some(object));
                }
            }
        }
        deleted
    }

    fn report(&self, object: &Identity, session: &mut Session) {
        if self.prints_names {
            return session.say(&object.reference());
        }
        let force = if self.grace_seconds == Some(0) { "force " } else { "" };
        let names_namespace = object.kind.namespaced && session.has(changes::DELETE_NAMES_NAMESPACE);
        let from = if names_namespace { format!(" from {} namespace", object.namespace) } else { String::new() };
        let (kind, name) = (object.kind.qualified_name(), quoted(&object.name));
        session.say(&format!("{kind} {name} {force}deleted{from}{}", self.dry_run.suffix()));
    }

    pub fn awaiting(&self, deleted: Vec<Identity>, now: Time) -> Awaiting {
        Awaiting::new(deleted, vec![Condition::Gone], deadline(self.timeout, now))
    }
}

fn run(args: &Args, session: &mut Session) -> Outcome {
    if args.is_on("now") && args.get("grace-period").is_some() {
        return Err("--now and --grace-period cannot be specified together".into());
    }
    let deletion = Deletion::from_args(args, args.is_on("force"));
    let requests = resource::requests(args, &args.words, BareType::NeedsSelector, session)?;
    match deletion.grace_seconds {
        Some(0) => session.warn(
            "Immediate deletion does not wait for confirmation that the running resource has been terminated. The \
             resource may continue to run on the cluster indefinitely.",
        ),
        _ if args.is_on("force") && !args.is_on("now") => {
            return Err("--force and --grace-period greater than 0 cannot be specified together".into());
        }
        _ => {}
    }
    let objects = resource::identify(&requests, args.is_on("ignore-not-found"), session);
    if objects.is_empty() && !session.has_failed() && requests.iter().all(|request| request.name.is_none()) {
        session.say("No resources found");
    }
    let deleted = deletion.delete_all(objects, session);
    if args.is_off("wait") || session.has_failed() {
        return Ok(None);
    }
    proceed(Box::new(deletion.awaiting(deleted, session.cluster.now())), session)
}
