//! An embed's settings. Their names, as URL parameters and as attributes of `<sched-lab>`, are permanent.

use crate::options::{Options, Panels};

/// Each panel's name in the `panels` setting.
pub const PANELS: [&str; 10] =
    ["nodes", "editor", "clock", "why", "events", "timeline", "advice", "whatif", "terminal", "script"];

const DEFAULT_PANELS: [&str; 4] = ["nodes", "editor", "clock", "why"];
const COMPACT_PANELS: [&str; 2] = ["nodes", "clock"];

/// The colours of an embed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    /// Those of the host page, or else of the reader's system.
    Automatic,
    Light,
    Dark,
}

/// How an embedded scenario is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// Names from [`PANELS`], in its order. Never empty.
    panels: Vec<&'static str>,
    /// Only written here. The page's start-up script applies it, before anything is drawn.
    pub theme: Theme,
    /// Simulated milliseconds.
    pub start: Option<i64>,
    pub autoplay: bool,
    pub loops: bool,
    pub compact: bool,
    pub read_only: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            panels: DEFAULT_PANELS.into(),
            theme: Theme::Automatic,
            start: None,
            autoplay: false,
            loops: false,
            compact: false,
            read_only: false,
        }
    }
}

impl Settings {
    /// Reads the URL's parameters. A value that is not understood is ignored, since a later release may have made it.
    pub fn read(parameter: &dyn Fn(&str) -> Option<String>) -> Self {
        let asked = parameter("panels").unwrap_or_default();
        let settings = Self {
            start: parameter("at").and_then(|seconds| milliseconds(&seconds)),
            autoplay: parameter("autoplay").is_some(),
            loops: parameter("loop").is_some(),
            read_only: parameter("readonly").is_some(),
            ..Self::default().with_compact(parameter("compact").is_some())
        };
        settings.with_panels(&|panel| asked.split([',', ' ']).any(|name| name == panel))
    }

    /// The settings that differ from the defaults, by name. A flag has no value. No value needs escaping.
    pub fn written(&self) -> Vec<(&'static str, Option<String>)> {
        let theme = match self.theme {
            Theme::Automatic => None,
            Theme::Light => Some("light"),
            Theme::Dark => Some("dark"),
        };
        let settings = [
            (self.panels != self.default_panels()).then(|| ("panels", Some(self.panels.join(",")))),
            theme.map(|theme| ("theme", Some(theme.to_owned()))),
            self.start.map(|start| ("at", Some(seconds(start)))),
            self.autoplay.then_some(("autoplay", None)),
            self.loops.then_some(("loop", None)),
            self.compact.then_some(("compact", None)),
            self.read_only.then_some(("readonly", None)),
        ];
        settings.into_iter().flatten().collect()
    }

    fn default_panels(&self) -> &'static [&'static str] {
        if self.compact { &COMPACT_PANELS } else { &DEFAULT_PANELS }
    }

    /// The same settings in the other layout. Panels that were left at their default follow it.
    pub fn with_compact(&self, compact: bool) -> Self {
        let next = Self { compact, ..self.clone() };
        if self.panels == self.default_panels() { Self { panels: next.default_panels().into(), ..next } } else { next }
    }

    pub fn shows(&self, panel: &str) -> bool {
        self.panels.contains(&panel)
    }

    /// Whether this is the one panel left, which cannot be hidden.
    pub fn shows_only(&self, panel: &str) -> bool {
        self.panels == [panel]
    }

    /// The same settings with the panels that `is_wanted` picks, unless it picks none.
    pub fn with_panels(&self, is_wanted: &dyn Fn(&str) -> bool) -> Self {
        let panels: Vec<_> = PANELS.into_iter().filter(|name| is_wanted(name)).collect();
        if panels.is_empty() { self.clone() } else { Self { panels, ..self.clone() } }
    }

    pub fn to_options(&self) -> Options {
        let [nodes, editor, clock, why, events, timeline, advice, what_if, terminal, script] =
            PANELS.map(|name| self.shows(name));
        Options {
            embedded: true,
            panels: Panels { nodes, editor, clock, why, events, timeline, advice, what_if, terminal, script },
            read_only: self.read_only,
            autoplay: self.autoplay,
            loops: self.loops,
            compact: self.compact,
            start: self.start,
            release: None,
        }
    }
}

/// Reads seconds, with a fraction down to milliseconds.
fn milliseconds(seconds: &str) -> Option<i64> {
    let (whole, fraction) = seconds.split_once('.').unwrap_or((seconds, ""));
    let is_number = !whole.is_empty() && whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
    format!("{whole}{fraction:0<3.3}").parse().ok().filter(|_| is_number)
}

fn seconds(milliseconds: i64) -> String {
    let text = format!("{}.{:03}", milliseconds / 1000, milliseconds % 1000);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(parameters: &[(&str, &str)]) -> Settings {
        Settings::read(&|wanted| parameters.iter().find(|(name, _)| *name == wanted).map(|&(_, value)| value.into()))
    }

    #[test]
    fn panels_come_in_any_order_and_unknown_ones_are_ignored() {
        assert_eq!(read(&[("panels", "terminal, hologram,nodes")]).panels, ["nodes", "terminal"]);
        assert_eq!(read(&[("panels", "hologram")]), Settings::default());
    }

    #[test]
    fn a_compact_embed_has_fewer_panels_unless_it_names_them() {
        assert_eq!(read(&[("compact", "")]).panels, ["nodes", "clock"]);
        assert_eq!(read(&[("compact", "")]).written(), [("compact", None)]);
        assert_eq!(read(&[("compact", ""), ("panels", "why")]).panels, ["why"]);
    }

    #[test]
    fn a_start_time_reads_back_as_it_was_written() {
        for (text, time) in [("0", 0), ("100", 100_000), ("12.5", 12_500), ("0.001", 1)] {
            let settings = read(&[("at", text)]);
            assert_eq!(settings.start, Some(time));
            assert_eq!(settings.written(), [("at", Some(text.to_owned()))]);
        }
    }

    #[test]
    fn a_start_time_that_is_no_number_of_seconds_is_ignored() {
        for text in ["", "-1", "1e3", "1.2.3", "0:30", "99999999999999999999"] {
            assert_eq!(read(&[("at", text)]).start, None, "{text}");
        }
    }
}
