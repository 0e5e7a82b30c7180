//! Reads an expectation. Anything doubtful is refused, since a check that is misread may never fail.

use std::time::Duration;

use schedlab_api::time::parse_duration;
use schedlab_api::{Kind, Selector, Taint};

use super::{Check, Count, EXPECT, Expectation, Field};
use crate::lab::names_kind;
use crate::options::Options;
use crate::script::{did_you_mean, parse_interval};

/// What the STATUS column of `kubectl get pods` can show, besides `OutOfcpu` and its like.
const STATES: [&str; 17] = [
    "Pending",
    "SchedulingGated",
    "ContainerCreating",
    "Running",
    "Terminating",
    "Completed",
    "Error",
    "Evicted",
    "NodeAffinity",
    "NodePorts",
    "CrashLoopBackOff",
    "ImagePullBackOff",
    "ErrImagePull",
    "Init:Error",
    "Init:CrashLoopBackOff",
    "Init:ErrImagePull",
    "Init:ImagePullBackOff",
];

static KINDS_THAT_GET_READY: [Kind; 7] = [
    Kind::POD,
    Kind::NODE,
    Kind::DEPLOYMENT,
    Kind::REPLICA_SET,
    Kind::REPLICATION_CONTROLLER,
    Kind::STATEFUL_SET,
    Kind::DAEMON_SET,
];

impl Expectation {
    /// Reads the words after `lab expect`.
    pub fn parse(args: &[String]) -> Result<Expectation, String> {
        Expectation::from_options(&Options::parse(args, EXPECT.flags)?)
    }

    pub(super) fn from_options(options: &Options) -> Result<Expectation, String> {
        let (kind, names) = read_subject(&options.operands)?;
        let mut checks = Vec::new();
        for (flag, value) in options.given() {
            checks.extend(read_check(flag, value, &kind)?);
        }
        let count = match (options.value("count"), options.value("gone")) {
            (count, None) => count.map(Count::parse).transpose()?,
            (None, Some("true")) if checks.is_empty() => Some(Count { least: 0, most: 0 }),
            _ => return Err("--gone stands alone. Write --count=0 to say that none passes some checks".to_owned()),
        };
        let per = options.value("per").map(str::to_owned);
        if per.is_some() && (kind != Kind::POD || options.value("count").is_none()) {
            return Err("--per is for pods, and needs --count".to_owned());
        }
        let selector = options.values("selector").collect::<Vec<_>>().join(",");
        Ok(Expectation {
            selector: Selector::parse(&selector)?,
            namespace: options.value("namespace").map(str::to_owned),
            is_everywhere: options.is_on("all-namespaces") || !kind.namespaced,
            within: read_time(options.value("within"))?,
            lasting: read_time(options.value("for"))?,
            is_custom: !Kind::builtins().contains(&kind),
            kind,
            names,
            checks,
            count,
            per,
        })
    }
}

/// `KIND NAME…` or `KIND/NAME`.
fn read_subject(operands: &[String]) -> Result<(Kind, Vec<String>), String> {
    let Some((first, others)) = operands.split_first() else {
        return Err("say what the expectation is about, as in `lab expect pod web --state=Running`".to_owned());
    };
    let (word, name) = first.split_once('/').map_or((first.as_str(), None), |(word, name)| (word, Some(name)));
    let kind = match Kind::builtins().iter().find(|kind| is_called(kind, word)) {
        Some(kind) => kind.clone(),
        None if word.contains('.') => {
            Kind { name: word.to_owned().into(), plural: word.to_owned().into(), ..Kind::BINDING }
        }
        None => {
            let plurals: Vec<&str> = Kind::builtins().iter().map(|kind| &*kind.plural).collect();
            return Err(format!(
                "`{word}` is not a kind.{} Begin with one, as in `lab expect pod {word}`. A custom kind needs its \
                 group, as in `{word}.example.com`",
                did_you_mean(word, &plurals)
            ));
        }
    };
    let names: Vec<String> = name.map(str::to_owned).into_iter().chain(others.iter().cloned()).collect();
    match names.iter().find(|name| name.is_empty() || name.contains(['/', '=', ',']) || *name == "false") {
        Some(name) => Err(format!("`{name}` is not a name. Labels go after -l, and a switch is written --ready=false")),
        None => Ok((kind, names)),
    }
}

pub(super) fn is_called(kind: &Kind, word: &str) -> bool {
    names_kind(word, kind) || word.split_once('.') == Some((&kind.plural, &kind.group))
}

fn read_check(flag: &str, value: &str, kind: &Kind) -> Result<Option<Check>, String> {
    let suits_kind = match flag {
        "state" | "on" | "not-on" | "on-nodes" | "evicting" => *kind == Kind::POD,
        "taint" | "no-taint" | "cordoned" => *kind == Kind::NODE,
        "ready" | "serving" => KINDS_THAT_GET_READY.contains(kind),
        _ => true,
    };
    if !suits_kind {
        return Err(format!("--{flag} does not apply to {}. `lab expect --help` lists what does", kind.plural));
    }
    if value.is_empty() {
        return Err(format!("--{flag} needs a value"));
    }
    let items = || value.split(',').map(str::to_owned).collect::<Vec<_>>();
    Ok(Some(match flag {
        "state" => Check::State(check_states(items())?),
        "on" | "not-on" if value.contains('=') => {
            return Err(format!("--{flag} takes names. For labels, use --on-nodes"));
        }
        "on" | "not-on" => Check::On { nodes: items(), wanted: flag == "on" },
        "on-nodes" => Check::OnNodes(Selector::parse(value)?),
        "ready" => Check::Ready(value == "true"),
        "serving" => Check::Serving(value == "true"),
        "jsonpath" => Check::Field(Field::parse(value)?),
        "evicting" => Check::Evicting(value == "true"),
        "cordoned" => Check::Cordoned(value == "true"),
        "labels" => Check::Labels(Selector::parse(value)?),
        "taint" | "no-taint" => read_taint(value, flag == "taint")?,
        "condition" => {
            let (kind, status) = value.split_once('=').unwrap_or((value, "True"));
            Check::Condition { kind: kind.to_owned(), status: status.to_owned() }
        }
        _ => return Ok(None),
    }))
}

fn check_states(states: Vec<String>) -> Result<Vec<String>, String> {
    match states.iter().find(|state| !STATES.contains(&state.as_str()) && !state.starts_with("OutOf")) {
        Some(state) => {
            Err(format!("`{state}` is not a state.{} Known: {}", did_you_mean(state, &STATES), STATES.join(", ")))
        }
        None => Ok(states),
    }
}

fn read_taint(written: &str, wanted: bool) -> Result<Check, String> {
    // kubectl takes a value only together with an effect, and here either may be left out.
    let has_effect = written.contains(':');
    let whole = if has_effect { written.to_owned() } else { format!("{written}:NoSchedule") };
    let Taint { key, value, effect } = Taint::parse(&whole)?;
    Ok(Check::Taint {
        key,
        value: written.contains('=').then_some(value),
        effect: has_effect.then_some(effect),
        wanted,
    })
}

/// Takes both kubectl's `1m30s` and sleep's `90`.
fn read_time(written: Option<&str>) -> Result<Duration, String> {
    let Some(written) = written else { return Ok(Duration::ZERO) };
    parse_interval(written).or_else(|message| parse_duration(written).ok_or(message))
}

impl Count {
    fn parse(written: &str) -> Result<Count, String> {
        let (least, most) = written.split_once("..").unwrap_or((written, written));
        let number = |text: &str, absent| if text.is_empty() { Ok(absent) } else { text.parse() };
        match (number(least, 0), number(most, u32::MAX)) {
            (Ok(least), Ok(most)) if least <= most && (least, most) != (0, u32::MAX) => Ok(Count { least, most }),
            _ => Err(format!("`{written}` is not a count to check. Write 3, 2.. (at least), ..1 (at most) or 1..3")),
        }
    }
}
