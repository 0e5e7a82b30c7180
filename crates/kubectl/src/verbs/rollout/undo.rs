//! `kubectl rollout undo`: puts an earlier revision's template back, which rolls out like any other change.

use schedlab_api::release::changes::kubectl as changes;
use schedlab_api::{Kind, Object, Value};

use super::revisions::{self, Revision};
use super::{SELECTOR, workloads};
use crate::args::Args;
use crate::command::Command;
use crate::describe;
use crate::failure::Failure;
use crate::fields::Fields;
use crate::flags::{self, Flag};
use crate::resource::Target;
use crate::session::Session;
use crate::waiter::Outcome;
use crate::writer::{DryRun, LAST_APPLIED, Writer};

pub static COMMAND: Command = Command {
    path: "rollout undo",
    summary: "Go back to an earlier revision",
    examples: "deployment/web\ndeployment/web --to-revision=1",
    flags: &[
        &[Flag::integer("to-revision", "The revision; the one before unless given")],
        SELECTOR,
        flags::FILES,
        flags::WRITE,
    ],
    run,
    ..Command::GROUP
};

fn unsupported(target: &Target) -> Failure {
    format!("no rollbacker has been implemented for \"{}\"", super::group_kind(target)).into()
}

fn run(args: &Args, session: &mut Session) -> Outcome {
    let targets = workloads(args, session, &unsupported)?;
    let wanted = args.integer("to-revision").unwrap_or(0);
    Writer::new(args, session)?.change_each(targets, session, &|workload, session| {
        if session.has(changes::UNDO_WARNS_OF_APPLY) && workload.object.annotation(LAST_APPLIED).is_some() {
            session.warn(&format!(
                "resource {}/{} was previously managed with 'kubectl apply'. Rolling back will not update the \
                 {LAST_APPLIED} annotation, which may cause unexpected behavior on future 'kubectl apply' operations. \
                 Consider using 'kubectl apply' with your previous configuration file instead.",
                workload.kind.plural,
                workload.name()
            ));
        }
        let revision = choose(revisions::of(workload, session.cluster), wanted, workload)?;
        if DryRun::from_args(args) == DryRun::Client {
            let lead = if workload.kind == Kind::DEPLOYMENT { "" } else { "will roll back to " };
            return Ok(Some(format!(
                "{lead}{}",
                describe::unaligned_template(&revision.template, session.cluster.release())
            )));
        }
        roll_back(workload, revision, wanted).map(Some)
    });
    Ok(None)
}

fn choose(mut revisions: Vec<Revision>, wanted: i64, workload: &Target) -> Result<Revision, Failure> {
    if wanted != 0 {
        let found = revisions.into_iter().find(|revision| revision.number == wanted);
        return Ok(found.ok_or(format!("unable to find specified revision {wanted} in history"))?);
    }
    revisions.pop();
    revisions.pop().ok_or_else(|| match workload.kind == Kind::DEPLOYMENT {
        true => format!("no rollout history found for deployment \"{}\"", workload.name()).into(),
        false => "no last revision to roll back to".into(),
    })
}

fn roll_back(workload: &mut Target, mut revision: Revision, wanted: i64) -> Result<String, Failure> {
    let object = &mut workload.object;
    if object.at("spec.paused").flag() {
        return Err(
            "you cannot rollback a paused deployment; resume it first with 'kubectl rollout resume' and try again"
                .into(),
        );
    }
    if workload.kind == Kind::DEPLOYMENT {
        revision.template.remove_key("metadata.labels", "pod-template-hash");
    }
    if *object.at("spec.template") == revision.template {
        return Ok(format!("skipped rollback (current template already matches revision {wanted})"));
    }
    object.put("spec.template", revision.template);
    if workload.kind == Kind::DEPLOYMENT {
        restore_annotations(object, &revision.record.object);
    }
    Ok("rolled back".into())
}

/// Takes the annotations from the ReplicaSet, such as its change-cause, but for those that are bookkeeping.
fn restore_annotations(deployment: &mut Value, replica_set: &Value) {
    let is_bookkeeping = |key: &str| key == LAST_APPLIED || key.starts_with("deployment.kubernetes.io/");
    let own = deployment.remove_key("metadata", "annotations").unwrap_or_default();
    let kept = own.entries_at("").into_iter().filter(|(key, _)| is_bookkeeping(key));
    let restored = replica_set.entries_at("metadata.annotations").into_iter().filter(|(key, _)| !is_bookkeeping(key));
    kept.chain(restored).for_each(|(key, value)| deployment.put_key("metadata.annotations", key, value.clone()));
}
