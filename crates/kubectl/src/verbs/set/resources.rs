//! `kubectl set resources`.

use schedlab_api::Quantity;

use super::{CHOOSE, CONTAINERS, change_pod_specs, containers, no_such_container};
use crate::args::{Args, pairs};
use crate::command::Command;
use crate::failure::Failure;
use crate::fields::Fields;
use crate::flags::{self, Flag};
use crate::session::Session;
use crate::waiter::Outcome;

pub static COMMAND: Command = Command {
    path: "set resources",
    summary: "Change the requests and limits of containers",
    examples: "deployment web --requests=cpu=500m,memory=256Mi",
    flags: &[
        &[
            Flag::text("requests", "What the scheduler reserves, as in cpu=500m,memory=256Mi"),
            Flag::text("limits", "The most that a container may use"),
            CONTAINERS,
        ],
        CHOOSE,
        flags::FILES,
        flags::WRITE,
    ],
    run,
    ..Command::GROUP
};

fn run(args: &Args, session: &mut Session) -> Outcome {
    let mut amounts = Vec::new();
    for (flag, path) in [("requests", "resources.requests"), ("limits", "resources.limits")] {
        let unreadable = |item| format!("Invalid argument syntax {item}, expected <resource>=<value>");
        for (resource, amount) in pairs(args.text(flag)).map_err(unreadable)? {
            let quantity = Quantity::parse(amount)
                .map_err(|error| Failure::new(error.to_string()).note(&format!("  at {resource}={amount}")))?;
            amounts.push((path, resource, quantity.to_string()));
        }
    }
    if amounts.is_empty() {
        return Err("you must specify an update to requests or limits (in the form of --requests/--limits)".into());
    }
    change_pod_specs(&args.words, "resource requirements updated", args, session, &|spec, _, _| {
        let chosen = containers(spec, args.text("containers"));
        if chosen.is_empty() {
            return Err(no_such_container(args.text("containers"), spec));
        }
        for container in chosen {
            amounts.iter().for_each(|(path, resource, amount)| container.put_key(path, resource, amount.as_str()));
        }
        Ok(())
    })
}
