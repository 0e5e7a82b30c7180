//! `kubectl wait`.

use schedlab_api::release::changes::kubectl as changes;
use std::time::Duration;

use crate::args::Args;
use crate::awaiting::{Awaiting, Condition};
use crate::command::Command;
use crate::failure::{Failure, quoted};
use crate::flags::{self, Flag};
use crate::jsonpath::JsonPath;
use crate::resource::{self, BareType, Identity};
use crate::session::Session;
use crate::waiter::{Outcome, proceed};
use crate::writer::Writer;

pub static COMMAND: Command = Command {
    path: "wait",
    summary: "Wait until objects meet a condition, for 30 s unless told otherwise",
    examples: "--for=condition=Ready pod -l app=web\n--for=delete pod/web --timeout=6m\n\
               --for=jsonpath='{.status.phase}'=Running pod/web",
    flags: &[
        &[
            Flag::text("for", "create, delete, condition=TYPE[=STATUS] or jsonpath={PATH}[=VALUE]"),
            flags::TIMEOUT,
            flags::ALL,
            flags::ALL_NAMESPACES,
            flags::SELECTOR,
            flags::FIELD_SELECTOR,
            flags::OUTPUT,
            flags::TEMPLATE,
            flags::ALLOW_MISSING,
        ],
        flags::FILES,
    ],
    run,
    ..Command::GROUP
};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);

fn run(args: &Args, session: &mut Session) -> Outcome {
    let conditions = match (session.has(changes::WAIT_SEVERAL_CONDITIONS), args.all("for")) {
        (false, _) => vec![condition(args.text("for"))?],
        (true, given) if given.is_empty() => return Err(unrecognized("[]")),
        (true, given) => given.into_iter().map(condition).collect::<Result<_, _>>()?,
    };
    let requests = resource::requests(args, &args.words, BareType::NeedsSelector, session)?;
    let awaits_deletion = conditions.iter().any(|condition| matches!(condition, Condition::Gone));
    let awaits_creation = conditions.iter().any(|condition| matches!(condition, Condition::Exists));
    let mut objects = Vec::new();
    for request in &requests {
        match &request.name {
            Some(name) if awaits_creation => objects.push(Identity::named(&request.kind, request.namespace(), name)),
            _ => objects.extend(resource::identify(std::slice::from_ref(request), awaits_deletion, session)),
        }
    }
    if objects.is_empty() && !awaits_deletion && !session.has_failed() {
        return Err("no matching resources found".into());
    }
    let now = session.cluster.now();
    let awaiting = match args.timeout().unwrap_or(DEFAULT_TIMEOUT) {
        Duration::ZERO if !awaits_creation => Awaiting::once(objects, conditions, now),
        timeout => Awaiting::new(objects, conditions, Some(now.plus(timeout))),
    };
    proceed(Box::new(awaiting.reporting(Writer::new(args, session)?)), session)
}

fn condition(text: &str) -> Result<Condition, Failure> {
    let (word, rest) = text.split_once('=').unwrap_or((text, ""));
    match (word.to_ascii_lowercase().as_str(), rest.is_empty()) {
        ("delete", true) => Ok(Condition::Gone),
        ("create", true) => Ok(Condition::Exists),
        ("condition", false) => {
            let (kind, status) = rest.split_once('=').unwrap_or((rest, "True"));
            Ok(Condition::Status { kind: kind.into(), status: status.into() })
        }
        ("jsonpath", false) => field_condition(rest),
        _ => Err(unrecognized(&quoted(text))),
    }
}

fn unrecognized(shown: &str) -> Failure {
    Failure::new(format!("unrecognized condition: {shown}"))
        .hint("write --for=condition=Ready, --for=delete, --for=create or --for=jsonpath='{PATH}'=VALUE")
}

fn field_condition(text: &str) -> Result<Condition, Failure> {
    // A filter's own `==` and `!=` are inside brackets, so the value's sign is the first after them.
    let after_brackets = text.rfind(']').unwrap_or(0);
    let sign = text.match_indices('=').map(|(at, _)| at).find(|at| *at > after_brackets);
    let (path, value) = text.split_at(sign.unwrap_or(text.len()));
    let value = value.strip_prefix('=').map(|value| value.trim_matches(['\'', '"']).to_owned());
    if value.as_deref() == Some("") {
        return Err("jsonpath wait has to have a value after equal sign".into());
    }
    Ok(Condition::Field { path: JsonPath::parse_relaxed(path)?, text: text.into(), value })
}
