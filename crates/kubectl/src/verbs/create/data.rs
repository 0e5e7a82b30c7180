//! `kubectl create configmap`, `secret generic` and `serviceaccount`: objects that tutorials make beside their pods.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use schedlab_api::{Kind, Value};

use super::{CHECKS, generate};
use crate::args::Args;
use crate::command::Command;
use crate::failure::{Failure, quoted};
use crate::fields::Fields;
use crate::flags::{self, Flag};
use crate::resource::{kinds, manifest};
use crate::session::Session;
use crate::waiter::Outcome;

const SOURCES: &[Flag] = &[
    Flag::text("from-literal", "An entry, as KEY=VALUE"),
    Flag::text("from-file", "An entry from a file, as FILE or KEY=FILE"),
    Flag::text("from-env-file", "A file with one KEY=VALUE a line"),
];

pub static CONFIG_MAP: Command = Command {
    path: "create configmap",
    aliases: &["cm"],
    summary: "Create a ConfigMap",
    examples: "settings --from-literal=mode=fast",
    flags: &[SOURCES, CHECKS, flags::WRITE],
    run: |args, session| with_data("configmap", args, session, |value| value.into()),
    ..Command::GROUP
};

pub static SECRET: Command = Command {
    path: "create secret",
    summary: "Create a Secret",
    subcommands: &[&Command {
        path: "create secret generic",
        summary: "Create a Secret. Its values are in the script, and so in any link to it",
        examples: "login --from-literal=user=ana",
        flags: &[SOURCES, &[Flag::text("type", "The Secret's type")], CHECKS, flags::WRITE],
        run: |args, session| with_data("secret", args, session, |value| STANDARD.encode(value)),
        ..Command::GROUP
    }],
    ..Command::GROUP
};

pub static SERVICE_ACCOUNT: Command = Command {
    path: "create serviceaccount",
    aliases: &["sa"],
    summary: "Create a ServiceAccount",
    examples: "robot",
    flags: &[CHECKS, flags::WRITE],
    run: |args, session| with_data("serviceaccount", args, session, |value| value.into()),
    ..Command::GROUP
};

fn with_data(kind: &str, args: &Args, session: &mut Session, encode: fn(&str) -> String) -> Outcome {
    let kind: Kind = kinds::resolve(kind, session.cluster)?;
    generate(kind, args, session, &|object: &mut Value, session| {
        object.put_text("type", args.text("type"));
        for (key, value) in entries(args, session)? {
            if object.at("data").get(key).is_some() {
                return Err(format!("cannot add key {}, another key by that name already exists", quoted(key)).into());
            }
            object.put_key("data", key, encode(value));
        }
        Ok(())
    })
}

fn entries<'a>(args: &'a Args, session: &Session<'a>) -> Result<Vec<(&'a str, &'a str)>, Failure> {
    let mut literals = args.all("from-literal");
    for file in args.list("from-env-file") {
        let lines = manifest::read(file, session)?.lines().map(str::trim_start);
        literals.extend(lines.filter(|line| !line.is_empty() && !line.starts_with('#')));
    }
    let mut entries = Vec::new();
    for literal in literals {
        let pair = literal.split_once('=').filter(|(key, _)| !key.is_empty());
        entries.push(pair.ok_or(format!("invalid literal source {literal}, expected key=value"))?);
    }
    for source in args.list("from-file") {
        let (key, file) = source.split_once('=').unwrap_or((source.rsplit('/').next().unwrap_or(source), source));
        entries.push((key, manifest::read(file, session)?));
    }
    Ok(entries)
}
