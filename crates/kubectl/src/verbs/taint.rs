//! `kubectl taint`.

use schedlab_api::{Effect, Kind, Taint, Value};

use crate::args::Args;
use crate::command::Command;
use crate::failure::{Failure, quoted};
use crate::fields::Fields;
use crate::flags;
use crate::resource::{self, Target, kinds};
use crate::session::Session;
use crate::waiter::Outcome;
use crate::writer::Writer;

pub static COMMAND: Command = Command {
    path: "taint",
    summary: "Add, change or remove the taints of nodes",
    examples: "node node01 team=blue:NoSchedule\nnode node01 team=red:NoSchedule --overwrite\n\
               node node01 team:NoSchedule-\nnodes -l zone=a outage:NoExecute",
    flags: &[&[flags::OVERWRITE, flags::ALL, flags::SELECTOR, flags::VALIDATE], flags::WRITE],
    run,
    ..Command::GROUP
};

/// The taints with a key, and with an effect if one is given. The value plays no part.
struct Pattern<'a> {
    key: &'a str,
    effect: Option<Effect>,
}

impl<'a> Pattern<'a> {
    fn of(taint: &'a Taint) -> Pattern<'a> {
        Pattern { key: &taint.key, effect: Some(taint.effect) }
    }

    fn matches(&self, taint: &Value) -> bool {
        taint.text_at("key") == self.key && self.effect.is_none_or(|effect| taint.text_at("effect") == effect.as_str())
    }

    fn text(&self) -> String {
        self.effect.map_or(self.key.into(), |effect| format!("{}:{}", self.key, effect.as_str()))
    }
}

struct Changes<'a> {
    add: Vec<Taint>,
    remove: Vec<Pattern<'a>>,
    overwrite: bool,
}

fn run(args: &Args, session: &mut Session) -> Outcome {
    let (objects, words) = args.objects_and_changes("taint", &['=', ':'])?;
    let [kind, names @ ..] = objects else {
        return Err("one or more resources must be specified as <resource> <name>".into());
    };
    let changes = parse(words, args)?;
    let usage = "write kubectl taint node NAME KEY=VALUE:EFFECT";
    if kinds::resolve(kind, session.cluster).map_err(|failure| failure.unprefixed().hint(usage))? != Kind::NODE {
        return Err(Failure::new(format!("invalid resource type {kind}, only node types are supported")).hint(usage));
    }
    let selects = args.is_on("all") || !args.text("selector").is_empty();
    if names.is_empty() && !selects {
        return Err("at least one resource name must be specified since 'all' parameter is not set".into());
    }
    if !names.is_empty() && selects {
        session.warn("kubectl taint passes over the names of nodes when it is given --all or -l");
    }
    let objects = if selects { std::slice::from_ref(kind) } else { objects };
    let targets = resource::targets(args, objects, session)?;
    Writer::new(args, session)?.change_each(targets, session, &|node, _| Ok(Some(changes.make(node)?.into())));
    Ok(None)
}

fn parse<'a>(words: &'a [String], args: &Args) -> Result<Changes<'a>, Failure> {
    if words.is_empty() {
        return Err(
            Failure::new("at least one taint update is required").hint("write KEY=VALUE:EFFECT, or KEY- to remove")
        );
    }
    let unreadable = |message: String| {
        args.misuse(&message).hint("a taint is KEY[=VALUE]:EFFECT, with NoSchedule, PreferNoSchedule or NoExecute")
    };
    let mut changes = Changes { add: Vec::new(), remove: Vec::new(), overwrite: args.is_on("overwrite") };
    for word in words {
        if let Some(removed) = word.strip_suffix('-') {
            let (key, _, effect) = Taint::parse_parts(removed).map_err(unreadable)?;
            changes.remove.push(Pattern { key, effect });
            continue;
        }
        let taint = Taint::parse(word).map_err(unreadable)?;
        if changes.add.iter().any(|earlier| (&earlier.key, earlier.effect) == (&taint.key, taint.effect)) {
            return Err(args.misuse(&format!("duplicated taints with the same key and effect: {taint}")));
        }
        changes.add.push(taint);
    }
    match changes.remove.iter().find(|pattern| changes.add.iter().any(|taint| pattern.matches(&taint.to_value()))) {
        Some(both) => {
            Err(format!("can not both modify and remove the following taint(s) in the same command: {}", both.text())
                .into())
        }
        None => Ok(changes),
    }
}

impl Changes<'_> {
    /// Changes the node's taints, and returns the word for what was done.
    fn make(&self, node: &mut Target) -> Result<&'static str, Failure> {
        let old = node.object.items_at("spec.taints");
        let replacing = |old: &Value| self.add.iter().find(|new| Pattern::of(new).matches(old));
        let replaced: Vec<&str> = old.iter().filter_map(replacing).map(|taint| taint.key.as_str()).collect();
        if !replaced.is_empty() && !self.overwrite {
            let (name, keys) = (node.name(), replaced.join(","));
            return Err(format!(
                "node {name} already has {keys} taint(s) with same effect(s) and --overwrite is false"
            )
            .into());
        }
        let kept = old.iter().filter(|taint| replacing(taint).is_none()).cloned();
        let mut taints: Vec<Value> = self.add.iter().map(Taint::to_value).chain(kept).collect();
        let mut missing = Vec::new();
        for pattern in &self.remove {
            let before = taints.len();
            taints.retain(|taint| !pattern.matches(taint));
            if taints.len() == before {
                missing.push(format!("taint {} not found", quoted(&pattern.text())));
            }
        }
        if !missing.is_empty() {
            let present: Vec<String> =
                old.iter().filter_map(Taint::from_value).map(|taint| taint.to_string()).collect();
            let present = if present.is_empty() { "no taints".into() } else { present.join(", ") };
            return Err(Failure::several(&missing).hint(&format!("node {} has {present}", node.name())));
        }
        node.object.remove_key("spec", "taints");
        node.object.put_items("spec.taints", taints);
        Ok(match (self.add.is_empty(), self.remove.is_empty()) {
            _ if self.overwrite => "modified",
            (false, false) => "modified",
            (false, true) => "tainted",
            (true, _) => "untainted",
        })
    }
}
