//! The first visit's hint, which leads to a countdown and an eviction.

use schedlab_protocol::{Action, PodState};

use super::{Origin, State};
use crate::samples;

/// How far a newcomer has come with the line that says what to try.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tour {
    Offered,
    Watching,
    Watched,
    #[default]
    Over,
}

impl State {
    pub(super) fn start_tour(&mut self) {
        self.screen.tour = Tour::Watching;
        self.act(Action::Run(samples::TOUR_COMMAND.into()), Origin::Page);
        self.clock.play();
    }

    /// Selects the pod that counts down, and stops the clock once its replacement runs.
    pub(super) fn follow_tour(&mut self, is_revised: bool) {
        let screen = &mut self.screen;
        let cards = screen.view.nodes.groups.items.iter().flat_map(|group| &group.cards);
        let mut pods = cards.flat_map(|card| &card.pods);
        match screen.tour {
            // A hint has done its job once the user has done something of their own.
            Tour::Offered | Tour::Watched if is_revised => screen.tour = Tour::Over,
            Tour::Watching if self.steps.is_idle() => {
                match pods.find(|pod| pod.countdown.is_some() || pod.state != PodState::Ready) {
                    Some(pod)
                        if pod.countdown.is_some()
                            && screen.viewport.selected.is_none()
                            && screen.viewport.subject.is_none() =>
                    {
                        screen.viewport.selected = Some(pod.pod.clone());
                        self.look();
                    }
                    Some(_) => {}
                    None => {
                        screen.tour = Tour::Watched;
                        self.pause();
                    }
                }
            }
            _ => {}
        }
    }
}
