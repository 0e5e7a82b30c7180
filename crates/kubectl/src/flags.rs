//! How a flag is declared, and the flags that several verbs share.

use crate::command_line::Declared;

/// What may follow a flag.
#[derive(Clone, Copy, PartialEq)]
pub enum Takes {
    /// Nothing, or `=true` or `=false`.
    Switch,
    Text,
    Integer,
    Duration,
    /// One of these words. kubectl refuses any other with this message, in which `{}` stands for the word.
    OneOf(&'static [&'static str], &'static str),
    /// The same, but only after `=`. The bare flag means the first word.
    OptionallyOneOf(&'static [&'static str], &'static str),
}

/// A flag of a command.
#[derive(Clone, Copy)]
pub struct Flag {
    pub name: &'static str,
    pub short: Option<char>,
    pub takes: Takes,
    pub help: &'static str,
}

impl Flag {
    pub const fn new(name: &'static str, takes: Takes, help: &'static str) -> Flag {
        Flag { name, short: None, takes, help }
    }

    pub const fn switch(name: &'static str, help: &'static str) -> Flag {
        Flag::new(name, Takes::Switch, help)
    }

    pub const fn text(name: &'static str, help: &'static str) -> Flag {
        Flag::new(name, Takes::Text, help)
    }

    pub const fn integer(name: &'static str, help: &'static str) -> Flag {
        Flag::new(name, Takes::Integer, help)
    }

    pub const fn short(self, letter: char) -> Flag {
        Flag { short: Some(letter), ..self }
    }

    /// Whether a word such as `-n` is this flag's short form.
    pub fn has_letter(&self, word: &str) -> bool {
        self.short.is_some_and(|letter| word.chars().eq(['-', letter]))
    }
}

impl Declared for Flag {
    fn name(&self) -> &str {
        self.name
    }

    fn letter(&self) -> Option<char> {
        self.short
    }

    fn needs_value(&self) -> bool {
        !matches!(self.takes, Takes::Switch | Takes::OptionallyOneOf(..))
    }
}

pub const GLOBAL: &[Flag] = &[
    Flag::text("namespace", "The namespace to work in").short('n'),
    Flag::text("request-timeout", "No effect: the simulated server answers at once"),
    Flag::switch("help", "Show this help").short('h'),
];

pub const FILES: &[Flag] = &[
    Flag::text("filename", "A file or directory of the scenario, or - for standard input").short('f'),
    Flag::switch("recursive", "Read the subdirectories of -f too").short('R'),
];

pub const WRITE: &[Flag] = &[
    DRY_RUN,
    OUTPUT,
    TEMPLATE,
    ALLOW_MISSING,
    Flag::text("field-manager", "No effect: field ownership is not tracked"),
];

pub const DELETION: &[Flag] = &[
    Flag::new(
        "cascade",
        Takes::OptionallyOneOf(
            &["background", "foreground", "orphan", "true", "false"],
            r#"invalid cascade value ({}). Must be "background", "foreground", or "orphan""#,
        ),
        "What becomes of dependents",
    ),
    GRACE_PERIOD,
    TIMEOUT,
    Flag::switch("wait", "Wait until the objects are gone"),
];

pub const ALL: Flag = Flag::switch("all", "Every object of the type in the namespace");
pub const ALL_NAMESPACES: Flag = Flag::switch("all-namespaces", "Look in every namespace").short('A');
pub const ALLOW_MISSING: Flag =
    Flag::switch("allow-missing-template-keys", "When false, a field that a template names must exist");
pub const CHUNK_SIZE: Flag = Flag::integer("chunk-size", "No effect: lists come whole");
pub const DRY_RUN: Flag = Flag::new(
    "dry-run",
    Takes::OptionallyOneOf(
        &["client", "server", "none", "true", "false"],
        r#"Invalid dry-run value ({}). Must be "none", "server", or "client"."#,
    ),
    "Change nothing; with server, still validate",
);
pub const FIELD_SELECTOR: Flag = Flag::text("field-selector", "Only objects with these fields, as in spec.nodeName=a");
pub const GRACE_PERIOD: Flag = Flag::integer("grace-period", "Seconds that a pod gets to shut down");
pub const IGNORE_NOT_FOUND: Flag = Flag::switch("ignore-not-found", "A missing object is not an error");
pub const LOCAL: Flag = Flag::switch("local", "Work on the objects of -f, and leave the cluster alone");
pub const NO_HEADERS: Flag = Flag::switch("no-headers", "Leave out the column names");
pub const OUTPUT: Flag = Flag::text("output", "The format, such as yaml, json, name or jsonpath=TEMPLATE").short('o');
pub const OVERWRITE: Flag = Flag::switch("overwrite", "Allow an existing value to change");
pub const RECORD: Flag = Flag::switch("record", "Save this command as the change-cause (deprecated)");
pub const SAVE_CONFIG: Flag = Flag::switch("save-config", "Record the object for a later apply");
pub const SELECTOR: Flag = Flag::text("selector", "Only objects with these labels, as in app=web,env!=dev").short('l');
pub const TEMPLATE: Flag = Flag::text("template", "The template for -o jsonpath or -o go-template");
pub const TIMEOUT: Flag = Flag::new("timeout", Takes::Duration, "How long to wait, as in 30s or 5m");
pub const VALIDATE: Flag = Flag::new(
    "validate",
    Takes::OptionallyOneOf(
        &["strict", "warn", "ignore", "true", "false"],
        r#"invalid - validate option "{}"; must be one of: strict (or true), warn, ignore (or false)"#,
    ),
    "What to do about an unknown field",
);
pub const WATCH: Flag = Flag::switch("watch", "Go on printing changes").short('w');

/// Real flags that have no meaning here, by their names and letters, with the reason.
pub const NOT_SIMULATED: &[(&[&str], &str)] = &[
    (&["kustomize", "k"], "render the directory with kustomize first, and pass the result to -f"),
    (&["context", "cluster", "kubeconfig", "server", "s", "insecure-skip-tls-verify"], "there is one cluster"),
    (&["as", "as-group", "as-uid", "user", "token"], "every command runs as the cluster's administrator"),
    (&["server-side", "force-conflicts", "show-managed-fields"], "field ownership is not tracked"),
    (&["prune", "prune-allowlist"], "use kubectl delete for the objects that have left the files"),
    (&["raw", "v", "server-print", "openapi-patch"], "no HTTP requests are made"),
    (&["subresource"], "the simulated controllers and kubelets own every status"),
    (&["attach", "rm", "stdin", "tty", "i", "t"], "nothing here is interactive, and containers do not run"),
    (&["interactive", "edit"], "a script cannot stop to ask"),
    (&["from", "keys", "prefix", "resolve", "append-hash", "load-balancer-ip"], "it plays no part in scheduling"),
    (&["resource-version", "pod-running-timeout", "api-version", "verbs", "categories"], "leave it out"),
];
