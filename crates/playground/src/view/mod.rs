//! Draws up what the page shows: no more than its viewport has room for, however large the cluster is.

mod answers;
mod card;
mod events;
mod history;
mod labels;
mod lanes;
mod missing;
mod nodes;
mod owners;
mod pod;
mod short_names;
mod spotlight;
mod terminal;
mod track;
mod why;
mod workloads;

use std::rc::Rc;

use schedlab_api::{Release, Time};
use schedlab_cluster::Cluster;
use schedlab_lesson::goal_status;
use schedlab_protocol::{Panel, ReleaseMenu, Tab, View, Viewport};
use schedlab_scenario::Run;
use schedlab_session::Session;

use crate::advice::Findings;
use crate::convert::page_cursor;
use crate::files::Files;
use crate::{import_report, release};
use answers::Answers;
use lanes::Lanes;
use owners::Owners;
pub(crate) use short_names::ShortNames;
use spotlight::Spotlight;
use track::Track;
use workloads::Workloads;

const MAX_OBJECTS_FOR_LIVE_ADVICE: usize = 500;

/// Whether a pass over every workload takes too long for a click to wait for it.
fn is_large(cluster: &Cluster) -> bool {
    cluster.pod_count() + cluster.node_count() > 2000
}

/// What one view is asked for.
pub(crate) struct Frame<'a> {
    pub(crate) revision: u32,
    pub(crate) viewport: &'a Viewport,
    /// The user is dragging along the track.
    pub(crate) is_scrubbing: bool,
}

/// What is kept from one view to the next, because it is dear to work out or must not jump about.
#[derive(Default)]
pub(crate) struct Views {
    files: Files,
    track: Track,
    owners: Owners,
    spotlight: Spotlight,
    answers: Answers,
    lanes: Memo<Stamp, Lanes>,
    workloads: Memo<Stamp, Workloads>,
    advice: Memo<Stamp, Findings>,
    release: Memo<Release, ReleaseMenu>,
}

impl Views {
    /// The view of a session whose work is done. It may look ahead a little further.
    pub(crate) fn render(&mut self, session: &mut Session, frame: &Frame) -> View {
        self.track.extend(session, frame.is_scrubbing, frame.viewport.zoom);
        self.files.refresh(session, frame.viewport);
        let (session, viewport) = (&*session, frame.viewport);
        let stamp = Stamp::of(session, session.run());
        let release = release::of(session);
        View {
            revision: frame.revision,
            cursor: page_cursor(session.run().cursor()),
            release: self.release.get(release, || release::menu(release)).clone(),
            timeline: self.track.timeline(session),
            nodes: nodes::view(session, &stamp, viewport, &mut self.spotlight, &mut self.owners, &mut self.workloads),
            panel: self.panel(session, &stamp, viewport),
            advice_count: self.advice_count(session, &stamp, viewport.panel.tab),
            files: self.files.tabs(),
            file: self.files.open_file(viewport),
            terminal: terminal::entries(session, viewport.terminal_entries),
            waiting: terminal::waiting(session),
            future_commands: terminal::future_commands(session),
            future_failures: terminal::future_failures(session),
            goal: viewport.goal.as_ref().map(|goal| goal_status(goal, session.script(), session.run())),
            import_report: import_report::of(session.run()),
        }
    }

    /// Does a slice of the search for all that is wrong at the cursor, and says whether it is over.
    pub(crate) fn search(&mut self, session: &Session) -> bool {
        self.answers.search(session.run().cluster(), Stamp::of(session, session.run()))
    }

    fn panel(&mut self, session: &Session, stamp: &Stamp, viewport: &Viewport) -> Panel {
        let (cluster, query) = (session.run().cluster(), &viewport.panel);
        match query.tab {
            Tab::WhatIf => Panel::Empty,
            Tab::Why if viewport.selected.is_none() => self.answers.panel(cluster, stamp, &self.files, viewport),
            Tab::Why => {
                let explanation = self.spotlight.explanation(cluster, stamp, viewport.selected.as_ref());
                explanation.map_or(Panel::Empty, |explanation| {
                    Panel::Why(Box::new(why::view(&explanation, cluster, &self.files, viewport)))
                })
            }
            Tab::Events => Panel::Events(events::rows(cluster, query)),
            Tab::PodTimeline => {
                // The run that has gone ahead knows more, unless it has had to forget the beginning for that.
                let ahead = session.future().run();
                let run = if ahead.cluster().history().forgotten() == 0 { ahead } else { session.run() };
                let lanes = self.lanes.get(Stamp::of(session, run), || Lanes::of(run.cluster(), &mut self.owners));
                Panel::PodTimeline(lanes.timeline(query, run.cursor().at, self.track.causes(session)))
            }
            Tab::Advice => Panel::Advice(self.advice(session, stamp).rows(query.rows, &viewport.drafts)),
        }
    }

    fn advice(&mut self, session: &Session, stamp: &Stamp) -> &Findings {
        self.advice.get(stamp.clone(), || Findings::on(session.run().cluster(), self.files.short_files()))
    }

    /// Above some hundred pods the count waits for an edit or for the tab to open, so that it does not slow the clock.
    /// On a large cluster an edit drops it, and only the tab brings it back.
    fn advice_count(&mut self, session: &Session, stamp: &Stamp, tab: Tab) -> u32 {
        let cluster = session.run().cluster();
        let can_wait = tab != Tab::Advice && cluster.pod_count() + cluster.node_count() > MAX_OBJECTS_FOR_LIVE_ADVICE;
        match &self.advice.0 {
            Some((known, advice)) if can_wait && known.script == stamp.script => advice.count(),
            _ if can_wait && is_large(cluster) => 0,
            _ => self.advice(session, stamp).count(),
        }
    }
}

/// Equal for two runs only if their clusters differ in nothing but the time.
#[derive(Clone, PartialEq)]
struct Stamp {
    script: Identity,
    seed: u64,
    version: u64,
    events: u64,
    /// A crash loop goes on without a write.
    next_status_change: Option<Time>,
    next_command: usize,
}

/// A text that equals only its own clones. A script with an imported cluster is too long to compare for each view.
#[derive(Clone)]
struct Identity(Rc<str>);

impl PartialEq for Identity {
    fn eq(&self, other: &Identity) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Stamp {
    fn of(session: &Session, run: &Run) -> Stamp {
        Stamp {
            script: Identity(Rc::clone(session.text())),
            seed: session.seed(),
            version: run.cluster().version(),
            events: run.cluster().events().total(),
            next_status_change: run.cluster().next_status_change(),
            next_command: run.next_command(),
        }
    }
}

/// The value that was last worked out, and what from.
struct Memo<K, V>(Option<(K, V)>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Memo(None)
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    fn get(&mut self, key: K, work_out: impl FnOnce() -> V) -> &V {
        self.0.take_if(|(known, _)| *known != key);
        &self.0.get_or_insert_with(|| (key, work_out())).1
    }
}
