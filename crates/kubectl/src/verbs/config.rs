//! `kubectl config`, for the one context that there is. Its namespace can be changed.

use schedlab_api::{json, yaml};

use crate::args::Args;
use crate::command::Command;
use crate::failure::{Failure, quoted};
use crate::fields::or;
use crate::flags::{self, Flag};
use crate::print::Printer;
use crate::print::table::Table;
use crate::resource::Target;
use crate::session::Session;
use crate::waiter::Outcome;

pub static COMMAND: Command = Command {
    path: "config",
    summary: "Show the context, or change its namespace",
    subcommands: &[
        &Command {
            path: "config set-context",
            summary: "Choose the namespace of the commands that follow",
            examples: "--current --namespace=shop",
            flags: &[&[Flag::switch("current", "Change the context in use")]],
            run: set_context,
            ..Command::GROUP
        },
        &Command {
            path: "config current-context",
            summary: "Print the context's name",
            run: current,
            ..Command::GROUP
        },
        &Command {
            path: "config get-contexts",
            summary: "List the context",
            flags: &[&[flags::NO_HEADERS]],
            run: get_contexts,
            ..Command::GROUP
        },
        &Command { path: "config use-context", summary: "Choose a context", run: use_context, ..Command::GROUP },
        &Command {
            path: "config view",
            summary: "Print the configuration",
            flags: &[&[Flag::switch("minify", "Only the context in use"), flags::OUTPUT]],
            run: view,
            ..Command::GROUP
        },
    ],
    ..Command::GROUP
};

/// The name of the context, of its cluster and of its user.
const CONTEXT: &str = "lab";

fn check_context(args: &Args) -> Result<(), Failure> {
    match args.name()? {
        CONTEXT => Ok(()),
        other => Err(Failure::new(format!("no context exists with the name: {}", quoted(other)))
            .hint("the simulator has one context, called lab")),
    }
}

fn set_context(args: &Args, session: &mut Session) -> Outcome {
    if args.is_on("current") { args.refuse_words() } else { check_context(args) }?;
    if let Some(namespace) = args.get("namespace") {
        session.cluster.set_context_namespace(or(namespace, "default"));
    }
    session.say(&format!("Context \"{CONTEXT}\" modified."));
    Ok(None)
}

fn current(args: &Args, session: &mut Session) -> Outcome {
    args.refuse_words()?;
    session.say(CONTEXT);
    Ok(None)
}

fn use_context(args: &Args, session: &mut Session) -> Outcome {
    check_context(args)?;
    session.say(&format!("Switched to context \"{CONTEXT}\"."));
    Ok(None)
}

fn get_contexts(args: &Args, session: &mut Session) -> Outcome {
    if !args.words.is_empty() {
        check_context(args)?;
    }
    let mut table = Table::new(args, session.cluster.release());
    table.cell("CURRENT", "*");
    ["NAME", "CLUSTER", "AUTHINFO"].into_iter().for_each(|header| table.cell(header, CONTEXT));
    table.cell("NAMESPACE", session.cluster.context_namespace());
    table.end_row();
    table.flush(session.stdout);
    Ok(None)
}

fn view(args: &Args, session: &mut Session) -> Outcome {
    args.refuse_words()?;
    let context = json!({"cluster": CONTEXT, "user": CONTEXT, "namespace": session.cluster.context_namespace()});
    let object = json!({
        "apiVersion": "v1", "kind": "Config", "current-context": CONTEXT,
        "contexts": [{"name": CONTEXT, "context": context}],
    });
    match Printer::from_args(args, session, &[])? {
        Some(mut printer) => {
            printer.print(&Target { kind: schedlab_api::Kind::custom("v1", "Config"), object }, session.stdout)?
        }
        None => session.stdout.push_str(&yaml::to_string(&object)),
    }
    Ok(None)
}
