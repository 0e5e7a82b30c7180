//! `kubectl set image`.

use super::{CHOOSE, change_pod_specs, containers, no_such_container};
use crate::args::Args;
use crate::command::Command;
use crate::failure::quoted;
use crate::fields::Fields;
use crate::flags;
use crate::session::Session;
use crate::waiter::Outcome;

pub static COMMAND: Command = Command {
    path: "set image",
    summary: "Change the image of containers, which starts a rollout",
    examples: "deployment/web nginx=nginx:1.27\ndaemonset/agent '*=fluentd:2'",
    flags: &[CHOOSE, flags::FILES, flags::WRITE],
    run,
    ..Command::GROUP
};

fn run(args: &Args, session: &mut Session) -> Outcome {
    let (objects, words) = args.objects_and_changes("image", &['='])?;
    let mut images = Vec::new();
    for word in words {
        images.push(
            word.split_once('=').filter(|(name, _)| !name.is_empty()).ok_or(format!("invalid image format: {word}"))?,
        );
    }
    if images.is_empty() {
        return Err("at least one image update is required".into());
    }
    if images.len() > 1 && images.iter().any(|(name, _)| *name == "*") {
        return Err(
            "all containers are already specified by *, but saw more than one container_name=container_image pairs"
                .into(),
        );
    }
    change_pod_specs(objects, "image updated", args, session, &|spec, _, session| {
        for (name, image) in &images {
            let mut chosen = containers(spec, "*");
            chosen.retain(|container| [container.text_at("name"), "*"].contains(name));
            if chosen.is_empty() {
                session.fail(no_such_container(&quoted(name), spec));
            } else {
                chosen.into_iter().for_each(|container| container.put("image", *image));
            }
        }
        Ok(())
    })
}
