//! The grid's labels.

use schedlab_api::Time;
use schedlab_drill::{Fault, Fix, Row, Verdict, ZONE_LABEL};
use schedlab_message::{Message, message, sentences};

/// The name of `count` faults like this one.
pub(super) fn title(fault: &Fault, count: usize, shorten: &dyn Fn(&str) -> String) -> Message {
    match fault {
        Fault::LoseNode(node) if count == 1 => message!("whatif-lose-node", node = shorten(node)),
        Fault::LoseNode(_) => message!("whatif-lose-any-node", count),
        Fault::LoseGroup { label, value } => match (label == ZONE_LABEL, count) {
            (true, 1) => message!("whatif-lose-zone", zone = value),
            (true, _) => message!("whatif-lose-any-zone", count),
            (false, 1) => message!("whatif-lose-group", label, value),
            (false, _) => message!("whatif-lose-any-group", label, count),
        },
        Fault::Drain(node) if count == 1 => message!("whatif-drain-node", node = shorten(node)),
        Fault::Drain(_) => message!("whatif-drain-any-node", count),
        Fault::Upgrade => message!("whatif-upgrade"),
    }
}

/// What matters most about a row, after its verdict.
pub(super) fn figure(row: &Row) -> Message {
    match (row.verdict, row.down) {
        (Verdict::Outage, Some(down)) => message!("whatif-down-for", time = Time(down).clock()),
        _ => message!("whatif-lowest-ready", lowest = row.lowest_ready, before = row.ready_before),
    }
}

/// A fix, and what its trial showed.
pub(super) fn fix(fix: &Fix) -> Message {
    let result = match fix.verdict {
        None => message!("whatif-fixed-untouched"),
        Some(Verdict::Degraded) => message!("whatif-fixed-degraded"),
        // A fix is offered only if all the pods return.
        Some(_) => message!("whatif-fixed-outage"),
    };
    sentences(&[fix.title.clone(), result])
}
