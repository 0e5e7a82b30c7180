//! How long each frame is on the screen, in milliseconds. The clock stands while a change is taken in, and then runs
//! to the next frame, the faster the longer the wait.

use schedlab_api::Time;

use crate::film::{Caption, Frame};

/// How long a change takes. Every frame is held for longer.
pub const CHANGE: i64 = 380;
const GLANCE: i64 = 450;
const LOOK: i64 = 700;
const READ: i64 = 1600;
const FINAL: i64 = 3000;
const LONGEST_WAIT: i64 = 1400;
const LONGEST_COUNTDOWN: i64 = 4000;
/// The clock shows a new time about this often.
const TICK: i64 = 300;
const DAY: i64 = 86_400_000;
const ROUND_SECONDS: [i64; 11] = [1, 2, 5, 10, 30, 60, 300, 600, 1800, 3600, 21_600];

pub struct Scene {
    pub start: i64,
    /// When the clock starts to run.
    pub release: i64,
}

/// A time that the clock shows.
#[derive(Clone, Copy, Default)]
pub struct Tick {
    pub start: i64,
    pub time: Time,
    pub frame: usize,
}

pub struct Pace {
    /// One for each frame.
    pub scenes: Vec<Scene>,
    pub ticks: Vec<Tick>,
    pub length: i64,
    /// What is shown where nothing moves: the middle of the longest countdown, or else the end.
    pub still: Tick,
}

impl Pace {
    pub fn of(frames: &[Frame]) -> Pace {
        let (mut scenes, mut ticks, mut start) = (Vec::new(), Vec::new(), 0);
        let mut telling: Option<(i64, Tick)> = None;
        for (index, frame) in frames.iter().enumerate() {
            let release = start + hold(frames, index);
            let wait = frames.get(index + 1).map_or(0, |next| next.at.0.saturating_sub(frame.at.0));
            let is_counting = frame.picture.has_countdown();
            let travel = (wait / 8).min(if is_counting { LONGEST_COUNTDOWN } else { LONGEST_WAIT });
            let first = ticks.len();
            ticks.push(Tick { start, time: frame.at, frame: index });
            for time in round_times(frame.at, wait, travel / TICK) {
                let share = (time.0 - frame.at.0) as f64 / wait as f64;
                ticks.push(Tick { start: release + (share * travel as f64) as i64, time, frame: index });
            }
            if is_counting && telling.is_none_or(|(longest, _)| wait > longest) {
                telling = Some((wait, ticks[(first + ticks.len()) / 2]));
            }
            scenes.push(Scene { start, release });
            start = release + travel;
        }
        let still = telling.map(|(_, tick)| tick).or(ticks.last().copied()).unwrap_or_default();
        Pace { scenes, ticks, length: start, still }
    }
}

fn hold(frames: &[Frame], index: usize) -> i64 {
    let frame = &frames[index];
    let has_changed = match index.checked_sub(1) {
        Some(previous) => frames[previous].picture != frame.picture,
        None => !frame.picture.nodes.is_empty(),
    };
    match frame.captions.last() {
        _ if index + 1 == frames.len() => FINAL,
        Some((_, Caption::Command(_))) if !has_changed => GLANCE,
        Some(_) => READ,
        None if has_changed => LOOK,
        None => GLANCE,
    }
}

/// At most `most` round times within a wait.
fn round_times(from: Time, wait: i64, most: i64) -> impl Iterator<Item = Time> {
    let least = wait / most.max(1);
    let whole_days = (least / DAY).max(1) * DAY;
    let step = ROUND_SECONDS.iter().map(|seconds| seconds * 1000).find(|step| *step >= least).unwrap_or(whole_days);
    let times = (1..=most).map(move |count| Time((from.0 / step + count).saturating_mul(step)));
    times.take_while(move |time| time.0 - from.0 < wait)
}
