//! `kubectl rollout`, for Deployments, DaemonSets and StatefulSets.

mod history;
mod pause;
mod restart;
mod revisions;
mod status;
mod undo;

use schedlab_api::Kind;

use crate::args::Args;
use crate::command::Command;
use crate::failure::Failure;
use crate::flags::{self, Flag};
use crate::resource::{self, BareType, Target};
use crate::session::Session;

pub static COMMAND: Command = Command {
    path: "rollout",
    summary: "Follow, pause, restart or undo a workload's rollout",
    subcommands: &[
        &status::COMMAND,
        &history::COMMAND,
        &undo::COMMAND,
        &restart::COMMAND,
        &pause::PAUSE,
        &pause::RESUME,
    ],
    ..Command::GROUP
};

const SELECTOR: &[Flag] = &[flags::SELECTOR];

/// The workloads that the command names. A type without a name means all of them. An object of another kind fails with
/// what `unsupported` makes of it.
fn workloads(
    args: &Args,
    session: &mut Session,
    unsupported: &dyn Fn(&Target) -> Failure,
) -> Result<Vec<Target>, Failure> {
    args.require_objects(&args.words, "required resource not specified")?;
    let requests = resource::requests(args, &args.words, BareType::Lists, session)?;
    let mut targets = resource::fetch(&requests, false, session);
    if targets.is_empty() && !session.has_failed() {
        session.note(&resource::nothing_found(args, session.cluster, &requests));
    }
    targets.retain(|target| {
        let rolls_out = [Kind::DEPLOYMENT, Kind::DAEMON_SET, Kind::STATEFUL_SET].contains(&target.kind);
        if !rolls_out {
            session.fail(unsupported(target).hint("only Deployments, DaemonSets and StatefulSets have rollouts"));
        }
        rolls_out
    });
    Ok(targets)
}

/// The object's kind with its group, such as `Job.batch`.
fn group_kind(target: &Target) -> String {
    [&*target.kind.name, &*target.kind.group].join(".").trim_end_matches('.').into()
}

/// An error about one workload, such as `deployments.apps "web" is not paused`.
fn refusal(target: &Target, why: &str) -> Failure {
    Failure::new(format!("{} \"{}\" {why}", target.kind.qualified_plural(), target.name()))
}
