//! `kubectl describe`.

use schedlab_api::release::changes::kubectl as changes;
use schedlab_api::{Object, StatusReason};

use crate::args::Args;
use crate::command::Command;
use crate::describe::{Events, describe};
use crate::flags::{self, Flag};
use crate::resource::{self, BareType, Request, Target};
use crate::session::Session;
use crate::waiter::Outcome;

pub static COMMAND: Command = Command {
    path: "describe",
    summary: "Show objects in detail, with their events",
    examples: "node node01\npod web\npods -l app=web",
    flags: &[
        &[
            flags::ALL_NAMESPACES,
            flags::SELECTOR,
            Flag::switch("show-events", "Show events, or with =false leave them out"),
            flags::CHUNK_SIZE,
        ],
        flags::FILES,
    ],
    run,
    ..Command::GROUP
};

fn run(args: &Args, session: &mut Session) -> Outcome {
    args.require_objects(&args.words, &resource::kinds::none_given("describe"))?;
    let requests = resource::requests(args, &args.words, BareType::Lists, session)?;
    let mut targets = match requests.as_slice() {
        [request] if args.words.len() == 2 => by_prefix(request, session),
        _ => Vec::new(),
    };
    let is_by_prefix = !targets.is_empty();
    if !is_by_prefix {
        targets = resource::fetch(&requests, false, session);
    }
    if targets.is_empty() && !session.has_failed() {
        session.note(&resource::nothing_found(args, session.cluster, &requests));
    }
    let is_one_object = targets.len() == 1 && !is_by_prefix && !session.has_failed();
    let shows_events = match args.get("show-events") {
        Some(_) => !args.is_off("show-events"),
        None => is_one_object || !session.has(changes::DESCRIBE_EVENTS_OF_ONE),
    };
    let events = shows_events.then(|| Events::read(&targets, session.cluster));
    for (index, target) in targets.iter().enumerate() {
        if index > 0 {
            session.say("\n");
        }
        session.stdout.push_str(&describe(target, events.as_ref(), session.cluster));
    }
    Ok(None)
}

/// `describe TYPE NAME` takes a name that matches nothing as the start of a name.
fn by_prefix(request: &Request, session: &Session) -> Vec<Target> {
    let is_missing = request.fetch(session.cluster).is_err_and(|error| error.reason == StatusReason::NotFound);
    let Some(prefix) = request.name.as_deref().filter(|_| is_missing) else { return Vec::new() };
    let mut all = Request { name: None, ..request.clone() }.fetch(session.cluster).unwrap_or_default();
    all.retain(|target| target.object.name().starts_with(prefix));
    all
}
