//! `kubectl version`.

use schedlab_api::release::Change;
use schedlab_api::release::changes::kubectl as changes;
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

const KUSTOMIZE: [(Change, &str); 2] = [(changes::KUSTOMIZE_5_8, "v5.8.1"), (changes::KUSTOMIZE_5_7, "v5.7.1")];

fn run(args: &Args, session: &mut Session) -> Outcome {
    args.refuse_words()?;
    let (name, full) = (session.cluster.release().name(), session.cluster.release().version());
    let kustomize = KUSTOMIZE.iter().find(|(change, _)| session.has(*change)).map_or("v5.6.0", |(_, version)| version);
    let (mut versions, mut lines) = (Value::Null, format!("Client Version: {full}\nKustomize Version: {kustomize}\n"));
    let (major, minor) = name.split_once('.').unwrap_or_default();
    let version = json!({"major": major, "minor": minor, "gitVersion": full});
    versions.put("clientVersion", version.clone());
    if !args.is_on("client") {
        versions.put("serverVersion", version);
        lines += &format!("Server Version: {full}\n");
    }
    session.stdout.push_str(&match args.text("output") {
        "yaml" => yaml::to_string(&versions),
        "json" => crate::print::json::indented(&versions),
        _ => lines,
    });
    Ok(None)
}
