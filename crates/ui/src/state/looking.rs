//! What the page is looking at: the selection, the filters, the open tab and the rows in sight.

use schedlab_protocol::{NodeQuery, PanelQuery, Tab, Viewport, Window};

use super::State;
use crate::message::{Effect, Look};
use crate::options::Panels;

/// How many tiles of the node map, and how many Pending pods, are shown at once.
const TILE_PAGE: u32 = 1000;
pub const PENDING_PAGE: u32 = 12;

/// More rows than the tallest panel has room for, so that scrolling seldom shows a gap.
const FIRST_ROWS: Window = Window { start: 0, count: 70 };
const PODS_PER_CARD: u32 = 18;
const TERMINAL_PAGE: u32 = 100;

/// What a page with these panels looks at first.
pub(super) fn first_viewport(panels: Panels) -> Viewport {
    let tab = panels.tabs().next().unwrap_or_default();
    Viewport {
        nodes: NodeQuery {
            tiles: Window { start: 0, count: TILE_PAGE },
            pods_per_card: PODS_PER_CARD,
            pending: Window { start: 0, count: PENDING_PAGE },
            ..NodeQuery::default()
        },
        panel: PanelQuery { tab, rows: FIRST_ROWS, search: String::new() },
        terminal_entries: TERMINAL_PAGE,
        ..Viewport::default()
    }
}

impl Panels {
    /// The tabs under the clock that are shown.
    pub fn tabs(self) -> impl Iterator<Item = Tab> {
        [
            (self.why, Tab::Why),
            (self.events, Tab::Events),
            (self.timeline, Tab::PodTimeline),
            (self.advice, Tab::Advice),
        ]
        .into_iter()
        .filter_map(|(shown, tab)| shown.then_some(tab))
    }
}

impl State {
    pub(super) fn change_viewport(&mut self, look: Look) {
        let Viewport { selected, nodes, panel, terminal_entries, .. } = &mut self.viewport;
        match look {
            Look::Select(pod) => {
                if pod.is_some() && self.options.panels.why {
                    *panel = PanelQuery { tab: Tab::Why, rows: FIRST_ROWS, search: String::new() };
                }
                *selected = pod;
                self.effects.push(Effect::Reveal(".pod[aria-pressed=true]"));
                self.editors.previewing = false;
                self.spotlight = None;
                self.why_now = false;
            }
            Look::SearchNodes(search) => (nodes.search, nodes.tiles.start, nodes.pending.start) = (search, 0, 0),
            Look::FilterNodes(filter) => (nodes.filter, nodes.tiles.start) = (filter, 0),
            Look::GroupBy(key) => nodes.group_by = key,
            Look::OpenNode(node) => {
                nodes.opened = node;

                self.spotlight = None;
            }
            Look::Tiles(window) => nodes.tiles = window,
            Look::Pending(window) => nodes.pending = window,
            Look::Tab(tab) => *panel = PanelQuery { tab, rows: FIRST_ROWS, search: String::new() },
            Look::Rows(window) if window == panel.rows => return,
            Look::Rows(window) => panel.rows = window,
            Look::SearchRows(search) => (panel.search, panel.rows) = (search, FIRST_ROWS),
            Look::Now(now) => (self.why_now, panel.rows) = (now, FIRST_ROWS),
            Look::EarlierOutput => *terminal_entries = terminal_entries.saturating_add(TERMINAL_PAGE),
        }
        self.look();
    }

    pub(super) fn point_out(&mut self, node: String, subject: String) {
        self.viewport.nodes.opened = Some(node.clone());
        self.dialog = None;
        self.spotlight = Some((node, subject));
        self.effects.push(Effect::Reveal(".spotlight"));
        self.look();
    }
}
