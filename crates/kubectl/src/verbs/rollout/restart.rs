//! `kubectl rollout restart`: stamps the time on the template, which makes it a new revision.

use schedlab_api::Object;

use super::{SELECTOR, refusal, workloads};
use crate::args::Args;
use crate::command::Command;
use crate::fields::Fields;
use crate::flags;
use crate::session::Session;
use crate::waiter::Outcome;
use crate::writer::Writer;

pub static COMMAND: Command = Command {
    path: "rollout restart",
    summary: "Replace a workload's pods, so that each is scheduled afresh",
    examples: "deployment/web",
    flags: &[SELECTOR, flags::FILES, flags::WRITE],
    run,
    ..Command::GROUP
};

const ANNOTATIONS: &str = "spec.template.metadata.annotations";
const RESTARTED_AT: &str = "kubectl.kubernetes.io/restartedAt";

fn run(args: &Args, session: &mut Session) -> Outcome {
    let targets = workloads(args, session, &|target| refusal(target, "restarting is not supported"))?;
    let now = session.cluster.now().timestamp();
    Writer::new(args, session)?.change_each(targets, session, &|target, _| {
        if target.object.at("spec.paused").flag() {
            return Err(refusal(target, "can't restart paused deployment (run rollout resume first)"));
        }
        if target.object.at(ANNOTATIONS)[RESTARTED_AT].text() == now {
            let why = "if restart has already been triggered within the past second, please wait before attempting to \
                       trigger another";
            return Err(format!("failed to create patch for {}: {why}", target.name()).into());
        }
        target.object.put_key(ANNOTATIONS, RESTARTED_AT, now.as_str());
        Ok(Some("restarted".into()))
    });
    Ok(None)
}
