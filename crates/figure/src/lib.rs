//! Draws a scenario as one SVG that needs no script, font or other file. Internal: it may change in any release.
//!
//! `film` plays the script and keeps a `picture` of each visible change. `pace` gives each its time on the screen,
//! `layout` gives everything a place, and `draw` writes it down, with the keyframes of `motion`.

mod describe;
mod draw;
mod film;
mod layout;
mod motion;
mod pace;
mod picture;
mod style;
mod text;

use schedlab_api::{Selector, Time};
use schedlab_scenario::{Halt, Run, Script};

/// The most nodes that a figure shows.
pub const MAX_NODES: usize = 12;
/// The most pods that a figure shows at one moment.
pub const MAX_PODS: usize = 60;
const MAX_BYTES: usize = 300_000;

/// The part of a cluster to draw.
pub struct Selection {
    pub node_labels: Selector,
    /// Any name will do if this is empty.
    pub node_names: Vec<String>,
    /// Of the pods. Any will do if this is empty.
    pub namespaces: Vec<String>,
}

/// What to draw.
pub struct Options {
    pub from: Option<Time>,
    pub to: Option<Time>,
    /// Draws one moment: `to`, or else `from`, or else the end.
    pub is_still: bool,
    pub selection: Selection,
}

/// A drawing, and what its author should know about it.
pub struct Figure {
    pub svg: String,
    /// It ends during a command that would wait for ever.
    pub is_stuck: bool,
    /// The lines of the commands that are seen to fail.
    pub failed_lines: Vec<usize>,
    /// A limit of the simulator that the cluster reached.
    pub limit_reached: Option<String>,
}

/// Why there is no figure.
#[derive(Debug)]
pub enum Refusal {
    /// The selection holds no node and no pod.
    Empty,
    /// The selection names a node that it never holds.
    UnknownNode(String),
    /// The selection names a namespace that does not exist.
    UnknownNamespace(String),
    /// The start lies after the scenario's end, which is at this time.
    StartsAfterEnd(Time),
    TooLarge {
        nodes: usize,
        pods: usize,
    },
    /// Too much has happened by this time.
    TooBusy(Time),
    Halted(Halt),
}

/// Plays `script` on a run that has not started, and draws it. The same input gives the same bytes.
pub fn figure(run: Run, script: &Script, options: &Options) -> Result<Figure, Refusal> {
    let film = film::shoot(run, script, options)?;
    let layout = layout::Layout::of(&film.frames)?;
    let named = &options.selection.node_names;
    if let Some(name) = named.iter().find(|name| layout.cards.iter().all(|card| card.name != **name)) {
        return Err(Refusal::UnknownNode(name.clone()));
    }
    if layout.cards.is_empty() && layout.chips.is_empty() {
        return Err(Refusal::Empty);
    }
    let svg = draw::draw(&film.frames, &layout);
    if svg.len() > MAX_BYTES {
        return Err(Refusal::TooBusy(film.frames.last().map_or(Time::ZERO, |frame| frame.at)));
    }
    Ok(Figure { svg, is_stuck: film.is_stuck, failed_lines: film.failed_lines, limit_reached: film.limit_reached })
}
