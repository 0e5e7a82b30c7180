//! The tried fixes for what Why explains. Trying them is dear, so it waits until the clock stands still.

use schedlab_message::Message;
use schedlab_protocol::{Offer, Panel, Request, Response, Subject};

use super::State;
use super::answer::Answer;
use crate::event::Topic;

/// On a larger cluster the trials would hold up the next click, so the user asks for them.
const MOST_OBJECTS_UNASKED: u32 = 300;

#[derive(Default)]
pub(super) struct Search {
    /// For a subject, in the cluster with this stamp.
    found: Answer<(Subject, u32), Vec<Offer>>,
    wanted: Option<(Subject, u32)>,
    has_failed: bool,
}

impl Search {
    pub(super) fn answered(&mut self, answer: Result<Response, Message>) {
        let (offers, has_failed) = match answer {
            Ok(Response::Fixes(offers)) => (offers, false),
            _ => (Vec::new(), true),
        };
        self.found.receive(offers);
        if has_failed {
            // Trying again unasked could stop the engine again and again.
            self.found.forget();
            (self.wanted, self.has_failed) = (None, true);
        }
    }
}

/// How the search for the shown subject's fixes stands.
pub enum Fixes<'a> {
    Unneeded,
    /// The clock moves.
    PutOff,
    /// It waits to be asked for.
    Offered,
    Trying,
    Found(&'a [Offer]),
}

impl State {
    /// What Why shows now, if it may need a fix.
    fn patient(&self) -> Option<(Subject, u32)> {
        let subject = match &self.screen.view.panel {
            _ if self.options.read_only => return None,
            Panel::Why(why) if why.is_unready => Subject::new("pod", &why.pod.namespace, &why.pod.name),
            // A node that is well may still have something that would hold up its drain.
            Panel::Answer(answer, _) if answer.is_wrong || answer.subject.kind == "node" => answer.subject.clone(),
            _ => return None,
        };
        Some((subject, self.screen.stamp))
    }

    pub fn fixes(&self) -> Fixes<'_> {
        let (search, nodes) = (&self.screen.fixes, &self.screen.view.nodes);
        let needs_asking = search.has_failed || nodes.node_count + nodes.pod_count > MOST_OBJECTS_UNASKED;
        match self.patient() {
            None => Fixes::Unneeded,
            _ if self.clock.is_playing() || self.clock.held.is_some() => Fixes::PutOff,
            patient if search.found.about() == patient.as_ref() => Fixes::Found(search.found.value()),
            patient if needs_asking && search.wanted != patient => Fixes::Offered,
            _ => Fixes::Trying,
        }
    }

    pub(super) fn want_fixes(&mut self) {
        self.screen.fixes.wanted = self.patient();
    }

    pub(super) fn send_fixes(&mut self) {
        if matches!(self.fixes(), Fixes::Trying)
            && let Some(patient) = self.patient()
            && self.screen.fixes.found.ask(patient.clone())
        {
            self.ask(Topic::Fixes, Request::Fixes(patient.0));
        }
    }
}
