//! Draws the figure that Share offers.

use schedlab_api::{Selector, Time};
use schedlab_figure::{MAX_NODES, MAX_PODS, Options, Refusal, Selection};
use schedlab_message::{Message, message};
use schedlab_protocol::{Figure, FigureQuery};
use schedlab_scenario::{Files, Run, Script, parse_time};

pub(crate) fn figure(query: &FigureQuery) -> Figure {
    draw(query).unwrap_or_else(|reason| Figure { warnings: vec![reason], ..Figure::default() })
}

fn draw(query: &FigureQuery) -> Result<Figure, Message> {
    let (from, to) = (time(&query.from)?, time(&query.to)?);
    if from.zip(to).is_some_and(|(from, to)| from > to) {
        return Err(message!("drawing-backwards"));
    }
    let script = Script::parse(&query.scenario.script)
        .map_err(|error| message!("link-unreadable-script", problem = error.to_string()))?;
    let options = Options { from, to, is_still: query.is_still, selection: selection(query)? };
    let run = Run::new(query.scenario.seed, Files::new());
    let drawn = schedlab_figure::figure(run, &script, &options).map_err(explain)?;
    if let Some(limit) = drawn.limit_reached {
        return Err(message!("notice-limit", limit));
    }
    let mut warnings = Vec::from_iter(drawn.failed_lines.first().map(|&line| message!("drawing-failure", line)));
    warnings.extend(drawn.is_stuck.then(|| message!("drawing-stuck")));
    Ok(Figure { svg: drawn.svg.into(), warnings })
}

fn time(text: &str) -> Result<Option<Time>, Message> {
    if text.is_empty() {
        return Ok(None);
    }
    parse_time(text).map(|time| Some(Time::ZERO.plus(time))).map_err(|_| message!("drawing-not-a-time", text))
}

fn selection(query: &FigureQuery) -> Result<Selection, Message> {
    let split = |text: &str| text.split([',', ' ']).filter(|name| !name.is_empty()).map(str::to_owned).collect();
    // No node's name has one of these.
    let (node_labels, node_names) = match query.nodes.contains(['=', '!', '(', '/']) {
        true => (Selector::parse(&query.nodes).map_err(|error| Message::verbatim(error.to_string()))?, Vec::new()),
        false => (Selector::everything(), split(&query.nodes)),
    };
    Ok(Selection { node_labels, node_names, namespaces: split(&query.namespaces) })
}

fn explain(refusal: Refusal) -> Message {
    match refusal {
        Refusal::Empty => message!("drawing-empty"),
        Refusal::UnknownNode(node) => message!("drawing-unknown-node", node),
        Refusal::UnknownNamespace(namespace) => message!("drawing-unknown-namespace", namespace),
        Refusal::StartsAfterEnd(end) => message!("drawing-after-end", end = end.clock()),
        Refusal::TooLarge { nodes, pods } => {
            message!("drawing-too-large", nodes, pods, most_nodes = MAX_NODES, most_pods = MAX_PODS)
        }
        Refusal::TooBusy(time) => message!("drawing-too-busy", time = time.clock()),
        Refusal::Halted(halt) => Message::verbatim(halt.to_string()),
    }
}
