//! The timeline beside the clock: a slider, with marks for commands and evictions.

use schedlab_message::message;
use schedlab_protocol::{Action, Cursor, Mark, MarkKind, Timeline};
use yew::prelude::*;

use super::Ui;
use super::text::share;
use crate::event::{Event, Look};
use crate::language::words;

/// The room that a label needs, in hundredths of a percent of the track.
const LABEL_WIDTH: i64 = 5000;

/// The stretch of time that the track and the pod timeline cover.
#[derive(Clone, Copy)]
pub struct Axis {
    pub start: i64,
    pub end: i64,
}

impl Axis {
    pub fn of(timeline: &Timeline) -> Axis {
        Axis { start: timeline.start, end: timeline.end }
    }

    /// How far along it a time is, from 0 to 10,000.
    pub fn share(self, at: i64) -> i64 {
        share(at.saturating_sub(self.start), self.end - self.start)
    }

    pub fn style(self, at: i64) -> String {
        format!("--share:{}", self.share(at))
    }
}

/// They appear once the track is long enough to have a use for them.
pub fn zoom_buttons(ui: &Ui) -> Html {
    let most = ui.state.screen.view.timeline.max_zoom;
    let times = ui.state.screen.viewport.zoom.min(most);
    let zoom = |times| Event::Look(Look::Zoom(times));
    html! {
        <div class={classes!("zoom", (most == 0).then_some("unused"))}>
            {ui.repeating_icon("quiet icon zoom-out", &message!("clock-zoom-out"), times.checked_sub(1).map(zoom))}
            {ui.repeating_icon("quiet icon zoom-in", &message!("clock-zoom-in"), (times < most).then(|| zoom(times + 1)))}
        </div>
    }
}

pub fn track(ui: &Ui) -> Html {
    let state = ui.state;
    let timeline = &state.screen.view.timeline;
    let axis = state.clock.held.map_or(Axis::of(timeline), |(start, end)| Axis { start, end });
    let now = state.steps.seeking().unwrap_or(state.work.cursor.at);
    let oninput = ui.dispatch.on_value(|seconds| {
        let at = seconds.parse::<i64>().unwrap_or_default().saturating_mul(1000);
        Event::Act(Action::Seek(Cursor::after(at)))
    });
    let labels = labelled(&timeline.marks, state.work.cursor, axis).into_iter().map(|mark| {
        let text = AttrValue::from(mark_name(mark));
        let onclick = ui.dispatch.on(Event::Act(Action::Seek(mark.cursor)));
        html! {
            <button type="button" class="mark-label" style={axis.style(mark.cursor.at)} title={&text} {onclick}>
                {text}
            </button>
        }
    });
    html! {
        <div class="track">
            <span class="elapsed" style={axis.style(now)} />
            {marks(&timeline.marks, state.work.cursor, axis)}
            <span class="thumb" style={axis.style(now)} />
            <input type="range" aria-label={words(&message!("clock-timeline"))} aria-valuetext={timeline.clock.clone()}
                min={(axis.start / 1000).to_string()} max={(axis.end / 1000).to_string()}
                value={(now / 1000).to_string()} {oninput}
                onpointerdown={ui.dispatch.on(Event::Scrubbing(true))}
                onpointerup={ui.dispatch.on(Event::Scrubbing(false))}
                onpointercancel={ui.dispatch.on(Event::Scrubbing(false))} />
            {for labels}
        </div>
    }
}

fn mark_name(mark: &Mark) -> String {
    words(&message!("timeline-mark", clock = mark.clock, label = mark.label))
}

/// The marks on an axis. Those still to come are hollow.
pub fn marks(marks: &[Mark], cursor: Cursor, axis: Axis) -> Html {
    let dots = marks.iter().map(|mark| {
        let kind = match mark.kind {
            MarkKind::Command => "command",
            MarkKind::Failure => "failure",
            MarkKind::Taint => "tainting",
            MarkKind::Eviction => "eviction",
            MarkKind::PressureEviction => "pressure",
        };
        let class = classes!("dot", kind, (mark.cursor.at > cursor.at).then_some("coming"));
        let title = mark_name(mark);
        html! { <span {class} {title} style={axis.style(mark.cursor.at)} /> }
    });
    dots.collect()
}

/// The marks that have room for a label. The next eviction has first claim, then the past from the latest back, then
/// the rest of the future.
fn labelled(marks: &[Mark], cursor: Cursor, axis: Axis) -> Vec<&Mark> {
    let (past, future) = marks.split_at(marks.partition_point(|mark| mark.cursor.at <= cursor.at));
    let next_eviction = future.iter().find(|mark| matches!(mark.kind, MarkKind::Eviction | MarkKind::PressureEviction));
    let mut chosen: Vec<&Mark> = Vec::new();
    for mark in next_eviction.into_iter().chain(past.iter().rev()).chain(future) {
        let position = axis.share(mark.cursor.at);
        if chosen.iter().all(|other| (axis.share(other.cursor.at) - position).abs() >= LABEL_WIDTH) {
            chosen.insert(chosen.partition_point(|other| other.cursor < mark.cursor), mark);
        }
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_eviction_keeps_its_label_when_commands_crowd_it() {
        let mark = |at, kind| Mark { cursor: Cursor::after(at), kind, ..Mark::default() };
        let marks = [
            mark(0, MarkKind::Command),
            mark(5, MarkKind::Command),
            mark(55, MarkKind::Command),
            mark(60, MarkKind::Eviction),
        ];
        let times: Vec<_> = labelled(&marks, Cursor::after(20), Axis { start: 0, end: 100 })
            .iter()
            .map(|mark| mark.cursor.at)
            .collect();
        assert_eq!(times, [5, 60]);
    }
}
