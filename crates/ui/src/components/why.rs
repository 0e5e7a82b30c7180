//! Why a pod is where it is: a few sentences, then every node's reasons and scores.

use schedlab_message::{Message, message};
use schedlab_protocol::why::{Outcome, Score};
use schedlab_protocol::{Action, PodName, Sentence, Subject, VolumeRow, WhyRow, WhyView};
use yew::prelude::*;

use super::answer::{ask_button, related, summary};
use super::findings::{offers, place_link};
use super::lists::{Listed, row_pager};
use super::text::{code, keeping_end, labels, outcome_class, sentence_with, share_style, span};
use super::{Ui, flag, show};
use crate::event::{Dialog, Event, Look};
use crate::language::words;

pub fn why(ui: &Ui, why: &WhyView) -> Html {
    let shows_now = !why.gone && (ui.state.screen.why_now || why.attempt_clock.is_none());
    let rows = if shows_now { &why.now } else { &why.then };
    let home = why.then.items.iter().find(|row| row.chosen).map(|row| row.node.as_str());
    let moment = |label: &Message, now| {
        let onclick = ui.dispatch.on(Event::Look(Look::Now(now)));
        html! { <button type="button" aria-pressed={flag(now == shows_now)} {onclick}>{words(label)}</button> }
    };
    let was_placed = why.then.items.iter().any(|row| row.outcome == Outcome::Feasible) || rows.start > 0;
    let attempt = why.attempt_clock.as_ref().map(|clock| match was_placed {
        true => message!("panel-when-scheduled", clock),
        false => message!("panel-last-attempt", clock),
    });
    let (lead, details) = why.summary.split_at(why.summary.len().min(why.lead_length as usize));
    let volume = |row| volume(ui, &why.pod.namespace, row);
    html! {
        <div class="why">
            {summary(ui, Subject::new("pod", &why.pod.namespace, &why.pod.name), lead, details, home, false)}
            if !why.details.volumes.is_empty() {
                <div class="row">
                    <ul class="volumes" aria-label={words(&message!("panel-volumes"))}>{for why.details.volumes.iter().map(volume)}</ul>
                    {offers(ui, &why.details.offers, None)}
                </div>
            }
            <div class="row">
                <div class="segmented" role="group" aria-label={words(&message!("panel-moment"))}>
                    {attempt.map(|label| moment(&label, false))}
                    if !why.gone { {moment(&message!("panel-now"), true)} }
                </div>
                if why.tied > 0 {
                    <span class="muted" title={words(&message!("inquiry-odds-hint", count = why.tied))}>
                        {words(&message!("inquiry-odds", count = why.tied))}
                    </span>
                    {ui.button("link edits", &message!("panel-try-another-seed"), Event::Act(Action::Reseed))}
                }
                if let Some(pod) = &why.replaced_by { {pod_link(ui, &words(&message!("panel-go-to-replacement")), pod)} }
                if !why.gone { {ui.icon_button("quiet icon more edits pod-actions", &message!("panel-pod-actions"), Some(show(Dialog::PodMenu)))} }
            </div>
            if !rows.items.is_empty() { {table(ui, &rows.items)} }
            {row_pager(ui, Listed::Groups, rows)}
            {related(ui, &why.related)}
        </div>
    }
}

fn volume(ui: &Ui, namespace: &str, row: &VolumeRow) -> Html {
    let name = |name: &str| match name == row.claim {
        true => html! { <code>{ask_button(ui, "link", Subject::new("pvc", namespace, name), name.into())}</code> },
        false => code(name),
    };
    let class = classes!("volume", row.is_obstacle.then_some("obstacle"));
    html! { <li {class}>{sentence_with(&message!("panel-volume", claim = row.claim, facts = row.text), &name)}</li> }
}

fn pod_link(ui: &Ui, label: &str, pod: &PodName) -> Html {
    ui.name_button("link", label, Event::Look(Look::Select(Some(pod.clone()))))
}

/// A sentence in which the other pod is a link, then links to its line of YAML and to the taint or label on `node`.
pub fn linked(ui: &Ui, text: &Sentence, node: Option<&str>) -> Html {
    let spotlight = |label: &Message, subject: &Option<String>| {
        let (node, subject) = node.zip(subject.clone()).filter(|_| ui.state.options.panels.nodes)?;
        Some(ui.button("link", label, Event::Spotlight { node: node.into(), subject }))
    };
    let name = |name: &str| match text.pod.as_ref().filter(|pod| name.rsplit('/').next() == Some(&pod.name)) {
        Some(pod) => html! { <code>{pod_link(ui, name, pod)}</code> },
        None => code(name),
    };
    html! {
        <p>
            {sentence_with(&text.text, &name)}{" "}
            {place_link(ui, text.place.as_ref())}{" "}
            {spotlight(&message!("panel-show-taint"), &text.taint)}{" "}
            {spotlight(&message!("panel-show-label"), &text.label)}
        </p>
    }
}

/// A short heading for a scoring plugin.
fn heading(plugin: &str) -> Message {
    match plugin {
        "TaintToleration" => message!("panel-score-taints"),
        "NodeAffinity" => message!("panel-score-node-affinity"),
        "NodeResourcesFit" => message!("panel-score-resources"),
        "NodeResourcesBalancedAllocation" => message!("panel-score-balance"),
        "PodTopologySpread" => message!("panel-score-spread"),
        "InterPodAffinity" => message!("panel-score-pod-affinity"),
        "ImageLocality" => message!("panel-score-images"),
        other => Message::verbatim(other),
    }
}

fn table(ui: &Ui, rows: &[WhyRow]) -> Html {
    // A plugin that gives no node a point has decided nothing, and would only crowd the others.
    let mut plugins: Vec<&str> = Vec::new();
    for score in rows.iter().flat_map(|row| &row.scores).filter(|score| score.score != 0) {
        if !plugins.contains(&score.plugin.as_str()) {
            plugins.push(&score.plugin);
        }
    }
    let column = |label: &Message, title: Option<String>| html! { <th scope="col" {title}>{words(label)}</th> };
    html! {
        <table>
            <thead>
                <tr>
                    {column(&message!("panel-node"), None)}
                    {column(&message!("panel-filters"), None)}
                    {for plugins.iter().map(|plugin| column(&heading(plugin), Some(plugin.to_string())))}
                    if !plugins.is_empty() { {column(&message!("panel-total"), None)} }
                </tr>
            </thead>
            <tbody>{for rows.iter().map(|row| node_row(ui, row, &plugins))}</tbody>
        </table>
    }
}

fn node_row(ui: &Ui, row: &WhyRow, plugins: &[&str]) -> Html {
    let is_scored = !row.scores.is_empty() && !plugins.is_empty();
    let columns = if is_scored || plugins.is_empty() { 1 } else { plugins.len() + 2 };
    let name = if row.chosen { message!("panel-chosen-node", node = row.node) } else { Message::verbatim(&row.node) };
    let more = (row.unnamed > 0).then(|| message!("inquiry-more-nodes", count = row.unnamed));
    let names = [name].into_iter().chain(row.others.iter().map(|(node, _)| Message::verbatim(node)));
    let name = words(&labels(names.chain(more.clone()).collect()));
    let score_of = |plugin: &&str| score(plugin, &row.scores);
    html! {
        <tr class={row.chosen.then_some("chosen")}>
            <th scope="row" title={name.clone()} aria-label={name}>
                {keeping_end("node-name", &row.short_name)}{" "}if row.chosen { {span("badge good", &message!("panel-chosen"))} }
                {for row.others.iter().map(|(_, short)| html! { <div>{keeping_end("node-name", short)}</div> })}
                if let Some(more) = &more { <div class="muted">{words(more)}</div> }
            </th>
            <td colspan={columns.to_string()} class={outcome_class(row.outcome)}>
                if row.outcome == Outcome::Feasible { <p>{words(&message!("panel-passed"))}</p> }
                if row.outcome == Outcome::NotExamined { <p>{words(&message!("panel-not-examined"))}</p> }
                {for row.reasons.iter().map(|reason| linked(ui, reason, Some(&row.node)))}
            </td>
            if is_scored {
                {for plugins.iter().map(score_of)}
                <td class="total" data-label={words(&message!("panel-total"))}>{row.total}</td>
            }
        </tr>
    }
}

fn score(plugin: &str, scores: &[Score]) -> Html {
    let score = scores.iter().find(|score| score.plugin == plugin);
    let (points, max) = score.map_or((0, 0), |score| (score.score, score.max));
    html! {
        <td class="score" data-label={words(&heading(plugin))} title={words(&message!("panel-points", points, max))}>
            <span>{points}</span><span class="bar" style={share_style(points.into(), max.into())} />
        </td>
    }
}
