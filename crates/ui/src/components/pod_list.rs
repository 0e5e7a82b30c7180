//! The pods on a card or in the tray. A pod that leaves stays for a moment, so that the eye can follow it.

use schedlab_message::{Message, message};
use schedlab_protocol::{Countdown, PodChip, PodName, PodState};
use yew::prelude::*;

use super::text::{keeping_end, owner_class, share_style, span};
use super::{Dispatch, Ui, flag};
use crate::event::{Event, Look};
use crate::language::{plain_words, words};

/// A hidden tab ends no animations, so without a bound an eviction loop would pile up pods that have left.
const MOST_LEAVING: usize = 8;

pub fn pod_list(ui: &Ui, pods: &[PodChip]) -> Html {
    let state = ui.state;
    // The time matters only to a countdown, and a list whose properties stay the same is not drawn again.
    let now = if pods.iter().any(|pod| pod.countdown.is_some()) { state.work.cursor.at } else { 0 };
    let selected = state.screen.viewport.selected.clone();
    html! { <PodList pods={pods.to_vec()} {now} {selected} dispatch={ui.dispatch.clone()} /> }
}

/// The pods as rows of a virtual list, where coming and going is only scrolling.
pub fn pod_rows(ui: &Ui, pods: &[PodChip]) -> Html {
    let (selected, now) = (ui.state.screen.viewport.selected.as_ref(), ui.state.work.cursor.at);
    let row = |chip: &PodChip| html! { <li key={chip.uid.as_str()} class="pod-row">{button(chip, false, selected, now, ui.dispatch)}</li> };
    pods.iter().map(row).collect()
}

pub fn state_class(state: PodState) -> &'static str {
    match state {
        PodState::Pending => "pending",
        PodState::Starting => "starting",
        PodState::Ready => "running",
        PodState::Unready => "unready",
        PodState::Terminating => "terminating",
        PodState::Succeeded => "succeeded",
        PodState::Failed => "failed",
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    pods: Vec<PodChip>,
    now: i64,
    selected: Option<PodName>,
    dispatch: Dispatch,
}

struct Shown {
    chip: PodChip,
    leaving: bool,
}

struct PodList {
    shown: Vec<Shown>,
}

/// The present pods, with those that have left put back where they were.
fn merge(before: Vec<Shown>, pods: &[PodChip]) -> Vec<Shown> {
    let mut shown: Vec<_> = pods.iter().map(|chip| Shown { chip: chip.clone(), leaving: false }).collect();
    let gone = before.into_iter().enumerate().filter(|(_, old)| pods.iter().all(|chip| chip.uid != old.chip.uid));
    for (index, old) in gone.take(MOST_LEAVING) {
        shown.insert(index.min(shown.len()), Shown { chip: old.chip, leaving: true });
    }
    shown
}

impl Component for PodList {
    /// The uid of a pod that has faded out.
    type Message = String;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self { shown: merge(Vec::new(), &context.props().pods) }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        self.shown = merge(std::mem::take(&mut self.shown), &context.props().pods);
        true
    }

    fn update(&mut self, _: &Context<Self>, uid: String) -> bool {
        self.shown.retain(|pod| !pod.leaving || pod.chip.uid != uid);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        html! { <ul class="pods">{for self.shown.iter().map(|shown| pod(context, shown))}</ul> }
    }
}

fn pod(context: &Context<PodList>, Shown { chip, leaving }: &Shown) -> Html {
    let props = context.props();
    let uid = chip.uid.clone();
    let onanimationend = leaving.then(|| context.link().callback(move |_| uid.clone()));
    html! {
        <li key={chip.uid.as_str()} class={leaving.then_some("leaving")} aria-hidden={leaving.then_some("true")}
            {onanimationend}>
            {button(chip, *leaving, props.selected.as_ref(), props.now, &props.dispatch)}
        </li>
    }
}

fn button(chip: &PodChip, is_leaving: bool, selected: Option<&PodName>, now: i64, dispatch: &Dispatch) -> Html {
    let is_selected = selected == Some(&chip.pod);
    let onclick = dispatch.on(Event::Look(Look::Select((!is_selected).then(|| chip.pod.clone()))));
    let PodName { namespace, name } = &chip.pod;
    let placed = |status: &Message| match namespace.as_str() {
        "default" => status.clone(),
        _ => message!("chip-in-namespace", namespace, status),
    };
    let facts = match &chip.volumes {
        Some(volumes) => message!("chip-with-volumes", status = chip.status, volumes),
        None => chip.status.clone(),
    };
    let title = plain_words(&message!("chip-title", namespace, name, facts));
    let label = plain_words(&message!("chip-label", name, facts = placed(&facts)));
    let marks = [
        chip.found.then_some("found"),
        chip.is_faulty.then_some("faulty"),
        chip.volumes.as_ref().map(|_| "has-volumes"),
    ];
    html! {
        <button type="button" class={classes!("pod", state_class(chip.state), owner_class(chip.owner), marks.into_iter().collect::<Classes>())}
            data-uid={chip.uid.clone()}
            aria-pressed={flag(is_selected)} disabled={is_leaving} {title} aria-label={label} {onclick}>
            {chip.countdown.filter(|_| !is_leaving).map(|countdown| ring(countdown, now))}
            {keeping_end("pod-name", name)}
            {span("pod-status", &placed(&chip.status))}
        </button>
    }
}

fn ring(Countdown { started, due }: Countdown, now: i64) -> Html {
    let left = due.saturating_sub(now);
    html! { <span class="ring" style={share_style(left, due.saturating_sub(started))}>{words(&time_left(left))}</span> }
}

/// Whole seconds, rounded up, for as long as they fit in the ring; then larger units.
fn time_left(milliseconds: i64) -> Message {
    let seconds = milliseconds.max(0).unsigned_abs().div_ceil(1000);
    match seconds {
        0..1000 => message!("chip-seconds", count = seconds),
        1000..6000 => message!("chip-minutes", count = seconds / 60),
        6000..360_000 => message!("chip-hours", count = seconds / 3600),
        360_000..86_400_000 => message!("chip-days", count = seconds / 86_400),
        _ => message!("chip-years"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ring_never_shows_zero_before_the_eviction() {
        let shown = [30_000, 29_001, 1, 0, 300_000, 3_600_000, 86_400_000, i64::MAX].map(time_left);
        assert_eq!(shown, ["30s", "30s", "1s", "0s", "300s", "60m", "24h", "years"]);
    }

    #[test]
    fn a_pod_that_has_left_keeps_its_place_until_it_has_faded() {
        let pods = |uids: &str| -> Vec<_> {
            uids.chars().map(|uid| PodChip { uid: uid.into(), ..PodChip::default() }).collect()
        };
        let shown = merge(merge(Vec::new(), &pods("abc")), &pods("acd"));
        let shown: Vec<_> = shown.iter().map(|pod| (pod.chip.uid.as_str(), pod.leaving)).collect();
        assert_eq!(shown, [("a", false), ("b", true), ("c", false), ("d", false)]);
    }
}
