//! A lane for each pod, under a plot of its workload's ready replicas.

use schedlab_message::{Message, message};
use schedlab_protocol::{Action, Cursor, PodState, PodTimeline, ReadyCount, Span, TimelineRow};
use yew::prelude::*;

use super::Ui;
use super::answer::ask_button;
use super::lists::virtual_list;
use super::pod_list::state_class;
use super::text::{empty, keeping_end, owner_class, span};
use super::track::{Axis, marks};
use crate::dom;
use crate::event::{Event, Look};
use crate::language::words;

fn legend() -> [(PodState, Message); 7] {
    [
        (PodState::Pending, message!("timeline-pending")),
        (PodState::Starting, message!("timeline-starting")),
        (PodState::Ready, message!("timeline-ready")),
        (PodState::Unready, message!("timeline-not-ready")),
        (PodState::Terminating, message!("timeline-terminating")),
        (PodState::Succeeded, message!("timeline-succeeded")),
        (PodState::Failed, message!("timeline-failed")),
    ]
}

pub fn pod_timeline(ui: &Ui, timeline: &PodTimeline) -> Html {
    if timeline.rows.total == 0 {
        return empty(&message!("timeline-no-pods-to-show"));
    }
    let (cursor, track) = (ui.state.work.cursor, &ui.state.screen.view.timeline);
    let axis = Axis::of(track);
    let dispatch = ui.dispatch.clone();
    let seek = Callback::from(move |event: MouseEvent| {
        let seconds = (dom::fraction_across(&event) * (axis.end - axis.start) as f64 / 1000.0).round() as i64;
        dispatch.send(Event::Act(Action::Seek(Cursor::after(axis.start + seconds * 1000))));
    });
    let lane = |class: String, name: Html, content: Html| {
        html! { <li {class}>{name}<div class="lane" onclick={&seek}>{content}</div></li> }
    };
    let rows = timeline.rows.items.iter().map(|row| match row {
        TimelineRow::Workload { name, subject, owner, ready } => {
            let count = ready.iter().rfind(|change| change.at <= cursor.at).map_or(0, |change| change.count);
            let count = span("muted", &message!("timeline-ready-count", count));
            let label = html! { <>{keeping_end("name", &words(name))}{count}</> };
            let name = ask_button(ui, "lane-name", subject.clone(), label);
            lane(format!("lane-row workload {}", owner_class(*owner)), name, plot(ready, timeline.until, axis))
        }
        TimelineRow::Pod { pod, spans } => {
            let onclick = ui.dispatch.on(Event::Look(Look::Select(Some(pod.clone()))));
            let name = html! {
                <button type="button" class="link lane-name" aria-label={pod.name.clone()} title={pod.name.clone()} {onclick}>
                    {keeping_end("name", &pod.name)}
                </button>
            };
            let spans = spans.iter().filter(|stretch| stretch.to >= axis.start && stretch.from <= axis.end);
            lane("lane-row".into(), name, spans.map(|stretch| bar(stretch, axis)).collect())
        }
    });
    let ticks =
        track.ticks.iter().map(|tick| html! { <span class="tick" style={axis.style(tick.at)}>{&tick.clock}</span> });
    let legend = legend()
        .map(|(state, name)| html! { <li><span class={classes!("stretch", state_class(state))} />{words(&name)}</li> });
    html! {
        <div class="pod-timeline">
            <div class="axis" onclick={&seek}>
                {for ticks}
                {marks(&timeline.marks, cursor, axis)}
                <span class="now" style={axis.style(cursor.at)} />
            </div>
            {virtual_list(ui, &message!("timeline-pod-lanes"), timeline.rows.start, timeline.rows.total, rows.collect())}
            <ul class="legend" aria-label={words(&message!("timeline-legend"))}>{for legend}</ul>
        </div>
    }
}

fn bar(stretch: &Span, axis: Axis) -> Html {
    let style = format!("{};--until:{}", axis.style(stretch.from), axis.share(stretch.to));
    let text = AttrValue::from(words(&stretch.text));
    let class = classes!("stretch", state_class(stretch.state));
    html! { <span {class} {style} role="img" aria-label={&text} title={text} /> }
}

/// A step chart, in which an outage is a dip to the floor.
fn plot(ready: &[ReadyCount], until: i64, axis: Axis) -> Html {
    let most = ready.iter().map(|change| change.count).max().unwrap_or_default().max(1);
    let mut path = format!("M0 {most}");
    path.extend(ready.iter().map(|change| format!("H{}V{}", axis.share(change.at), most - change.count)));
    path += &format!("H{}V{most}", axis.share(until));
    html! {
        <svg viewBox={format!("0 0 10000 {most}")} preserveAspectRatio="none" aria-hidden="true"><path d={path} /></svg>
    }
}
