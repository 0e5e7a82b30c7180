//! `kubectl set`: changes to the containers of a pod or of a workload's template.

mod env;
mod image;
mod resources;

use schedlab_api::Value;

use crate::args::Args;
use crate::command::Command;
use crate::failure::Failure;
use crate::fields::{Fields, or};
use crate::flags::{self, Flag};
use crate::resource::{self, Identity, Target, kinds};
use crate::session::Session;
use crate::waiter::Outcome;
use crate::writer::Writer;

pub use env::variable;

pub static COMMAND: Command = Command {
    path: "set",
    summary: "Change a workload's image, resources or environment",
    subcommands: &[&image::COMMAND, &resources::COMMAND, &env::COMMAND, &SERVICE_ACCOUNT],
    ..Command::GROUP
};

static SERVICE_ACCOUNT: Command = Command {
    path: "set serviceaccount",
    aliases: &["sa"],
    summary: "Change the pods' service account",
    examples: "deployment web robot",
    flags: &[CHOOSE, flags::FILES, flags::WRITE],
    run: |args, session| {
        let (account, objects) = args.words.split_last().ok_or("serviceaccount is required")?;
        change_pod_specs(objects, "serviceaccount updated", args, session, &|spec, _, _| {
            ["serviceAccountName", "serviceAccount"].into_iter().for_each(|field| spec.put(field, account.as_str()));
            Ok(())
        })
    },
    ..Command::GROUP
};

const CHOOSE: &[Flag] = &[flags::ALL, flags::SELECTOR, flags::LOCAL, flags::RECORD];
const CONTAINERS: Flag =
    Flag::text("containers", "Only the containers with this name, in which * is a wildcard").short('c');

type ChangeSpec<'a> = &'a dyn Fn(&mut Value, &Identity, &mut Session) -> Result<(), Failure>;

/// Changes the pod spec in each object, and reports those that are different afterwards.
fn change_pod_specs(
    objects: &[String],
    operation: &str,
    args: &Args,
    session: &mut Session,
    change: ChangeSpec,
) -> Outcome {
    let targets = resource::targets(args, objects, session)?;
    Writer::new(args, session)?.change_each(targets, session, &|target, session| {
        let path = pod_spec_path(target)?;
        let before = target.object.at(&path).clone();
        let identity = Identity::of(target);
        change(target.object.slot(&path), &identity, session)?;
        Ok((*target.object.at(&path) != before).then(|| operation.into()))
    });
    Ok(None)
}

fn pod_spec_path(target: &Target) -> Result<String, Failure> {
    let missing = || {
        let (plural, name, go_type) = (&target.kind.plural, target.name(), kinds::go_type(&target.kind));
        format!("{plural}/{name} the object is not a pod or does not have a pod template: {go_type}").into()
    };
    target.pod_spec_path().ok_or_else(missing)
}

/// The containers, and then the init containers, whose names fit the pattern.
fn containers<'v>(spec: &'v mut Value, pattern: &str) -> Vec<&'v mut Value> {
    let fields = spec.as_object_mut().into_iter().flatten();
    let lists = fields.filter(|(field, _)| ["containers", "initContainers"].contains(&field.as_str()));
    let containers = lists.filter_map(|(_, list)| list.as_array_mut()).flatten();
    containers.filter(|container| fits(container.text_at("name"), or(pattern, "*"))).collect()
}

fn fits(name: &str, pattern: &str) -> bool {
    let Some((prefix, rest)) = pattern.split_once('*') else { return name == pattern };
    let (middle, suffix) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = name.strip_prefix(prefix).and_then(|name| name.strip_suffix(suffix));
    between.and_then(|text| middle.split('*').try_fold(text, |text, part| Some(text.split_once(part)?.1))).is_some()
}

/// The error for a name that fits no container, with the names that there are.
fn no_such_container(name: &str, spec: &mut Value) -> Failure {
    let names: Vec<String> = containers(spec, "*").iter().map(|container| container.text_at("name").into()).collect();
    Failure::new(format!("unable to find container named {name}"))
        .hint(&format!("the containers are: {}", names.join(", ")))
}
