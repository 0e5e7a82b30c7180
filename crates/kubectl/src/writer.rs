//! What the verbs that change objects share: dry runs, validation, `--record`, and the line that reports a change.

use schedlab_api::{ApiError, Object, Value, decode, json};
use schedlab_cluster::{WriteOptions, Written};

use crate::args::Args;
use crate::failure::{Failure, quoted};
use crate::fields::Fields;
use crate::print::{Printer, json::compact};
use crate::resource::Target;
use crate::session::Session;

pub const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";
pub const CHANGE_CAUSE: &str = "kubernetes.io/change-cause";
/// Stands in an error for a patch that real kubectl computes. Here the changed object is stored, so there is none.
pub const PATCH_NOT_SHOWN: &str = "...";

/// How far a change goes.
#[derive(Clone, Copy, PartialEq)]
pub enum DryRun {
    /// It is made.
    None,
    /// It is not sent to the server.
    Client,
    /// The server checks it and does not keep it.
    Server,
}

impl DryRun {
    pub fn from_args(args: &Args) -> DryRun {
        match args.text("dry-run") {
            "client" | "true" => DryRun::Client,
            "server" => DryRun::Server,
            _ => DryRun::None,
        }
    }

    /// What follows a report such as `pod/web created`.
    pub fn suffix(self) -> &'static str {
        match self {
            DryRun::None => "",
            DryRun::Client => " (dry run)",
            DryRun::Server => " (server dry run)",
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum UnknownFields {
    Refuse,
    Warn,
    Ignore,
}

/// Changes an object, and returns the word to report, or nothing to pass the object over.
type Change<'a> = &'a dyn Fn(&mut Target, &mut Session) -> Result<Option<String>, Failure>;

/// Sends objects to the API server as the command's flags ask, and reports on them.
#[derive(Clone)]
pub struct Writer {
    pub dry_run: DryRun,
    pub printer: Option<Printer>,
    /// Whether the server is left out, by `--dry-run=client` or `--local`.
    offline: bool,
    unknown_fields: UnknownFields,
    /// What follows each report.
    suffix: &'static str,
    save_config: bool,
    change_cause: Option<String>,
}

impl Writer {
    pub fn new(args: &Args, session: &mut Session) -> Result<Writer, Failure> {
        if args.get("record").is_some() {
            session.note("Flag --record has been deprecated, --record will be removed in the future");
        }
        let dry_run = DryRun::from_args(args);
        let validates = args.command.flags().any(|flag| flag.name == "validate");
        Ok(Writer {
            dry_run,
            printer: Printer::from_args(args, session, &[])?,
            offline: dry_run == DryRun::Client || args.is_on("local"),
            unknown_fields: match args.text("validate") {
                "" | "strict" | "true" if validates => UnknownFields::Refuse,
                "ignore" | "false" => UnknownFields::Ignore,
                _ => UnknownFields::Warn,
            },
            // These two verbs do not say that a run was dry.
            suffix: if ["patch", "taint"].contains(&args.command.path) { "" } else { dry_run.suffix() },
            save_config: args.is_on("save-config"),
            change_cause: args.is_on("record").then(|| args.recorded()),
        })
    }

    /// Creates the object. Unless the server is left out, `target` becomes what was stored, or null
    /// if it is refused.
    pub fn create(&self, target: &mut Target, session: &mut Session) -> Result<(), ApiError> {
        self.prepare_whole(&mut target.object);
        self.create_as_it_is(target, session)
    }

    /// As [`Writer::create`], for an object whose annotations have already been written.
    pub fn create_as_it_is(&self, target: &mut Target, session: &mut Session) -> Result<(), ApiError> {
        self.warn_of_unknown_fields(target, session);
        if !self.offline {
            decode::check_size(&target.object)?;
            target.object.remove_key("metadata", "resourceVersion");
            let written = session.cluster.create(&target.kind, target.object.take(), self.options())?;
            keep(written, target, session);
        }
        Ok(())
    }

    /// Overwrites the stored object with one from a file.
    pub fn replace(&self, target: &mut Target, session: &mut Session) -> Result<(), ApiError> {
        self.prepare_whole(&mut target.object);
        self.warn_of_unknown_fields(target, session);
        self.update(target, session).map(drop)
    }

    /// Stores a changed object, and says whether the server found it different.
    pub fn update(&self, target: &mut Target, session: &mut Session) -> Result<bool, ApiError> {
        self.record(&mut target.object);
        if self.offline {
            return Ok(true);
        }
        decode::check_size(&target.object)?;
        let written = session.cluster.update(&target.kind, target.object.clone(), self.options())?;
        Ok(keep(written, target, session))
    }

    /// Changes, stores and reports each object. One that fails does not stop the others.
    pub fn change_each(&mut self, targets: Vec<Target>, session: &mut Session, change: Change) {
        for mut target in targets {
            let result = change(&mut target, session).and_then(|operation| {
                let Some(operation) = operation else { return Ok(()) };
                self.update(&mut target, session).map_err(|error| Failure::from(error).of_patch(PATCH_NOT_SHOWN))?;
                self.report(&target, &operation, session)
            });
            session.attempt(result);
        }
    }

    /// Prints `pod/web created`, or the object in the format of `-o`.
    pub fn report(&mut self, target: &Target, operation: &str, session: &mut Session) -> Result<(), Failure> {
        match &mut self.printer {
            Some(printer) => return printer.print(target, session.stdout),
            None => session.say(&format!("{} {operation}{}", target.reference(), self.suffix)),
        }
        Ok(())
    }

    /// Adds the annotation of `--record`.
    pub fn record(&self, object: &mut Value) {
        if let Some(cause) = &self.change_cause {
            object.put_key("metadata.annotations", CHANGE_CAUSE, cause.as_str());
        }
    }

    /// Warns of the fields that the server is about to drop, for objects whose fields the user wrote.
    pub fn warn_of_unknown_fields(&self, target: &Target, session: &mut Session) {
        if self.unknown_fields != UnknownFields::Warn {
            return;
        }
        for problem in decode::normalize(&target.kind, &mut target.object.clone(), session.cluster.release()) {
            if matches!(problem.fault, decode::Fault::Unknown { .. }) {
                session.warn(&format!("unknown field {}", quoted(&problem.path)));
            }
        }
    }

    fn prepare_whole(&self, object: &mut Value) {
        self.record(object);
        if self.save_config || object.annotation(LAST_APPLIED).is_some() {
            save_last_applied(object);
        }
    }

    fn options(&self) -> WriteOptions {
        WriteOptions { dry_run: self.dry_run == DryRun::Server, strict: self.unknown_fields == UnknownFields::Refuse }
    }
}

fn keep(written: Written, target: &mut Target, session: &mut Session) -> bool {
    written.warnings.iter().for_each(|warning| session.warn(warning));
    target.object = written.object;
    written.changed
}

/// Saves an object's own text in its annotation, where the next `apply` learns which fields the file has dropped.
pub fn save_last_applied(object: &mut Value) {
    if object.remove_key("metadata.annotations", LAST_APPLIED).is_none()
        && !object.at("metadata.annotations").is_object()
    {
        object.put("metadata.annotations", json!({}));
    }
    let text = compact(object) + "\n";
    // A copy has no room to spare, and this text is kept.
    object.put_key("metadata.annotations", LAST_APPLIED, text.as_str());
}
