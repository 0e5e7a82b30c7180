//! The timeline beside the clock: a slider, with marks for commands and evictions.

use schedlab_protocol::{Action, Cursor, Mark, MarkKind};
use yew::prelude::*;

use super::Ui;
use super::text::{share, share_style};
use crate::message::Message;

/// The room that a label needs, in hundredths of a percent of the track.
const LABEL_WIDTH: i64 = 1800;

pub fn track(ui: &Ui) -> Html {
    let state = ui.state;
    let timeline = &state.view.timeline;
    let end = state.clock.held_end.unwrap_or(timeline.end);
    let now = state.steps.seeking().unwrap_or(state.cursor.at);
    let oninput = ui.dispatch.on_value(|seconds| {
        let at = seconds.parse::<i64>().unwrap_or_default().saturating_mul(1000);
        Message::Act(Action::Seek(Cursor::after(at)))
    });
    let labels = labelled(&timeline.marks, state.cursor, end).into_iter().map(|mark| {
        let text = AttrValue::from(format!("{} {}", mark.clock, mark.label));
        let onclick = ui.dispatch.on(Message::Act(Action::Seek(mark.cursor)));
        html! {
            <button type="button" class="mark-label" style={share_style(mark.cursor.at, end)} title={&text} {onclick}>
                {text}
            </button>
        }
    });
    html! {
        <div class="track">
            <span class="elapsed" style={share_style(now, end)} />
            {marks(&timeline.marks, state.cursor, end)}
            <span class="thumb" style={share_style(now, end)} />
            <input type="range" aria-label="Timeline" aria-valuetext={timeline.clock.clone()}
                max={(end / 1000).to_string()} value={(now / 1000).to_string()} {oninput}
                onpointerdown={ui.dispatch.on(Message::Scrubbing(true))}
                onpointerup={ui.dispatch.on(Message::Scrubbing(false))}
                onpointercancel={ui.dispatch.on(Message::Scrubbing(false))} />
            {for labels}
        </div>
    }
}

/// The marks on an axis that ends at `end`. Those still to come are hollow.
pub fn marks(marks: &[Mark], cursor: Cursor, end: i64) -> Html {
    let dots = marks.iter().map(|mark| {
        let kind = match mark.kind {
            MarkKind::Command => "command",
            MarkKind::Failure => "failure",
            MarkKind::Taint => "tainting",
            MarkKind::Eviction => "eviction",
        };
        let class = classes!("dot", kind, (mark.cursor.at > cursor.at).then_some("coming"));
        let title = format!("{} {}", mark.clock, mark.label);
        html! { <span {class} {title} style={share_style(mark.cursor.at, end)} /> }
    });
    dots.collect()
}

/// The marks that have room for a label. The next eviction has first claim, then the past from the latest back, then
/// the rest of the future.
fn labelled(marks: &[Mark], cursor: Cursor, end: i64) -> Vec<&Mark> {
    let (past, future) = marks.split_at(marks.partition_point(|mark| mark.cursor.at <= cursor.at));
    let next_eviction = future.iter().find(|mark| mark.kind == MarkKind::Eviction);
    let mut chosen: Vec<&Mark> = Vec::new();
    for mark in next_eviction.into_iter().chain(past.iter().rev()).chain(future) {
        let position = share(mark.cursor.at, end);
        if chosen.iter().all(|other| (share(other.cursor.at, end) - position).abs() >= LABEL_WIDTH) {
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
            mark(45, MarkKind::Command),
            mark(50, MarkKind::Eviction),
        ];
        let times: Vec<_> = labelled(&marks, Cursor::after(20), 100).iter().map(|mark| mark.cursor.at).collect();
        assert_eq!(times, [5, 50]);
    }
}
