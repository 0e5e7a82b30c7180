//! `kubectl events`.

use schedlab_api::Kind;
use schedlab_api::selector::FieldTerm;
use schedlab_cluster::Cluster;

use super::get::View;
use super::get::watch::Watch;
use crate::args::Args;
use crate::command::Command;
use crate::failure::Failure;
use crate::fields::Fields;
use crate::flags::{self, Flag};
use crate::print::sort;
use crate::print::table::{Layout, Table, event_interval, event_object};
use crate::resource::{self, Request, Target, kinds};
use crate::session::Session;
use crate::waiter::{Outcome, proceed};

pub static COMMAND: Command = Command {
    path: "events",
    summary: "List recent events, oldest first",
    examples: "--for pod/web\n--types=Warning -A\n--watch",
    flags: &[&[
        flags::ALL_NAMESPACES,
        Flag::text("for", "Only events about this object, as in pod/web"),
        Flag::text("types", "Only events of these types: Normal, Warning"),
        flags::WATCH,
        flags::NO_HEADERS,
        flags::OUTPUT,
        flags::TEMPLATE,
        flags::ALLOW_MISSING,
        flags::CHUNK_SIZE,
    ]],
    run,
    ..Command::GROUP
};

fn run(args: &Args, session: &mut Session) -> Outcome {
    args.refuse_words()?;
    let request = request(args, session.cluster)?;
    let mut view = View::new(args, false, session)?;
    if let View::Table { add_row, .. } = &mut view {
        *add_row = add_event_row;
    }
    if args.is_on("watch") {
        return proceed(Box::new(Watch::new(request, view, args, session)?), session);
    }
    let events = request.fetch(session.cluster)?;
    if events.is_empty() {
        session.note(&resource::nothing_found(args, session.cluster, &[request]).replace("resources", "events"));
        return Ok(None);
    }
    view.print_all(sort::by_last_seen(events), false, session)?;
    Ok(None)
}

fn request(args: &Args, cluster: &Cluster) -> Result<Request, Failure> {
    let mut request = resource::listing(Kind::EVENT, args, cluster)?;
    let mut require = |field: &str, value: &str| {
        request.query.fields.terms.push(FieldTerm { field: field.into(), value: value.into(), equal: true });
    };
    if let Some(object) = args.get("for") {
        let (kind, name) = object.split_once('/').ok_or("--for must be in resource/name form")?;
        require("involvedObject.kind", &kinds::resolve(kind, cluster)?.name);
        require("involvedObject.name", name);
    }
    let types = args.list("types");
    let wanted = ["Normal", "Warning"].map(|name| types.iter().filter(|word| word.eq_ignore_ascii_case(name)).count());
    match wanted {
        [normal, warning] if normal + warning < types.len() => return Err("valid --types are Normal or Warning".into()),
        [0, 0] => {}
        [_, 0] => require("type", "Normal"),
        [0, _] => require("type", "Warning"),
        _ => {}
    }
    Ok(request)
}

fn add_event_row(layout: &Layout, event: &Target, cluster: &Cluster, table: &mut Table) {
    layout.add_identity(&event.kind, event.namespace(), event.name(), table);
    table.cell("LAST SEEN", &event_interval(&event.object, cluster.now()));
    table.cell("TYPE", event.object.text_at("type"));
    table.cell("REASON", event.object.text_at("reason"));
    table.cell("OBJECT", &event_object(&event.object));
    table.cell("MESSAGE", event.object.text_at("message").trim());
    table.end_row();
}
