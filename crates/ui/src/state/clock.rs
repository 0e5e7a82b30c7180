//! Playing. A tick only asks the engine to let time pass: no state of the cluster lives in the page.

use schedlab_protocol::{Action, Cursor};

use super::{Origin, State};

/// The simulated seconds that can pass in a real one.
pub const SPEEDS: [i64; 7] = [1, 2, 5, 10, 30, 60, 300];

/// A busy engine or a hidden tab slows the clock, so that it never leaps over what the user is watching.
const LONGEST_TICK_MILLISECONDS: i64 = 250;

/// How long a loop shows its end.
const REST_MILLISECONDS: i64 = 2500;

/// How the cursor is moving.
pub struct Clock {
    pub speed: i64,
    playing: bool,
    last_tick: Option<i64>,
    /// Simulated milliseconds that have passed and are not shown yet.
    owed: i64,
    /// Real milliseconds for which a loop has shown its end.
    rested: i64,
    /// The ends of the track while it is being dragged, since a track that grew would run from the pointer.
    pub held: Option<(i64, i64)>,
}

impl Default for Clock {
    fn default() -> Self {
        Self { speed: 5, playing: false, last_tick: None, owed: 0, rested: 0, held: None }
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
        (self.last_tick, self.owed) = (None, 0);
    }

    pub(super) fn pause(&mut self) {
        self.playing = false;
    }
}

impl State {
    pub(super) fn toggle_play(&mut self) {
        if self.clock.playing {
            self.cancel();
        } else {
            self.steps.halted = None;
            self.screen.follows_replacement = true;
            self.clock.play();
        }
    }

    /// Stops the clock. Whatever is put off while it plays, such as checking the draft, is then done.
    pub(super) fn pause(&mut self) {
        self.screen.stamp += u32::from(self.clock.playing);
        self.clock.pause();
    }

    /// The clock stops only on whole seconds, so that what it reads is the time of a pause or of a command.
    pub(super) fn tick(&mut self, now: i64) {
        if !self.clock.playing || !self.steps.is_idle() {
            return;
        }
        if let Some(last) = self.clock.last_tick.replace(now) {
            let elapsed = now.saturating_sub(last).clamp(0, LONGEST_TICK_MILLISECONDS);
            if self.options.loops && self.screen.view.timeline.idle {
                return self.rest(elapsed);
            }
            let cursor = self.work.cursor.at;
            let reached = cursor + self.clock.owed + elapsed * self.clock.speed;
            let stop = (reached - reached % 1000).max(cursor);
            self.clock.owed = reached - stop;
            if stop > cursor {
                self.enqueue(Action::Advance(stop - cursor), Origin::Page);
            }
        }
    }

    fn rest(&mut self, elapsed: i64) {
        self.clock.rested += elapsed;
        if self.clock.rested >= REST_MILLISECONDS {
            self.clock.rested = 0;
            self.enqueue(Action::Seek(Cursor::after(self.options.start.unwrap_or(0))), Origin::Page);
        }
    }

    pub(super) fn scrub(&mut self, held: bool) {
        let timeline = &self.screen.view.timeline;
        self.clock.held = held.then_some((timeline.start, timeline.end));
    }
}
