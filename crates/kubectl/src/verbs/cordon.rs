//! `kubectl cordon` and `kubectl uncordon`.

use schedlab_api::{Kind, Object};

use crate::args::Args;
use crate::command::Command;
use crate::failure::Failure;
use crate::fields::Fields;
use crate::flags::{self, Flag};
use crate::resource::{self, Target};
use crate::session::Session;
use crate::writer::Writer;

const FLAGS: &[&[Flag]] = &[&[flags::SELECTOR, flags::DRY_RUN]];

pub static CORDON: Command = Command {
    path: "cordon",
    summary: "Keep new pods off nodes",
    examples: "node01",
    flags: FLAGS,
    run: |args, session| set_unschedulable(true, args, session).map(|_| None),
    ..Command::GROUP
};

pub static UNCORDON: Command = Command {
    path: "uncordon",
    summary: "Let new pods onto cordoned nodes again",
    examples: "node01",
    flags: FLAGS,
    run: |args, session| set_unschedulable(false, args, session).map(|_| None),
    ..Command::GROUP
};

/// Marks the nodes that the command names, and returns their names. If one is missing, none is changed.
pub fn set_unschedulable(unschedulable: bool, args: &Args, session: &mut Session) -> Result<Vec<String>, Failure> {
    let nodes = named_nodes(args, session)?;
    if session.has_failed() {
        return Ok(Vec::new());
    }
    let names = nodes.iter().map(|node| node.name().into()).collect();
    let operation = if unschedulable { "cordoned" } else { "uncordoned" };
    Writer::new(args, session)?.change_each(nodes, session, &|node, _| {
        if node.object.at("spec.unschedulable").flag() == unschedulable {
            return Ok(Some(format!("already {operation}")));
        }
        node.object.put("spec.unschedulable", unschedulable);
        Ok(Some(operation.into()))
    });
    Ok(names)
}

fn named_nodes(args: &Args, session: &mut Session) -> Result<Vec<Target>, Failure> {
    let words = match (args.words.is_empty(), args.get("selector")) {
        (true, None) => return Err(args.misuse(&format!("USAGE: {} NODE [flags]", args.command.name()))),
        (false, Some(_)) => return Err(args.misuse("cannot specify both a node name and a --selector option")),
        (true, Some(_)) => vec!["nodes".into()],
        (false, None) => args
            .words
            .iter()
            .map(|word| if word.contains('/') { word.clone() } else { format!("node/{word}") })
            .collect(),
    };
    let nodes = resource::targets(args, &words, session)?;
    match nodes.iter().find(|node| node.kind != Kind::NODE) {
        Some(other) => Err(format!("{} is not a node", other.reference()).into()),
        None => Ok(nodes),
    }
}
