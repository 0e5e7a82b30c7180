//! `lab use kubernetes`.

use schedlab_api::Release;
use schedlab_cluster::Cluster;

use super::{Call, DONE, Outcome, Verb};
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

fn read(options: &Options) -> Result<Release, String> {
    let [version] = &options.operands[..] else { return Err(USE.misused("name one release")) };
    options.values("feature-gates").try_fold(Release::parse(version)?, Release::with_gates)
}

fn run(mut call: Call) -> Outcome {
    let release = read(&call.options)?;
    if !call.world.is_first_command {
        return Err("`lab use kubernetes` must be the first command, since a cluster keeps its release".to_owned());
    }
    *call.world.cluster = Cluster::of_release(call.world.cluster.seed(), release);
    call.say(&format!("using Kubernetes {}", release.version()));
    DONE
}
