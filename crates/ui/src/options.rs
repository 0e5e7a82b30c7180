//! How the page is set up. The default is the full playground; an embed changes it.

/// Fixed for as long as the page is open.
#[derive(Clone, Default, PartialEq)]
pub struct Options {
    /// A slim header, natural height, no autosave and no taking of focus.
    pub embedded: bool,
    pub panels: Panels,
    /// The clock and the selection work, but nothing changes the scenario.
    pub read_only: bool,
    pub autoplay: bool,
    /// A playing clock goes back to the start when nothing lies ahead.
    pub loops: bool,
    /// As low as it can be, without the tools above the nodes.
    pub compact: bool,
    /// The time to open at, in milliseconds, in place of the link's own.
    pub start: Option<i64>,
    /// The Kubernetes release of a script that names none.
    pub release: Option<String>,
}

/// The parts of the page that are shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Panels {
    pub nodes: bool,
    pub editor: bool,
    pub clock: bool,
    pub why: bool,
    pub events: bool,
    pub timeline: bool,
    pub advice: bool,
    pub what_if: bool,
    pub terminal: bool,
    pub script: bool,
}

impl Default for Panels {
    fn default() -> Self {
        Self {
            nodes: true,
            editor: true,
            clock: true,
            why: true,
            events: true,
            timeline: true,
            advice: true,
            what_if: true,
            terminal: true,
            script: true,
        }
    }
}
