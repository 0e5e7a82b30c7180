//! `kubectl patch`.

use schedlab_api::{ApiError, Kind, StatusReason, Value, yaml};

use crate::args::Args;
use crate::command::Command;
use crate::failure::Failure;
use crate::fields::or;
use crate::flags::{self, Flag, Takes};
use crate::patch;
use crate::print::{go_value, json};
use crate::resource::{self, Target, manifest};
use crate::session::Session;
use crate::waiter::Outcome;
use crate::writer::Writer;

pub static COMMAND: Command = Command {
    path: "patch",
    summary: "Change some fields of an object",
    examples: "deployment web -p '{\"spec\":{\"replicas\":3}}'\n\
               node node01 --type=json -p '[{\"op\":\"remove\",\"path\":\"/spec/taints/0\"}]'",
    flags: &[
        &[
            Flag::text("patch", "The patch, in JSON or YAML").short('p'),
            Flag::text("patch-file", "A file that holds the patch"),
            Flag::new(
                "type",
                Takes::OneOf(patch::TYPES, r#"--type must be one of [json merge strategic], not "{}""#),
                "How to read the patch",
            ),
            flags::LOCAL,
            flags::RECORD,
        ],
        flags::FILES,
        flags::WRITE,
    ],
    run,
    ..Command::GROUP
};

fn run(args: &Args, session: &mut Session) -> Outcome {
    let patch = read(match (args.text("patch"), args.text("patch-file")) {
        ("", "") => return Err("must specify --patch or --patch-file containing the contents of the patch".into()),
        (text, "") => text,
        ("", "/dev/stdin") => session.stdin.unwrap_or_default(),
        ("", file) => manifest::read(file, session)?,
        _ => return Err("cannot specify --patch and --patch-file together".into()),
    })?;
    let mut writer = Writer::new(args, session)?;
    for target in resource::targets(args, &args.words, session)? {
        let result = patch_one(target, or(args.text("type"), "strategic"), &patch, &mut writer, session);
        session.attempt(result);
    }
    Ok(None)
}

/// Text that opens with a brace must be JSON, and the server judges it. Anything else is YAML.
fn read(text: &str) -> Result<Value, Failure> {
    let documents = yaml::load(text);
    if text.trim_start().starts_with('{')
        && let Err(error) = serde_json::from_str::<Value>(text)
    {
        let failure = Failure::from(ApiError::new(StatusReason::BadRequest, format!("the patch is not JSON: {error}")));
        return Err(failure.hint("put the patch in single quotes, and its keys in double quotes"));
    }
    let documents = documents.map_err(|error| {
        format!("unable to parse the patch: line {}, column {}: {}", error.line, error.column, error.message)
    })?;
    Ok(documents.into_iter().next().map(|document| document.value).unwrap_or_default())
}

fn patch_one(
    mut target: Target,
    patch_type: &str,
    patch: &Value,
    writer: &mut Writer,
    session: &mut Session,
) -> Result<(), Failure> {
    let before = target.clone();
    let is_strategic = patch_type == "strategic";
    if is_strategic && !Kind::builtins().contains(&target.kind) {
        let (version, kind) = (target.kind.api_version(), &target.kind.name);
        let message = format!("application/strategic-merge-patch+json is not supported by {version}, Kind={kind}");
        return Err(Failure::new(message).hint("add --type=merge"));
    }
    patch::apply(patch_type, &target.kind, &mut target.object, patch).map_err(|error| match error.reason {
        // The server gives no reason for a merge that fails.
        StatusReason::InternalError if is_strategic => Failure::bare(format!("Error from server: {error}")),
        _ => error.into(),
    })?;
    if (target.name(), target.namespace()) != (before.name(), before.namespace()) {
        let message = "the name and namespace of an object cannot be changed".into();
        return Err(ApiError::new(StatusReason::BadRequest, message).into());
    }
    let is_different = target.object != before.object;
    writer.warn_of_unknown_fields(&target, session);
    let is_stored_anew = writer.update(&mut target, session).map_err(|error| {
        Failure::from(error).of_patch(&if is_strategic { go_value(patch) } else { json::compact(patch) })
    })?;
    writer.report(&target, if is_different && is_stored_anew { "patched" } else { "patched (no change)" }, session)
}
