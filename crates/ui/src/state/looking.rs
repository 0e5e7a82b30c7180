//! What the page is looking at: the selection, the filters, the open tab and the rows in sight.

use schedlab_protocol::opening::{self, FIRST_ROWS, TERMINAL_PAGE};
use schedlab_protocol::{PanelQuery, Tab, Viewport};

use super::State;
use crate::message::{Effect, Look};
use crate::options::Panels;

/// What a page with these panels looks at first.
pub(super) fn first_viewport(panels: Panels) -> Viewport {
    opening::first_viewport(panels.tabs().next().unwrap_or_default())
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
            Look::SearchNodes(search) => (nodes.search, nodes.groups.start, nodes.pending.start) = (search, 0, 0),
            Look::FilterNodes(filter) => (nodes.filter, nodes.groups.start) = (filter, 0),
            Look::GroupBy(key) => (nodes.group_by, nodes.groups.start) = (key, 0),
            Look::OpenNode(node) => {
                nodes.opened = node;
                self.spotlight = None;
            }
            Look::Groups(window) => nodes.groups = window,
            Look::Pending(window) if window == nodes.pending => return,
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
