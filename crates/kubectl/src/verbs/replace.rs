//! `kubectl replace`: overwrites objects with their files, or with `--force` deletes them and creates them anew.

use std::rc::Rc;

use schedlab_api::Time;
use schedlab_cluster::Cluster;

use super::delete::Deletion;
use crate::args::Args;
use crate::awaiting::{Awaiting, Identity};
use crate::command::Command;
use crate::failure::Failure;
use crate::flags::{self, Flag};
use crate::resource::manifest::{self, Manifest};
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
        let result = match writer.replace(&mut target, session) {
            Ok(()) => writer.report(&target, "replaced", session),
            Err(error) => Err(hint_if_immutable(origin.failure(error, "replacing"), &origin.file)),
        };
        session.attempt(result);
    }
    Ok(None)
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
    let deletion = Deletion::from_args(args, args.integer("grace-period") == Some(0));
    let live: Vec<_> = manifests.iter().filter_map(|new| Identity::of(&new.target).fetch(session.cluster)).collect();
    let deleting = deletion.awaiting(deletion.delete_all(&live, session), session.cluster.now());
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

    fn waiting_for(&self, cluster: &Cluster) -> String {
        self.deleting.waiting_for(cluster)
    }
}
