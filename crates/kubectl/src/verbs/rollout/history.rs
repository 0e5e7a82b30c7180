//! `kubectl rollout history`.

use schedlab_api::{Kind, Object};

use super::{SELECTOR, revisions, workloads};
use crate::args::Args;
use crate::command::Command;
use crate::describe;
use crate::failure::Failure;
use crate::fields::{Fields, or};
use crate::flags::{self, Flag};
use crate::print::{Printer, tabs};
use crate::resource::Target;
use crate::session::Session;
use crate::waiter::Outcome;
use crate::writer::CHANGE_CAUSE;

pub static COMMAND: Command = Command {
    path: "rollout history",
    summary: "List a workload's revisions, or show one",
    examples: "deployment/web\ndeployment/web --revision=2",
    flags: &[&[Flag::integer("revision", "Show this revision's template"), flags::OUTPUT], SELECTOR, flags::FILES],
    run,
    ..Command::GROUP
};

fn unsupported(target: &Target) -> Failure {
    format!("no history viewer has been implemented for \"{}\"", super::group_kind(target)).into()
}

fn run(args: &Args, session: &mut Session) -> Outcome {
    let mut printer = Printer::from_args(args, session, &[])?;
    let wanted = args.integer("revision").filter(|number| *number != 0);
    for workload in workloads(args, session, &unsupported)? {
        let mut revisions = revisions::of(&workload, session.cluster);
        revisions.retain(|revision| wanted.is_none_or(|number| revision.number == number));
        let reference = workload.reference();
        match (&mut printer, wanted, revisions.as_mut_slice()) {
            (_, Some(_), []) => session.fail("unable to find the specified revision"),
            (Some(printer), _, revisions) => {
                for revision in revisions {
                    let mut past = workload.clone();
                    past.object.put("spec.template", revision.template.take());
                    printer
                        .print(if past.kind == Kind::DEPLOYMENT { &revision.record } else { &past }, session.stdout)?;
                }
            }
            (None, Some(number), [revision, ..]) => {
                if let Some(cause) =
                    revision.record.object.annotation(CHANGE_CAUSE).filter(|_| workload.kind == Kind::DEPLOYMENT)
                {
                    revision.template.put_key("metadata.annotations", CHANGE_CAUSE, cause);
                }
                session.say(&format!(
                    "{reference} with revision #{number}\n{}",
                    describe::unaligned_template(&revision.template, session.cluster.release())
                ));
            }
            (None, None, []) => session.say(&format!("{reference} \nNo rollout history found.")),
            (None, None, revisions) => {
                let mut rows = String::from("REVISION\tCHANGE-CAUSE\n");
                for revision in revisions {
                    let cause = revision.record.object.annotation(CHANGE_CAUSE).unwrap_or_default();
                    rows += &format!("{}\t{}\n", revision.number, or(cause, "<none>"));
                }
                session.say(&format!("{reference} \n{}", tabs::align_blocks(&rows)));
            }
        }
    }
    Ok(None)
}
