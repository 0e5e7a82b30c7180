//! `lab use kubernetes`.

use schedlab_api::Release;
use schedlab_api::release::Gate;
use schedlab_cluster::Cluster;

use super::{Call, DONE, Outcome, Verb, asks_for_help, find};
use crate::Script;
use crate::options::{Flag, Options};

pub(super) const USE: Verb = Verb {
    words: &["use", "kubernetes"],
    usage: "1.NN [--feature-gates=GATE=true,…]",
    help: "Choose the Kubernetes release, as a script's first command.\n\nA script without it runs on 1.34.",
    flags: &[Flag::valued("feature-gates")],
    run,
};

/// The release that the words after the verb name.
pub(super) fn parse(args: &[String]) -> Result<Release, String> {
    read(&Options::parse(args, USE.flags).map_err(|message| USE.misused(&message))?)
}

/// The release that the words after `lab` choose, if they are this verb's.
pub(crate) fn named(args: &[String]) -> Option<Release> {
    let (_, rest) = find(args).filter(|(verb, _)| verb.words == USE.words && !asks_for_help(args))?;
    parse(rest).ok()
}

/// The words that could follow `args`, which come after the verb.
pub(super) fn complete(args: &[String], prefix: &str) -> Vec<String> {
    const FLAG: &str = "--feature-gates";
    let chosen = args.iter().find_map(|arg| Release::parse(arg).ok());
    if args.last().is_none_or(|last| last != FLAG) && !prefix.starts_with("--feature-gates=") {
        let wants_flag = chosen.is_some() || prefix.starts_with('-');
        return if wants_flag { vec![format!("{FLAG}=")] } else { Release::all().map(Release::name).collect() };
    }
    let release = chosen.unwrap_or_else(Release::recommended);
    let start = prefix.rfind(',').or(prefix.starts_with(FLAG).then_some(FLAG.len())).map_or(0, |before| before + 1);
    let gates = Gate::all().filter(|gate| release.can_switch(*gate));
    gates.map(|gate| format!("{}{}={}", &prefix[..start], gate.name(), !release.is_on(gate))).collect()
}

fn read(options: &Options) -> Result<Release, String> {
    let [version] = &options.operands[..] else { return Err(USE.misused("name one release")) };
    options.values("feature-gates").try_fold(Release::parse(version)?, Release::with_gates)
}

fn run(mut call: Call) -> Outcome {
    let release = read(&call.options)?;
    if !call.world.is_first_command {
        return Err(Script::RELEASE_COMES_FIRST.to_owned());
    }
    *call.world.cluster = Cluster::of_release(call.world.cluster.seed(), release);
    call.say(&format!("using Kubernetes {}", release.version()));
    DONE
}
