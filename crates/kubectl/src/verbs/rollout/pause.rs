//! `kubectl rollout pause` and `kubectl rollout resume`.

use schedlab_api::{Kind, Object};

use super::{SELECTOR, refusal, workloads};
use crate::args::Args;
use crate::command::Command;
use crate::fields::Fields;
use crate::flags;
use crate::session::Session;
use crate::waiter::Outcome;
use crate::writer::Writer;

pub static PAUSE: Command = Command {
    path: "rollout pause",
    summary: "Hold back a Deployment's template changes",
    examples: "deployment/web",
    flags: &[SELECTOR, flags::FILES, flags::WRITE],
    run: |args, session| set_paused(true, args, session),
    ..Command::GROUP
};

pub static RESUME: Command = Command {
    path: "rollout resume",
    summary: "Let a paused Deployment roll out again",
    examples: "deployment/web",
    flags: &[SELECTOR, flags::FILES, flags::WRITE],
    run: |args, session| set_paused(false, args, session),
    ..Command::GROUP
};

fn set_paused(paused: bool, args: &Args, session: &mut Session) -> Outcome {
    let (done, unsupported, needless) = match paused {
        true => ("paused", "pausing is not supported", "is already paused"),
        false => ("resumed", "resuming is not supported", "is not paused"),
    };
    let targets = workloads(args, session, &|target| refusal(target, unsupported))?;
    Writer::new(args, session)?.change_each(targets, session, &|target, _| {
        if target.kind != Kind::DEPLOYMENT {
            return Err(refusal(target, unsupported));
        }
        if target.object.at("spec.paused").flag() == paused {
            return Err(refusal(target, needless));
        }
        target.object.put("spec.paused", paused);
        Ok(Some(done.into()))
    });
    Ok(None)
}
