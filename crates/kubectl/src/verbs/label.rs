//! `kubectl label`, and the reading of `KEY=VALUE` and `KEY-` that it shares with `annotate`.

use schedlab_api::release::changes::kubectl::LABEL_MODIFIED;
use schedlab_api::{Object, Value, names};

use crate::args::Args;
use crate::command::Command;
use crate::failure::{Failure, quoted};
use crate::fields::Fields;
use crate::flags::{self, Flag};
use crate::resource::{self, Target};
use crate::session::Session;
use crate::waiter::Outcome;
use crate::writer::Writer;

pub static COMMAND: Command = Command {
    path: "label",
    summary: "Add, change or remove labels",
    examples: "node node01 disk=ssd\nnode node01 disk=hdd --overwrite\nnode node01 disk-",
    flags: FLAGS,
    run,
    ..Command::GROUP
};

pub const FLAGS: &[&[Flag]] = &[
    &[
        flags::OVERWRITE,
        flags::ALL,
        flags::ALL_NAMESPACES,
        flags::SELECTOR,
        flags::FIELD_SELECTOR,
        Flag::switch("list", "Print what the objects have"),
        flags::LOCAL,
        flags::RECORD,
    ],
    flags::FILES,
    flags::WRITE,
];

/// Changes to one of the two maps in an object's metadata.
pub struct Changes<'a> {
    /// The words that name the objects.
    objects: &'a [String],
    path: &'static str,
    pub set: Vec<(&'a str, &'a str)>,
    pub remove: Vec<&'a str>,
}

impl<'a> Changes<'a> {
    pub fn parse(args: &'a Args, noun: &str, path: &'static str) -> Result<Changes<'a>, Failure> {
        let (objects, words) = args.objects_and_changes(noun, &['='])?;
        let mut changes = Changes { objects, path, set: Vec::new(), remove: Vec::new() };
        for word in words {
            match word.split_once('=') {
                Some((_, value)) if noun == "label" && value.contains('=') => {
                    return Err(format!("invalid label spec: {word}").into());
                }
                Some(pair) => changes.set.push(pair),
                None => changes.remove.extend(word.strip_suffix('-')),
            }
        }
        if changes.set.iter().any(|(key, _)| changes.remove.contains(key)) {
            return Err(format!("can not both modify and remove a {noun} in the same command").into());
        }
        args.require_objects(objects, resource::NO_OBJECTS)?;
        if words.is_empty() && !args.is_on("list") {
            return Err(Failure::new(format!("at least one {noun} update is required"))
                .hint("write KEY=VALUE to set one, or KEY- to remove it"));
        }
        Ok(changes)
    }

    /// What is wrong with changing the object without `--overwrite`, if anything.
    pub fn conflicts(&self, object: &Value, each: &str) -> Vec<String> {
        let conflict = |(key, new): &(&str, &str)| {
            let old = object.at(self.path)[key].as_str().filter(|old| old != new)?;
            Some(format!("'{key}' already has a value ({old}){each}"))
        };
        self.set.iter().filter_map(conflict).collect()
    }

    pub fn make(&self, object: &mut Value) {
        self.set.iter().for_each(|(key, value)| object.put_key(self.path, key, *value));
        self.remove.iter().for_each(|key| drop(object.remove_key(self.path, key)));
    }

    /// Runs `change` on each object that the command names, and then reports it or lists its entries.
    pub fn run(
        &self,
        args: &Args,
        session: &mut Session,
        change: &dyn Fn(&mut Target, &mut Session) -> Result<&'static str, Failure>,
    ) -> Outcome {
        let mut writer = Writer::new(args, session)?;
        let targets = resource::targets(args, self.objects, session)?;
        let is_one_of_several = targets.len() > 1;
        for mut target in targets {
            let result = change(&mut target, session).and_then(|operation| {
                writer.update(&mut target, session)?;
                if !args.is_on("list") {
                    return writer.report(&target, operation, session);
                }
                self.list(&target, is_one_of_several, session);
                Ok(())
            });
            session.attempt(result);
        }
        Ok(None)
    }

    fn list(&self, target: &Target, is_one_of_several: bool, session: &mut Session) {
        if is_one_of_several {
            let kind = format!("{}.{}", target.kind.name, target.kind.group);
            let (what, kind) = (self.path.trim_start_matches("metadata."), kind.trim_end_matches('.'));
            session.say(&format!("Listing {what} for {kind}/{}:", target.name()));
        }
        for (key, value) in target.object.entries_at(self.path) {
            session.say(&format!("{}{key}={}", if is_one_of_several { " " } else { "" }, value.text()));
        }
    }
}

fn run(args: &Args, session: &mut Session) -> Outcome {
    let changes = Changes::parse(args, "label", "metadata.labels")?;
    for (key, value) in &changes.set {
        let problems = names::label_value(value);
        if !problems.is_empty() {
            return Err(
                format!("invalid label value: {}: {}", quoted(&format!("{key}={value}")), problems.join(";")).into()
            );
        }
    }
    changes.run(args, session, &|target, session| {
        let conflicts = changes.conflicts(&target.object, ", and --overwrite is false");
        if !conflicts.is_empty() && !args.is_on("overwrite") {
            return Err(Failure::several(&conflicts));
        }
        let before = target.object.at("metadata.labels").clone();
        for key in changes.remove.iter().filter(|key| before.get(key).is_none()) {
            session.say(&format!("label {} not found.", quoted(key)));
        }
        changes.make(&mut target.object);
        let after = target.object.at("metadata.labels");
        if session.has(LABEL_MODIFIED) {
            let has_added = changes.set.iter().any(|(key, value)| before[key].as_str() != Some(value));
            return Ok(match (has_added, changes.remove.iter().any(|key| before.get(key).is_some())) {
                (true, true) => "modified",
                (true, false) => "labeled",
                (false, true) => "unlabeled",
                (false, false) => "not labeled",
            });
        }
        // kubectl chooses its word by whether the object's text got shorter.
        Ok(match after.to_string().len() < before.to_string().len() {
            _ if *after == before => "not labeled",
            true if !args.is_on("overwrite") => "unlabeled",
            _ => "labeled",
        })
    })
}
