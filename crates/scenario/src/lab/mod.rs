//! `lab`: what kubectl cannot do, because on a real cluster it takes machines, cables or a debugger.

pub(crate) mod expect;
mod fit;
pub(crate) mod import;
mod kubelet;
mod nodes;
pub(crate) mod release;
mod scheduler;
mod why;

use schedlab_api::Kind;
use schedlab_cluster::Cluster;
use schedlab_kubectl::Files;

use crate::options::{Flag, Options};
use crate::run::{Printed, Process, World};
use crate::script::did_you_mean;

/// One use of a verb.
struct Call<'a, 'w> {
    options: Options,
    stdin: Option<&'a str>,
    world: &'a mut World<'w>,
    printed: &'a mut Printed,
}

/// The rest of a verb's work, or why it failed.
type Outcome = Result<Process, String>;

const DONE: Outcome = Ok(Process::Exited(0));

struct Verb {
    words: &'static [&'static str],
    /// What follows the words.
    usage: &'static str,
    /// The first line is the summary.
    help: &'static str,
    flags: &'static [Flag],
    run: fn(Call) -> Outcome,
}

const SELECTOR: Flag = Flag::valued("selector").short('l');
const NAMESPACE: Flag = Flag::valued("namespace").short('n');

static VERBS: [Verb; 17] = [
    release::USE,
    nodes::ADD,
    nodes::STOP,
    nodes::START,
    nodes::SET_CONDITION,
    nodes::SET_CAPACITY,
    kubelet::SET_IMAGE,
    kubelet::SET_USAGE,
    kubelet::ADD_STATIC_POD,
    kubelet::REMOVE_STATIC_POD,
    Verb {
        words: &["stop", "scheduler"],
        usage: "",
        help: "Run without a scheduler: new pods stay Pending unless they name a node or are bound by hand.",
        flags: &[],
        run: |call| switch_scheduler(call, false),
    },
    Verb {
        words: &["start", "scheduler"],
        usage: "",
        help: "Start the scheduler again.",
        flags: &[],
        run: |call| switch_scheduler(call, true),
    },
    scheduler::SET,
    why::WHY,
    fit::FIT,
    expect::EXPECT,
    import::IMPORT,
];

/// Refuses what must not get as far as running: a mistyped verb or expectation would be a goal that nobody checks.
pub(crate) fn check_syntax(args: &[String]) -> Result<(), String> {
    match find(args) {
        _ if asks_for_help(args) => Ok(()),
        Some((verb, rest)) if verb.words == expect::EXPECT.words => expect::Expectation::parse(rest).map(|_| ()),
        Some((verb, rest)) if verb.words == release::USE.words => release::parse(rest).map(|_| ()),
        Some(_) => Ok(()),
        None => Err(unknown_verb(args)),
    }
}

/// Whether these arguments ask for help, and so do nothing else.
pub(crate) fn asks_for_help(args: &[String]) -> bool {
    args.first().is_none_or(|first| first == "help") || args.iter().any(|arg| arg == "--help" || arg == "-h")
}

pub(crate) fn start(args: &[String], stdin: Option<&str>, world: &mut World, printed: &mut Printed) -> Process {
    if asks_for_help(args) {
        let topic = args.iter().position(|arg| arg != "help").and_then(|start| find(&args[start..]));
        printed
            .stdout
            .push_str(&topic.map_or_else(overview, |(verb, _)| format!("{}\n\n{}\n", verb.usage(), verb.help)));
        return Process::Exited(0);
    }
    let outcome = find(args).ok_or_else(|| unknown_verb(args)).and_then(|(verb, rest)| {
        let options = Options::parse(rest, verb.flags).map_err(|message| verb.misused(&message))?;
        (verb.run)(Call { options, stdin, world, printed })
    });
    outcome.unwrap_or_else(|message| {
        printed.stderr.push_str(&format!("error: {message}\n"));
        Process::Exited(1)
    })
}

/// The words that could follow `args`. The caller keeps those that start with `prefix`.
pub(crate) fn complete(args: &[String], prefix: &str, cluster: &Cluster, files: &Files) -> Vec<String> {
    let Some((verb, rest)) = find(args) else {
        let begun = VERBS.iter().filter(|verb| verb.words.iter().zip(args).all(|(word, arg)| word == arg));
        return begun.filter_map(|verb| Some((*verb.words.get(args.len())?).to_owned())).collect();
    };
    // kubectl knows the names of objects, and what follows -n and -l.
    let as_kubectl_get = |kind: &[&str]| {
        let words: Vec<String> =
            ["get"].iter().chain(kind).map(|word| (*word).to_owned()).chain(rest.to_vec()).collect();
        schedlab_kubectl::complete(&words, prefix, cluster, files)
    };
    match verb.words {
        ["use", _] => release::complete(rest, prefix),
        _ if prefix.starts_with('-') => verb.flags.iter().map(Flag::spelling).collect(),
        ["set", "scheduler"] if rest.is_empty() => vec!["-f".to_owned()],
        ["import"] | ["set", "scheduler"] => files.keys().cloned().collect(),
        ["set", "image"] if rest.is_empty() => Vec::new(),
        ["set", "image"] => kubelet::BEHAVIOURS.map(str::to_owned).to_vec(),
        ["set", "usage"] if rest.is_empty() => vec!["node".to_owned(), "pod".to_owned()],
        ["set", "usage"] => as_kubectl_get(&[]),
        [_, "static-pod"] if rest.is_empty() => as_kubectl_get(&["nodes"]),
        ["add", "static-pod"] => files.keys().cloned().collect(),
        [_, "static-pod"] => Vec::new(),
        ["add", _] | [_, "scheduler"] => Vec::new(),
        ["why"] => why::completions(rest, prefix, cluster, &as_kubectl_get),
        ["expect" | "fit"] => as_kubectl_get(&[]),
        [_, "condition"] if !rest.is_empty() => nodes::condition_settings(),
        _ => as_kubectl_get(&["nodes"]),
    }
}

/// The verb that the arguments begin with, and the rest of them. `nodes` is as good as `node`.
fn find(args: &[String]) -> Option<(&'static Verb, &[String])> {
    VERBS.iter().find_map(|verb| {
        let (words, rest) = args.split_at_checked(verb.words.len())?;
        let is_same =
            |(wanted, word): (&&str, &String)| wanted == word || (*wanted, word.as_str()) == ("node", "nodes");
        verb.words.iter().zip(words).all(is_same).then_some((verb, rest))
    })
}

fn unknown_verb(args: &[String]) -> String {
    let names: Vec<String> = VERBS.iter().map(|verb| verb.words.join(" ")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let written = |count: usize| args[..count.min(args.len())].join(" ");
    let suggestion =
        [2, 1].map(|count| did_you_mean(&written(count), &names)).into_iter().find(|text| !text.is_empty());
    format!("`lab {}` is not a command.{} Supported: {}", written(2), suggestion.unwrap_or_default(), names.join(", "))
}

fn overview() -> String {
    let mut text =
        "lab controls what kubectl cannot: the machines and the scheduler of the simulated cluster.\n\n".to_owned();
    for verb in &VERBS {
        text.push_str(&format!("  {}\n      {}\n", verb.usage(), verb.help.lines().next().unwrap_or_default()));
    }
    text + "\n`lab VERB --help` says more. `sleep SECONDS` lets time pass.\n"
}

impl Verb {
    fn usage(&self) -> String {
        format!("lab {} {}", self.words.join(" "), self.usage).trim_end().to_owned()
    }

    fn misused(&self, message: &str) -> String {
        format!("{message}\nusage: {}", self.usage())
    }
}

impl Call<'_, '_> {
    fn say(&mut self, line: &str) {
        self.printed.stdout.extend([line, "\n"]);
    }
}

fn switch_scheduler(mut call: Call, running: bool) -> Outcome {
    if let Some(extra) = call.options.operands.first() {
        return Err(format!("there is only one scheduler, so `{extra}` cannot follow"));
    }
    call.world.cluster.set_scheduler_running(running);
    call.say(if running { "scheduler started" } else { "scheduler stopped" });
    DONE
}

/// An operand without the `pod/` that kubectl's output puts before a name.
fn bare_name<'a>(operand: &'a str, kind: &Kind) -> &'a str {
    operand.split_once('/').filter(|(word, _)| names_kind(word, kind)).map_or(operand, |(_, name)| name)
}

fn names_kind(word: &str, kind: &Kind) -> bool {
    word.eq_ignore_ascii_case(&kind.name)
        || word == kind.plural
        || kind.short_names.contains(&word)
        || word == kind.qualified_name()
}
