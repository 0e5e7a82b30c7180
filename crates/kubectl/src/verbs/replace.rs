//! `kubectl replace`: overwrites objects with their files, or with `--force` deletes them and creates them anew.

use std::rc::Rc;

use schedlab_api::{ApiError, StatusReason, Time};
use schedlab_cluster::Cluster;
use schedlab_message::Message;

use super::delete::Deletion;
use crate::args::Args;
use crate::awaiting::Awaiting;
use crate::command::Command;
use crate::failure::{Failure, quoted};
use crate::fields::Fields;
use crate::flags::{self, Flag};
use crate::resource::manifest::{self, Manifest, Origin};
use crate::resource::{Identity, NO_NAME, Target};
use crate::session::Session;
use crate::waiter::{Outcome, Step, Task, proceed};
use crate::writer::{DryRun, Writer};

pub static COMMAND: Command = Command {
    path: "replace",
    summary: "Overwrite objects with the ones in files",
    examples: "-f web.yaml\n--force -f pod.yaml",
    flags: &[
        flags::FILES,
        &[Flag::switch("force", "Delete each object and create it anew"), flags::SAVE_CONFIG, flags::VALIDATE],
        flags::WRITE,
        flags::DELETION,
    ],
    run,
    ..Command::GROUP
};

fn run(args: &Args, session: &mut Session) -> Outcome {
    let mut writer = Writer::new(args, session)?;
    if args.is_on("force") {
        return recreate(writer, args, session);
    }
    if let Some(flag) = ["grace-period", "timeout"].into_iter().find(|flag| args.get(flag).is_some()) {
        return Err(format!("--{flag} must have --force specified").into());
    }
    for Manifest { mut target, origin } in manifest::load_some(args, session)? {
        if target.name().is_empty() {
            let message = format!("error when replacing {}: {NO_NAME}", quoted(&origin.file));
            session.fail(origin.refusal("metadata", message));
            continue;
        }
        let live = Identity::of(&target).fetch(session.cluster).filter(|_| writer.dry_run != DryRun::Client);
        let result = live.map_or(Ok(()), |live| check_version(&target, &live, &origin, "replacing")).and_then(|()| {
            let failure = |error| hint_if_immutable(origin.failure(error, "replacing"), &origin.file);
            writer.replace(&mut target, session).map_err(failure)?;
            writer.report(&target, "replaced", session)
        });
        session.attempt(result);
    }
    Ok(None)
}

/// Refuses a file that was saved from the cluster before the object last changed.
pub fn check_version(file: &Target, live: &Target, origin: &Origin, action: &str) -> Result<(), Failure> {
    const VERSION: &str = "metadata.resourceVersion";
    if ["", live.object.text_at(VERSION)].contains(&file.object.text_at(VERSION)) {
        return Ok(());
    }
    let message = format!(
        "Operation cannot be fulfilled on {} \"{}\": the object has been modified; please apply your changes to the \
         latest version and try again",
        live.kind.qualified_plural(),
        live.name()
    );
    let failure = origin.failure(ApiError::new(StatusReason::Conflict, message), action);
    Err(failure.hint("remove metadata.resourceVersion from the file, or save the object again"))
}

/// Points to `replace --force` when an update failed because the field cannot change.
pub fn hint_if_immutable(failure: Failure, file: &str) -> Failure {
    let text = failure.text();
    if !["immutable", "may not change", "can not be modified", "are forbidden"].iter().any(|words| text.contains(words))
    {
        return failure;
    }
    let file = if file == "STDIN" { "-" } else { file };
    failure.hint(&format!("this change needs a new object: kubectl replace --force -f {file}"))
}

fn recreate(writer: Writer, args: &Args, session: &mut Session) -> Outcome {
    if writer.dry_run != DryRun::None {
        return Err("--dry-run can not be used when --force is set".into());
    }
    let manifests = manifest::load_some(args, session)?;
    // A file that cannot be read whole must not cost the objects in it.
    if session.has_failed() {
        return Ok(None);
    }
    let deletion = Deletion::from_args(args, false);
    let live: Vec<_> = manifests.iter().filter_map(|new| Identity::of(&new.target).fetch(session.cluster)).collect();
    let deleting =
        deletion.awaiting(deletion.delete_all(live.iter().map(Identity::of).collect(), session), session.cluster.now());
    proceed(Box::new(Recreating { deleting, manifests: manifests.into(), writer }), session)
}

#[derive(Clone)]
struct Recreating {
    deleting: Awaiting,
    manifests: Rc<[Manifest]>,
    writer: Writer,
}

impl Task for Recreating {
    fn poll(&mut self, session: &mut Session) -> Result<Step, Failure> {
        let step = self.deleting.poll(session)?;
        if session.has_failed() {
            return Ok(Step::Done);
        }
        if step == Step::Done {
            super::create::create_all(&self.manifests, "replaced", &mut self.writer, session);
        }
        Ok(step)
    }

    fn deadline(&self) -> Option<Time> {
        self.deleting.deadline()
    }

    fn waiting_for(&self, cluster: &Cluster) -> Message {
        self.deleting.waiting_for(cluster)
    }
}
