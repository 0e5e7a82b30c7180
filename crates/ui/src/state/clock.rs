//! Playing. A tick only asks the engine to let time pass: no state of the cluster lives in the page.

use schedlab_protocol::Action;

use super::{Origin, State};

/// The simulated seconds that can pass in a real one.
pub const SPEEDS: [i64; 7] = [1, 2, 5, 10, 30, 60, 300];

/// A busy engine or a hidden tab slows the clock, so that it never leaps over what the user is watching.
const LONGEST_TICK_MILLISECONDS: i64 = 250;

/// How the cursor is moving.
pub struct Clock {
    pub speed: i64,
    playing: bool,
    last_tick: Option<i64>,
    /// The end of the track while it is being dragged, since a track that grew would run from the pointer.
    pub held_end: Option<i64>,
}

impl Default for Clock {
    fn default() -> Self {
        Self { speed: 5, playing: false, last_tick: None, held_end: None }
    }
}

impl Clock {
    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// The next speed up or down, if there is one.
    pub fn next_speed(&self, faster: bool) -> i64 {
        let mut speeds = SPEEDS.into_iter();
        let next =
            if faster { speeds.find(|speed| *speed > self.speed) } else { speeds.rfind(|speed| *speed < self.speed) };
        next.unwrap_or(self.speed)
    }

    pub(super) fn play(&mut self) {
        self.playing = true;
        self.last_tick = None;
    }

    pub(super) fn pause(&mut self) {
        self.playing = false;
    }
}

impl State {
    pub(super) fn toggle_play(&mut self) {
        if self.clock.playing {
            self.cancel();
            self.saving.touch();
            // Whatever is put off while the clock plays, such as checking the draft, is done after this view.
            self.look();
        } else {
            self.steps.halted = None;
            self.clock.play();
        }
    }

    pub(super) fn tick(&mut self, now: i64) {
        if !self.clock.playing || !self.steps.is_idle() {
            return;
        }
        if let Some(last) = self.clock.last_tick.replace(now) {
            let elapsed = now.saturating_sub(last).clamp(0, LONGEST_TICK_MILLISECONDS);
            self.enqueue(Action::Advance(elapsed * self.clock.speed), Origin::Page);
        }
    }

    pub(super) fn scrub(&mut self, held: bool) {
        self.clock.held_end = held.then_some(self.view.timeline.end);
    }
}
