//! One tab of the browser: the reducer, with the keeper that runs its errands at once.

use std::collections::VecDeque;

use crate::event::{Effect, Event};
use crate::options::Options;
use crate::state::State;
use crate::work::keeper::{Browser, Keeper};

pub struct BrowserTab<B> {
    pub state: State,
    keeper: Keeper<B>,
}

impl<B: Browser> BrowserTab<B> {
    pub fn new(options: Options, browser: B) -> Self {
        BrowserTab { state: State::new(options), keeper: Keeper::new(browser) }
    }

    /// Applies an event, and returns the effects that are not errands.
    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        let mut effects = VecDeque::from(self.state.reduce(event));
        let mut others = Vec::new();
        while let Some(effect) = effects.pop_front() {
            match effect {
                Effect::Keep(errand) => {
                    effects.extend(
                        self.keeper
                            .run(*errand)
                            .into_iter()
                            .flat_map(|report| self.state.reduce(Event::Kept(Box::new(report)))),
                    );
                }
                other => others.push(other),
            }
        }
        others
    }
}
