//! `kubectl version`.

use schedlab_api::{Value, json, yaml};

use crate::args::Args;
use crate::command::Command;
use crate::fields::Fields;
use crate::flags::{Flag, Takes};
use crate::session::Session;
use crate::waiter::Outcome;

pub static COMMAND: Command = Command {
    path: "version",
    summary: "Print the release of Kubernetes that is simulated",
    flags: &[&[
        Flag::switch("client", "Leave out the server"),
        Flag::new("output", Takes::OneOf(&["yaml", "json"], "--output must be 'yaml' or 'json'"), "The format")
            .short('o'),
    ]],
    run,
    ..Command::GROUP
};

const VERSION: &str = "v1.34.3";

fn run(args: &Args, session: &mut Session) -> Outcome {
    args.refuse_words()?;
    let (mut versions, mut lines) = (Value::Null, format!("Client Version: {VERSION}\nKustomize Version: v5.7.1\n"));
    let version = json!({"major": "1", "minor": "34", "gitVersion": VERSION});
    versions.put("clientVersion", version.clone());
    if !args.is_on("client") {
        versions.put("serverVersion", version);
        lines += &format!("Server Version: {VERSION}\n");
    }
    session.stdout.push_str(&match args.text("output") {
        "yaml" => yaml::to_string(&versions),
        "json" => crate::print::json::indented(&versions),
        _ => lines,
    });
    Ok(None)
}
