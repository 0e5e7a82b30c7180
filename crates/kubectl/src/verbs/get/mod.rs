//! `kubectl get`.

mod view;
pub mod watch;

use schedlab_api::Kind;

use crate::args::Args;
use crate::command::Command;
use crate::failure::{Failure, quoted};
use crate::flags::{self, Flag};
use crate::print::sort;
use crate::resource::{self, BareType, Request};
use crate::session::Session;
use crate::waiter::{Outcome, proceed};
pub use view::View;
use watch::Watch;

pub static COMMAND: Command = Command {
    path: "get",
    summary: "List objects, as a table or in another format",
    examples: "pods -o wide\nnodes -L topology.kubernetes.io/zone\npod web -o yaml\npods -w\n\
               nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints",
    flags: &[
        &[
            flags::ALL_NAMESPACES,
            flags::SELECTOR,
            flags::FIELD_SELECTOR,
            Flag::text("output", "wide, yaml, json, name, jsonpath=…, custom-columns=… or go-template=…").short('o'),
            Flag::text("label-columns", "Show these labels as columns").short('L'),
            Flag::switch("show-labels", "Show every label in a last column"),
            Flag::switch("show-kind", "Put the kind before each name"),
            Flag::text("sort-by", "Sort by this field, as in .spec.nodeName"),
            flags::NO_HEADERS,
            flags::IGNORE_NOT_FOUND,
            flags::WATCH,
            Flag::switch("watch-only", "Print changes, without the list that comes first"),
            Flag::switch("output-watch-events", "Mark each change as ADDED, MODIFIED or DELETED"),
            flags::TEMPLATE,
            flags::ALLOW_MISSING,
            flags::CHUNK_SIZE,
        ],
        flags::FILES,
    ],
    run,
    ..Command::GROUP
};

fn run(args: &Args, session: &mut Session) -> Outcome {
    if args.words.is_empty() && args.get("filename").is_none() {
        session.note(&(resource::kinds::none_given("get") + "\n"));
        let failure = args.misuse("Required resource not specified.");
        return Err(failure.hint("name a type, as in kubectl get pods; kubectl api-resources lists them"));
    }
    let requests = resource::requests(args, &args.words, BareType::Lists, session)?;
    let has_several_kinds = requests.windows(2).any(|pair| pair[0].kind != pair[1].kind);
    let mut view = View::new(args, has_several_kinds, session)?;
    if args.is_on("watch") || args.is_on("watch-only") {
        let [request] = requests.as_slice() else {
            return Err("you may only watch a single resource or type of resource at a time".into());
        };
        if args.get("sort-by").is_some() {
            session.warn("--watch or --watch-only requested, --sort-by will be ignored");
        }
        return proceed(Box::new(Watch::new(request.clone(), view, args, session)?), session);
    }
    if args.is_on("output-watch-events") {
        return Err(args.misuse("--output-watch-events option can only be used with --watch or --watch-only"));
    }
    let found_any = match requests.as_slice() {
        [request @ Request { kind, name: None, query }] if *kind == Kind::POD && args.get("sort-by").is_none() => {
            let pods = session.cluster.select_pods(query).map_err(|error| request.failure(error, session.cluster))?;
            if !pods.is_empty() || !args.is_on("ignore-not-found") {
                view.print_pods(&pods, session.cluster, session.stdout)?;
            }
            !pods.is_empty()
        }
        _ => print_objects(&requests, &mut view, args, session)?,
    };
    if !found_any && view.is_table() && !session.has_failed() && !args.is_on("ignore-not-found") {
        session.note(&resource::nothing_found(args, session.cluster, &requests));
    }
    Ok(None)
}

fn print_objects(requests: &[Request], view: &mut View, args: &Args, session: &mut Session) -> Result<bool, Failure> {
    let mut targets = resource::fetch(requests, args.is_on("ignore-not-found"), session);
    let is_single = matches!(requests, [Request { name: Some(_), .. }]);
    if targets.is_empty() && (is_single || args.is_on("ignore-not-found")) {
        return Ok(false);
    }
    if !args.text("sort-by").is_empty() && !is_single {
        let no_field =
            format!("couldn't find any field with path {} in the list of objects", quoted(args.text("sort-by")));
        targets = match sort::by_path(targets, args.text("sort-by"))? {
            Some(sorted) => sorted,
            // For a table, kubectl keeps the cause to itself and says that it found nothing.
            None if view.is_table() => {
                session.warn(&no_field);
                Vec::new()
            }
            None => return Err(no_field.into()),
        };
    }
    let found_any = !targets.is_empty();
    view.print_all(targets, is_single, session)?;
    Ok(found_any)
}
