//! What the page is looking at: the selection, the filters, the open tab and the rows in sight.

use schedlab_protocol::{NodesView, PanelQuery, PodChip, PodName, PodState, Tab, Viewport};

use super::{Screen, State};
use crate::event::{Console, Dialog, Effect, Look, Pane, Size};
use crate::options::Panels;
use crate::viewport::{FIRST_ROWS, TERMINAL_PAGE, first_viewport};

impl Screen {
    /// What a page with these panels looks at first.
    pub(super) fn first(panels: Panels) -> Screen {
        Screen { viewport: first_viewport(panels.tabs().next().unwrap_or_default()), ..Screen::default() }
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
            (self.what_if, Tab::WhatIf),
        ]
        .into_iter()
        .filter_map(|(shown, tab)| shown.then_some(tab))
    }
}

impl State {
    pub(super) fn change_viewport(&mut self, look: Look) {
        let screen = &mut self.screen;
        let Viewport { selected, subject, nodes, panel, terminal_entries, zoom, .. } = &mut screen.viewport;
        match look {
            Look::Ask(pod) if pod.kind == "pod" => {
                return self.change_viewport(Look::Select(Some(PodName { namespace: pod.namespace, name: pod.name })));
            }
            Look::Select(_) | Look::Ask(_) => {
                (*selected, *subject) = match look {
                    Look::Ask(asked) => (None, Some(asked)),
                    Look::Select(pod) => (pod, None),
                    _ => (None, None),
                };
                screen.dialog.take_if(|dialog| matches!(dialog, Dialog::NodeMenu(_)));
                screen.to_reveal = vec![".pod[aria-pressed=true]"];
                if (selected.is_some() || subject.is_some()) && self.options.panels.why {
                    *panel = PanelQuery { tab: Tab::Why, rows: FIRST_ROWS, search: String::new() };
                    screen.to_reveal.push(".panels");
                    if self.layout.size(Pane::Nodes) != Size::Maximised {
                        self.layout.uncover(Pane::Explanations);
                    }
                }
                (screen.editors.previewing, screen.spotlight, screen.why_now) = (false, None, false);
            }
            Look::SearchNodes(search) => {
                (nodes.search, nodes.groups.start, nodes.pending.start) = (search, 0, 0);
                nodes.workloads = nodes.workloads.and(Some(FIRST_ROWS));
                screen.to_reveal = vec![".pod.found"];
            }
            Look::FilterNodes(filter) => (nodes.filter, nodes.groups.start) = (filter, 0),
            Look::GroupBy(key) => (nodes.group_by, nodes.groups.start) = (key, 0),
            Look::OpenNode(node) => {
                nodes.opened = node;
                screen.spotlight = None;
                screen.to_reveal = vec![".card.open"];
            }
            Look::Groups(window) => nodes.groups = window,
            Look::Pending(window) if window == nodes.pending => return,
            Look::Pending(window) => nodes.pending = window,
            Look::Workloads(window) => {
                nodes.workloads = window;
                self.layout.uncover(Pane::Nodes);
            }
            Look::Columns(window) => return self.drill.show_columns(window),
            Look::Zoom(times) => *zoom = times,
            Look::Tab(tab) => {
                *panel = PanelQuery { tab, rows: FIRST_ROWS, search: String::new() };
                self.layout.uncover(Pane::Explanations);
            }
            Look::Rows(window) if window == panel.rows => return,
            Look::Rows(window) => panel.rows = window,
            Look::SearchRows(search) => (panel.search, panel.rows) = (search, FIRST_ROWS),
            Look::Now(now) => (screen.why_now, panel.rows) = (now, FIRST_ROWS),
            Look::EarlierOutput => *terminal_entries = terminal_entries.saturating_add(TERMINAL_PAGE),
        }
        self.look();
    }

    pub(super) fn point_out(&mut self, node: String, subject: String) {
        let screen = &mut self.screen;
        (screen.viewport.nodes.opened, screen.viewport.nodes.workloads) = (Some(node.clone()), None);
        (screen.dialog, screen.spotlight) = (None, Some((node, subject)));
        screen.to_reveal = vec![".spotlight"];
        self.layout.uncover(Pane::Nodes);
        self.look();
    }

    pub(super) fn show_console(&mut self, console: Console) {
        self.console = console;
        self.layout.uncover(Pane::Commands);
    }

    /// Scrolls to what was asked for, and to the first pod since the user's last action that takes another's place.
    pub(super) fn reveal(&mut self, before: &NodesView) {
        let screen = &mut self.screen;
        if self.steps.is_idle() {
            self.effects.extend(screen.to_reveal.drain(..).map(|selector| Effect::Reveal(selector.to_owned())));
        }
        let now = &screen.view.nodes;
        let is_lost = |old: &&PodChip| chips(now).all(|pod| pod.uid != old.uid || pod.state == PodState::Terminating);
        let replaces = |new: &&PodChip| {
            chips(before).all(|old| old.uid != new.uid)
                && chips(before).filter(|old| old.owner == new.owner).any(|old| is_lost(&old))
        };
        if screen.follows_replacement
            && let Some(pod) = chips(now).find(replaces)
        {
            screen.follows_replacement = false;
            self.effects.push(Effect::Follow(format!("[data-uid='{}']", pod.uid)));
        }
    }
}

fn chips(nodes: &NodesView) -> impl Iterator<Item = &PodChip> {
    let cards = nodes.groups.items.iter().flat_map(|group| &group.cards);
    cards.flat_map(|card| &card.pods).chain(&nodes.pending.items)
}
