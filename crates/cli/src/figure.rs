//! `schedlab figure`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::ValueHint;
use schedlab_api::{Selector, Time};
use schedlab_figure::{MAX_NODES, MAX_PODS, Options, Refusal, Selection};
use schedlab_scenario::parse_time;

use crate::failure::{Failure, tell, way_past};
use crate::input::Setting;
use crate::source::Source;

const EXAMPLES: &str = "\
Examples:
  schedlab figure drain.sh > drain.svg
  schedlab figure --from 10s --to 1m30s drain.sh > drain.svg
  schedlab figure --still --to 25s drain.sh > moment.svg
  schedlab figure -l topology.kubernetes.io/zone=a -n shop -f dump.yaml import.sh > zone.svg

The SVG has no script, so it plays in an <img>, in a README and in slides. Its captions show the commands as they are
written, with any secret in them.";

/// Print a scenario as one animated SVG
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Where it starts, such as 90, 1m30s or 1:30 [default: 0]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    from: Option<Duration>,
    /// Where it ends [default: the scenario's end]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    to: Option<Duration>,
    /// Draw one moment without animation: --to, or else --from, or else the end
    #[arg(long)]
    still: bool,
    /// Draw only the nodes with these labels
    #[arg(short = 'l', long, value_name = "NODE_SELECTOR", value_parser = Selector::parse)]
    selector: Option<Selector>,
    /// Draw only these nodes
    #[arg(long, value_name = "NAME,…", value_delimiter = ',')]
    nodes: Vec<String>,
    /// Draw only the pods of these namespaces [default: all]
    #[arg(short, long, value_name = "NAME,…", value_delimiter = ',')]
    namespace: Vec<String>,
    #[command(flatten)]
    setting: Setting,
    /// A script, a share link, a file that holds one, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    script: PathBuf,
}

pub fn figure(arguments: &Arguments) -> Result<(), Failure> {
    let [from, to] = [arguments.from, arguments.to].map(|time| time.map(|time| Time::ZERO.plus(time)));
    if let Some((from, to)) = from.zip(to).filter(|(from, to)| from > to) {
        return Err(Failure::Unreadable(format!("--from {} is after --to {}", from.clock(), to.clock())));
    }
    let source = Source::read_scenario(&arguments.script)?;
    let (name, script, seed) = (&source.name, source.open_script()?, source.seed());
    let selection = Selection {
        node_labels: arguments.selector.clone().unwrap_or_else(Selector::everything),
        node_names: arguments.nodes.clone(),
        namespaces: arguments.namespace.clone(),
    };
    let options = Options { from, to, is_still: arguments.still, selection };
    let figure = schedlab_figure::figure(arguments.setting.start(&script, seed)?, &script, &options)
        .map_err(|refusal| Failure::Unmet(format!("{name}: {}", explain(refusal))))?;
    if let Some(limit) = figure.limit_reached {
        return Err(Failure::Unmet(format!("{name}: a limit was reached: {limit}")));
    }
    for line in figure.failed_lines {
        tell(&format!("warning: {name}: line {line} fails, and the figure shows that"));
    }
    if figure.is_stuck {
        tell(&format!("note: {name}: a command never finishes, so the figure ends while it waits"));
    }
    Ok(io::stdout().write_all(figure.svg.as_bytes())?)
}

fn explain(refusal: Refusal) -> String {
    const SHORTER: &str = "Choose a shorter part with --from and --to, or one moment with --still --to TIME";
    match refusal {
        Refusal::Empty => "there is no node and no pod to draw. Add nodes with `lab add node`, or select more".into(),
        Refusal::UnknownNode(node) => format!("--nodes names `{node}`, but there is no such node to draw"),
        Refusal::UnknownNamespace(namespace) => format!("-n names `{namespace}`, but there is no such namespace"),
        Refusal::StartsAfterEnd(end) => {
            format!("the script ends at {}, before --from. Add --to to draw what follows it", end.clock())
        }
        Refusal::TooLarge { nodes, pods } => format!(
            "the cluster is too large to draw (nodes: {nodes}, pods: {pods}). A figure holds up to {MAX_NODES} nodes \
             and {MAX_PODS} pods, and fewer if they crowd together. Select nodes with -l KEY=VALUE or --nodes \
             NAME,NAME, and pods with -n NAMESPACE"
        ),
        Refusal::TooBusy(time) => format!("too much happens by {} for one figure. {SHORTER}", time.clock()),
        Refusal::Halted(halt) => format!("{halt}. An earlier --from or --to may help{}", way_past(&halt)),
    }
}
