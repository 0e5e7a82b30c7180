//! `kubectl api-resources` and `kubectl api-versions`.

use schedlab_api::Kind;
use schedlab_api::compact::BTreeSet;
use schedlab_api::release::changes::kubectl as changes;

use crate::args::Args;
use crate::command::Command;
use crate::failure::{Failure, quoted};
use crate::flags::{self, Flag, Takes};
use crate::print::table::Table;
use crate::session::Session;
use crate::waiter::Outcome;

pub static RESOURCES: Command = Command {
    path: "api-resources",
    summary: "List the types of object, with their short names",
    examples: "--namespaced=false\n--api-group=apps",
    flags: &[&[
        Flag::text("api-group", "Only this group"),
        Flag::switch("namespaced", "Only the types that live in a namespace, or with =false the others"),
        Flag::new("sort-by", Takes::OneOf(&["name", "kind"], "--sort-by accepts only name or kind"), "The order"),
        Flag::text("output", "With name, print names only").short('o'),
        flags::NO_HEADERS,
    ]],
    run: resources,
    ..Command::GROUP
};

pub static VERSIONS: Command =
    Command { path: "api-versions", summary: "List the API groups and versions", run: versions, ..Command::GROUP };

fn resources(args: &Args, session: &mut Session) -> Outcome {
    args.refuse_words()?;
    if let Some(format) = args.get("output").filter(|format| *format != "name") {
        let message = match session.has(changes::API_RESOURCES_PRINTERS) {
            true => format!(
                "unable to match a printer suitable for the output format {}, allowed formats are: name",
                quoted(format)
            ),
            false => format!("--output {format} is not available"),
        };
        return Err(Failure::new(message).hint("--output takes name"));
    }
    let mut kinds = session.cluster.kinds();
    kinds.retain(|kind| args.get("api-group").is_none_or(|group| kind.group == group));
    kinds.retain(|kind| args.get("namespaced").is_none() || kind.namespaced == args.is_on("namespaced"));
    let key = |kind: &Kind| match args.text("sort-by") {
        "name" => kind.plural.to_string(),
        "kind" => kind.name.to_string(),
        _ => format!("{} {}", kind.group, kind.plural),
    };
    let mut table = Table::new(args, session.cluster.release());
    for kind in crate::print::sort::by_text(kinds, &key) {
        if args.get("output").is_some() {
            session.say(&kind.qualified_plural());
            continue;
        }
        table.cell("NAME", &kind.plural);
        table.cell("SHORTNAMES", &kind.short_names.join(","));
        table.cell("APIVERSION", &kind.api_version());
        table.cell("NAMESPACED", &kind.namespaced.to_string());
        table.cell("KIND", &kind.name);
        table.end_row();
    }
    table.flush(session.stdout);
    Ok(None)
}

fn versions(args: &Args, session: &mut Session) -> Outcome {
    args.refuse_words()?;
    let mut versions: BTreeSet<String> = session.cluster.kinds().iter().map(Kind::api_version).collect();
    // It is the one version that is served beside a newer one.
    versions.insert("autoscaling/v1".into());
    versions.iter().for_each(|version| session.say(version));
    Ok(None)
}
