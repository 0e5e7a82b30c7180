//! Tab completion: verbs, flags, kinds, names, namespaces, files, taints and labels.

use schedlab_api::compact::BTreeSet;
use schedlab_api::release::changes::kubectl as changes;
use schedlab_api::{Effect, Kind, Object};
use schedlab_cluster::{Cluster, Query};

use crate::Files;
use crate::args::Args;
use crate::command::{self, Command};
use crate::flags::{Flag, Takes};
use crate::resource::{self, in_namespace, kinds};

/// The whole words that could stand where `prefix` is being typed, in order. `words_before` follow `kubectl`.
pub fn complete(words_before: &[String], prefix: &str, cluster: &Cluster, files: &Files) -> Vec<String> {
    let (command, mut rest) = command::find(words_before);
    let awaiting = rest.last().and_then(|word| command.flag_awaiting_value(word));
    if awaiting.is_some() {
        rest.pop();
    }
    let Ok(args) = Args::parse(command, &rest) else { return Vec::new() };
    let context = Context { args: &args, cluster, files };
    let candidates = match (awaiting, prefix.split_once('=').filter(|_| prefix.starts_with('-'))) {
        (Some(flag), _) => context.values(flag),
        (None, Some((word, _))) => {
            let flag = command.flags().find(|flag| word.strip_prefix("--") == Some(flag.name));
            flag.map_or(Vec::new(), |flag| prefixed(&format!("{word}="), context.values(flag)))
        }
        (None, None) if prefix.starts_with('-') => command.flags().map(|flag| format!("--{}", flag.name)).collect(),
        (None, None) => context.words(command, prefix),
    };
    let matching: BTreeSet<String> = candidates.into_iter().filter(|word| word.starts_with(prefix)).collect();
    matching.into_iter().collect()
}

fn prefixed(prefix: &str, words: Vec<String>) -> Vec<String> {
    words.into_iter().map(|word| format!("{prefix}{word}")).collect()
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| (*word).into()).collect()
}

struct Context<'a> {
    args: &'a Args,
    cluster: &'a Cluster,
    files: &'a Files,
}

impl Context<'_> {
    fn values(&self, flag: &Flag) -> Vec<String> {
        match (flag.name, flag.takes) {
            (_, Takes::OneOf(words, _) | Takes::OptionallyOneOf(words, _)) => owned(words),
            ("namespace", _) => self.names(&Kind::NAMESPACE),
            ("filename" | "patch-file" | "from-file", _) => self.files.keys().cloned().collect(),
            ("output", _) => {
                let mut formats = owned(&["custom-columns=", "json", "jsonpath=", "kyaml", "name", "wide", "yaml"]);
                formats.retain(|format| format != "kyaml" || self.cluster.release().has(changes::KYAML));
                formats
            }
            ("selector", _) => self.labels(&self.kind().unwrap_or(Kind::NODE)),
            ("for", _) if self.args.command.path == "wait" => {
                owned(&["condition=Ready", "condition=Available", "delete"])
            }
            _ => Vec::new(),
        }
    }

    fn words(&self, command: &'static Command, prefix: &str) -> Vec<String> {
        let words = &self.args.words;
        match command.path {
            _ if !command.subcommands.is_empty() => command.subcommands.iter().map(|next| next.name().into()).collect(),
            "cordon" | "uncordon" | "drain" => self.names(&Kind::NODE),
            "explain" => self.fields(prefix),
            "taint" if words.is_empty() => owned(&["node"]),
            "taint" if words.len() > 1 || self.args.is_on("all") || self.args.get("selector").is_some() => {
                [self.taints(prefix), self.names(&Kind::NODE)].concat()
            }
            path if path.starts_with("create ") || path.starts_with("config ") || path == "run" => Vec::new(),
            _ => match (prefix.split_once('/'), self.kind()) {
                (Some((word, _)), None) => {
                    let names = kinds::resolve(word, self.cluster).map(|kind| self.names(&kind));
                    prefixed(&format!("{word}/"), names.unwrap_or_default())
                }
                (_, Some(kind)) if command.path == "label" && words.len() > 1 => self.labels(&kind),
                (_, Some(kind)) => self.names(&kind),
                (None, None) => self.kinds(),
            },
        }
    }

    /// The kind that the first word names.
    fn kind(&self) -> Option<Kind> {
        kinds::resolve(self.args.words.first()?, self.cluster).ok()
    }

    fn kinds(&self) -> Vec<String> {
        self.cluster.kinds().iter().map(|kind| kind.plural.to_string()).collect()
    }

    fn query(&self) -> Query {
        in_namespace(resource::namespace(self.args, self.cluster))
    }

    fn names(&self, kind: &Kind) -> Vec<String> {
        if *kind == Kind::POD {
            return self
                .cluster
                .select_pods(&self.query())
                .unwrap_or_default()
                .iter()
                .map(|pod| pod.name().into())
                .collect();
        }
        self.cluster.list(kind, &self.query()).unwrap_or_default().iter().map(|object| object.name().into()).collect()
    }

    fn labels(&self, kind: &Kind) -> Vec<String> {
        let labels: Vec<String> = match *kind == Kind::POD {
            true => self
                .cluster
                .select_pods(&self.query())
                .unwrap_or_default()
                .iter()
                .map(|pod| pod.labels().to_string())
                .collect(),
            false => self
                .cluster
                .list(kind, &self.query())
                .unwrap_or_default()
                .iter()
                .map(|object| object.labels().to_string())
                .collect(),
        };
        labels.iter().flat_map(|labels| labels.split_terminator(',')).map(String::from).collect()
    }

    /// The named nodes' taints to remove, the other nodes' taints to add, and the effects after a colon.
    fn taints(&self, prefix: &str) -> Vec<String> {
        let mut words = Vec::new();
        for node in self.cluster.nodes() {
            let is_named = self.args.words.len() < 2 || self.args.words.iter().any(|word| word == node.name());
            words.extend(node.taints().iter().map(|taint| format!("{taint}{}", if is_named { "-" } else { "" })));
        }
        if let Some((pair, _)) = prefix.split_once(':') {
            words.extend(Effect::ALL.map(|effect| format!("{pair}:{}", effect.as_str())));
        }
        words
    }

    /// The fields below the part of a path such as `pod.spec.tol` that is already whole.
    fn fields(&self, prefix: &str) -> Vec<String> {
        let Some((parent, _)) = prefix.rsplit_once('.') else { return self.kinds() };
        let mut names = parent.split('.');
        let kind = names.next().and_then(|word| kinds::resolve(word, self.cluster).ok());
        let root = kind.and_then(|kind| schedlab_api::schema::root_in(&kind, self.cluster.release()));
        let holder =
            root.and_then(|root| names.try_fold(root, |holder, name| Some(holder.field(name)?.value_type.element())));
        holder.iter().flat_map(|holder| holder.fields()).map(|field| format!("{parent}.{}", field.name)).collect()
    }
}
