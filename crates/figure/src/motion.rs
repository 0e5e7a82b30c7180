//! CSS keyframes. Only numbers go into them, never a user's text.
//!
//! An element's own attributes draw the still, and its animation overrides them. So a reader that plays no animation
//! shows the still.

use crate::pace::{CHANGE, Pace};

pub struct Motion<'a> {
    pub pace: &'a Pace,
    /// The bodies of the `@keyframes` rules. Elements that change together share one.
    rules: Vec<String>,
}

impl<'a> Motion<'a> {
    pub fn new(pace: &'a Pace) -> Motion<'a> {
        Motion { pace, rules: Vec::new() }
    }

    /// The attribute that takes an element evenly from each of these declarations to the next.
    pub fn glide(&mut self, points: &[(i64, String)]) -> String {
        self.name(points).map(|name| format!(r#" style="animation-name:k{name}""#)).unwrap_or_default()
    }

    /// The same, in jumps.
    pub fn jump(&mut self, points: &[(i64, String)]) -> String {
        let attribute = |name| format!(r#" style="animation-name:k{name};animation-timing-function:step-end""#);
        self.name(points).map(attribute).unwrap_or_default()
    }

    /// The attribute that gives an element its declarations for each frame, with a quick change between them.
    pub fn follow(&mut self, declarations: impl Fn(usize) -> String) -> String {
        let mut points = vec![(0, declarations(0))];
        for (frame, scene) in self.pace.scenes.iter().enumerate().skip(1) {
            points.extend([(scene.start, declarations(frame - 1)), (scene.start + CHANGE, declarations(frame))]);
        }
        self.glide(&points)
    }

    /// `content`, seen in some frames only.
    pub fn during(&mut self, is_seen: impl Fn(usize) -> bool, content: &str) -> String {
        let hidden = if is_seen(self.pace.still.frame) { "" } else { r#" opacity="0""# };
        let opacity = |frame: usize| format!("opacity:{}", u8::from(is_seen(frame)));
        let mut points = vec![(0, opacity(0))];
        for (frame, scene) in self.pace.scenes.iter().enumerate().skip(1) {
            // What leaves is gone before its successor comes, so that two texts never overlap.
            let start = scene.start + if is_seen(frame) { CHANGE / 2 } else { 0 };
            points.extend([(start, opacity(frame - 1)), (start + CHANGE / 2, opacity(frame))]);
        }
        match self.glide(&points) {
            animation if animation.is_empty() && hidden.is_empty() => content.to_owned(),
            animation => format!("<g{hidden}{animation}>{content}</g>"),
        }
    }

    /// Each different item that the frames have, drawn once and seen in those frames. `None` stands for a frame in
    /// which their parent is hidden, where they stay as they were so that they fade with it.
    pub fn each<T: PartialEq>(&mut self, frames: &[Option<Vec<T>>], draw: impl Fn(&T) -> String) -> String {
        let items_in = |frame: usize| nearest(frames, frame).map_or(&[][..], Vec::as_slice);
        let mut drawn: Vec<&T> = Vec::new();
        let mut svg = String::new();
        for item in frames.iter().flatten().flatten() {
            if !drawn.contains(&item) {
                drawn.push(item);
                svg += &self.during(|frame| items_in(frame).contains(item), &draw(item));
            }
        }
        svg
    }

    /// `None` if nothing changes.
    fn name(&mut self, points: &[(i64, String)]) -> Option<usize> {
        let (first, last) = (&points.first()?.1, &points.last()?.1);
        if points.iter().all(|(_, value)| value == first) {
            return None;
        }
        let inner = points.iter().map(|(time, value)| (time * 10_000 / self.pace.length.max(1), value));
        let mut all: Vec<(i64, &String)> = [(0, first)].into_iter().chain(inner).chain([(10_000, last)]).collect();
        all.dedup();
        let mut groups: Vec<(&String, Vec<String>)> = Vec::new();
        for (index, &(share, value)) in all.iter().enumerate() {
            let (previous, next) = (index.checked_sub(1).map(|previous| all[previous]), all.get(index + 1));
            let is_idle = previous.is_some_and(|it| it.1 == value) && next.is_some_and(|it| it.1 == value);
            if is_idle || next.is_some_and(|next| next.0 == share) {
                continue;
            }
            let selector = format!("{}%", share as f64 / 100.0);
            match groups.iter_mut().find(|group| group.0 == value) {
                Some(group) => group.1.push(selector),
                None => groups.push((value, vec![selector])),
            }
        }
        let rule: String = groups.iter().map(|(value, shares)| format!("{}{{{value}}}", shares.join(","))).collect();
        Some(self.rules.iter().position(|known| *known == rule).unwrap_or_else(|| {
            self.rules.push(rule);
            self.rules.len() - 1
        }))
    }

    pub fn css(&self) -> String {
        if self.rules.is_empty() {
            return String::new();
        }
        let rules = self.rules.iter().enumerate().map(|(name, rule)| format!("@keyframes k{name}{{{rule}}}\n"));
        format!(
            "[style]{{animation:{}ms linear infinite}}\n\
             @media (prefers-reduced-motion:reduce){{[style]{{animation:none!important}}}}\n{}",
            self.pace.length,
            rules.collect::<String>()
        )
    }
}

/// The value in this frame, or else the latest before it, or else the first.
pub fn nearest<T>(frames: &[Option<T>], frame: usize) -> Option<&T> {
    frames.iter().take(frame + 1).flatten().next_back().or_else(|| frames.iter().flatten().next())
}
