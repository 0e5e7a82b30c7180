//! `kubectl set env`.

use schedlab_api::Value;

use super::{CHOOSE, CONTAINERS, change_pod_specs, containers};
use crate::args::Args;
use crate::command::Command;
use crate::failure::{Failure, quoted};
use crate::fields::Fields;
use crate::flags::{self, Flag};
use crate::resource;
use crate::session::Session;
use crate::waiter::Outcome;

pub static COMMAND: Command = Command {
    path: "set env",
    summary: "Change or list the environment of containers",
    examples: "deployment/web MODE=fast\ndeployment/web MODE-\ndeployment/web --list",
    flags: &[
        &[
            Flag::text("env", "A variable, as NAME=VALUE").short('e'),
            Flag::switch("list", "Print the variables"),
            flags::OVERWRITE,
            CONTAINERS,
        ],
        CHOOSE,
        flags::FILES,
        flags::WRITE,
    ],
    run,
    ..Command::GROUP
};

/// Reads `NAME=VALUE` as an entry of a container's `env`.
pub fn variable(text: &str) -> Result<Value, Failure> {
    let (name, value) =
        text.split_once('=').filter(|(name, _)| !name.is_empty()).ok_or(format!("invalid env: {text}"))?;
    let mut variable = Value::Null;
    variable.put("name", name);
    variable.put_text("value", value);
    Ok(variable)
}

fn run(args: &Args, session: &mut Session) -> Outcome {
    let (objects, words) = args.objects_and_changes("environment", &['='])?;
    args.require_objects(objects, resource::NO_OBJECTS)?;
    let (mut set, mut removed) = (Vec::new(), Vec::new());
    for word in args.all("env").into_iter().chain(words.iter().map(String::as_str)) {
        match word.strip_suffix('-').filter(|name| !name.contains('=')) {
            Some(name) => removed.push(name),
            None => set.push(variable(word)?),
        }
    }
    if args.is_on("list") {
        if !set.is_empty() || !removed.is_empty() {
            return Err("--list only reads: change the variables with another command".into());
        }
        return list(objects, args, session);
    }
    change_pod_specs(objects, "env updated", args, session, &|spec, object, session| {
        let chosen = containers(spec, args.text("containers"));
        if chosen.is_empty() {
            let (kind, name, pattern) = (&object.kind.name, &object.name, quoted(args.text("containers")));
            session.warn(&format!("{kind}/{name} does not have any containers matching {pattern}"));
        }
        for container in chosen {
            let mut variables = container.items_at("env").to_vec();
            for new in &set {
                match variables.iter_mut().find(|old| old.at("name") == new.at("name")) {
                    Some(old) if old != new && args.is_off("overwrite") => {
                        let (name, value) = (old.text_at("name"), old.text_at("value"));
                        let conflict = format!("'{name}' already has a value ({value}), and --overwrite is false");
                        return Err(format!("{}/{} {conflict}", object.kind.plural, object.name).into());
                    }
                    Some(old) => old.clone_from(new),
                    None => variables.push(new.clone()),
                }
            }
            variables.retain(|variable| !removed.contains(&variable.text_at("name")));
            container.remove_key("", "env");
            container.put_items("env", variables);
        }
        Ok(())
    })
}

fn list(objects: &[String], args: &Args, session: &mut Session) -> Outcome {
    for target in resource::targets(args, objects, session)? {
        let Some(path) = target.pod_spec_path() else { continue };
        let mut spec = target.object.at(&path).clone();
        for container in containers(&mut spec, args.text("containers")) {
            session.say(&format!("# {} {}, container {}", target.kind.name, target.name(), container.text_at("name")));
            container.items_at("env").iter().for_each(|variable| session.say(&listed(variable)));
        }
    }
    Ok(None)
}

fn listed(variable: &Value) -> String {
    let name = variable.text_at("name");
    let Some((source, reference)) = variable.entries_at("valueFrom").pop() else {
        return format!("{name}={}", variable.text_at("value"));
    };
    let keyed = |kind: &str| format!("{kind} {}, key {}", reference.text_at("name"), reference.text_at("key"));
    let source = match source {
        "fieldRef" => format!("field path {}", reference.text_at("fieldPath")),
        "resourceFieldRef" => format!("resource field {}", reference.text_at("resource")),
        "secretKeyRef" => keyed("secret"),
        _ => keyed("configmap"),
    };
    format!("# {name} from {source}")
}
