//! `kubectl scale`.

use schedlab_api::release::changes::kubectl as changes;
use schedlab_api::{ApiError, Kind, StatusReason};

use crate::args::Args;
use crate::awaiting::{Awaiting, Condition, deadline};
use crate::command::Command;
use crate::failure::Failure;
use crate::fields::Fields;
use crate::flags::{self, Flag};
use crate::resource::{self, Identity};
use crate::session::Session;
use crate::waiter::{Outcome, proceed};
use crate::writer::{DryRun, Writer};

pub static COMMAND: Command = Command {
    path: "scale",
    summary: "Set the replicas of a Deployment, ReplicaSet or StatefulSet",
    examples: "deployment web --replicas=5",
    flags: &[
        &[
            Flag::integer("replicas", "The number of pods wanted"),
            Flag::integer("current-replicas", "Refuse unless this is the present number"),
            flags::ALL,
            flags::SELECTOR,
            flags::TIMEOUT,
            flags::RECORD,
        ],
        flags::FILES,
        flags::WRITE,
    ],
    run,
    ..Command::GROUP
};

const SCALABLE: [Kind; 4] = [Kind::DEPLOYMENT, Kind::REPLICA_SET, Kind::STATEFUL_SET, Kind::REPLICATION_CONTROLLER];

fn run(args: &Args, session: &mut Session) -> Outcome {
    args.required("replicas")?;
    let replicas = args.integer("replicas").filter(|replicas| *replicas >= 0);
    let replicas =
        replicas.ok_or("The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0")?;
    let expected = args.integer("current-replicas").filter(|expected| *expected != -1);
    let mut writer = Writer::new(args, session)?;
    let targets = resource::targets(args, &args.words, session)?;
    if targets.is_empty() && session.has_failed() && session.has(changes::SCALE_PLAIN_NOT_FOUND) {
        return Ok(None);
    }
    if targets.is_empty() {
        return Err(match session.take_failures().as_slice() {
            [] => "no objects passed to scale".into(),
            failures => Failure::joined("no objects passed to scale ", failures),
        });
    }
    if expected.is_some() && targets.len() > 1 {
        return Err("cannot use --current-replicas with multiple resources".into());
    }
    let scaled = targets.iter().map(Identity::of).collect();
    writer.change_each(targets, session, &|target, _| {
        if !SCALABLE.contains(&target.kind) {
            let error =
                ApiError::new(StatusReason::NotFound, "the server could not find the requested resource".into());
            return Err(Failure::from(error).hint(&format!("a {} has no replicas to scale", target.kind.name)));
        }
        let current = target.object.int_at("spec.replicas");
        if let Some(expected) = expected.filter(|expected| *expected != current) {
            return Err(format!("Expected replicas to be {expected}, was {current}").into());
        }
        target.object.put("spec.replicas", replicas);
        Ok(Some("scaled".into()))
    });
    match deadline(args.timeout(), session.cluster.now()) {
        Some(deadline) if writer.dry_run == DryRun::None && !session.has_failed() => {
            proceed(Box::new(Awaiting::new(scaled, vec![Condition::Scaled], Some(deadline))), session)
        }
        _ => Ok(None),
    }
}
