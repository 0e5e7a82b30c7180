//! How much of each list the page asks for.

use schedlab_protocol::{NodeQuery, PanelQuery, Tab, Viewport, Window};

/// More rows than the tallest panel has room for, so that scrolling seldom shows a gap.
pub const FIRST_ROWS: Window = Window { start: 0, count: 70 };
/// The same for the tray of Pending pods.
const FIRST_PENDING: Window = Window { start: 0, count: 40 };
/// How many more of the terminal's entries are shown at a time.
pub const TERMINAL_PAGE: u32 = 100;
/// No fewer than there can be cards, so that only a map has pages.
const GROUP_PAGE: u32 = 30;
const PODS_PER_CARD: u32 = 18;

/// What the page looks at first, when `tab` is open.
pub fn first_viewport(tab: Tab) -> Viewport {
    Viewport {
        nodes: NodeQuery {
            groups: Window { start: 0, count: GROUP_PAGE },
            pods_per_card: PODS_PER_CARD,
            pending: FIRST_PENDING,
            ..NodeQuery::default()
        },
        panel: PanelQuery { tab, rows: FIRST_ROWS, search: String::new() },
        terminal_entries: TERMINAL_PAGE,
        ..Viewport::default()
    }
}
