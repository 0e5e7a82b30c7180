//! The clock, the progress bar and the captions. The clock and the captions are strips of lines behind a window.

use crate::film::{Caption, Frame};
use crate::layout::{INNER_WIDTH, MARGIN};
use crate::motion::Motion;
use crate::text::{escape, wrap};

const CLOCK_HEIGHT: usize = 40;
const LINE: usize = 19;
const LINES: usize = 3;
const CONSOLE_HEIGHT: usize = LINES * LINE + 14;
pub const HEIGHT: usize = CLOCK_HEIGHT + CONSOLE_HEIGHT + MARGIN;
/// How many characters fit across the console.
const COLUMNS: usize = 102;

pub fn draw(frames: &[Frame], top: usize, motion: &mut Motion) -> String {
    let clock_columns = frames.last().map_or(0, |last| last.at.clock().len());
    let mut svg = clock(top, motion);
    if frames.len() > 1 {
        svg += &progress(frames, (MARGIN + 12 * clock_columns + 22, top + CLOCK_HEIGHT / 2), motion);
    }
    svg + &console(frames, top + CLOCK_HEIGHT, clock_columns, motion)
}

fn raised(by: usize) -> String {
    format!("transform:translateY(-{by}px)")
}

fn clock(top: usize, motion: &mut Motion) -> String {
    let (mut strip, mut points, mut shown, mut still) = (String::new(), Vec::new(), String::new(), 0);
    for tick in &motion.pace.ticks {
        let (label, offset) = (tick.time.clock(), points.len() * CLOCK_HEIGHT);
        if label != shown {
            strip += &format!(r#"<text class="clock" y="{}">{label}</text>"#, offset + 27);
            points.push((tick.start, raised(offset)));
            still = if tick.start <= motion.pace.still.start { offset } else { still };
            shown = label;
        }
    }
    let animation = motion.jump(&points);
    format!(
        "<svg x=\"{}\" y=\"{top}\" width=\"300\" height=\"{CLOCK_HEIGHT}\">\
         <g transform=\"translate(0 -{still})\"{animation}>{strip}</g></svg>\n",
        MARGIN + 4
    )
}

/// A bar that fills once in a loop, with a dot for each change that has a caption.
fn progress(frames: &[Frame], (left, middle): (usize, usize), motion: &mut Motion) -> String {
    let (pace, width) = (motion.pace, MARGIN + INNER_WIDTH - 4 - left);
    let share = |moment: i64| moment as f64 / pace.length as f64;
    let bar = format!(r#"y="-1.5" width="{width}" height="3" rx="1.5""#);
    let mut svg = format!(r#"<g transform="translate({left} {middle})"><rect class="track" {bar}/>"#);
    let animation = motion.glide(&[(0, "transform:scaleX(0)".into()), (pace.length, "transform:scaleX(1)".into())]);
    svg += &format!(r#"<rect class="accent" {bar} transform="scale({:.3} 1)"{animation}/>"#, share(pace.still.start));
    for (pair, scene) in frames.windows(2).zip(pace.scenes.iter().skip(1)) {
        let class = match pair[1].captions.first() {
            Some((_, Caption::Command(_))) if pair[0].picture != pair[1].picture => "accent",
            Some((_, Caption::News(_))) => "bad",
            _ => continue,
        };
        svg += &format!(r#"<circle class="{class}" cx="{:.0}" r="3.5"/>"#, share(scene.start) * width as f64);
    }
    svg + "</g>\n"
}

fn console(frames: &[Frame], top: usize, clock_columns: usize, motion: &mut Motion) -> String {
    let (mut strip, mut count, mut offsets) = (String::new(), 0, Vec::new());
    let indent = (clock_columns + 3) * 29 / 4;
    for frame in frames {
        let mut lines = String::new();
        for (time, caption) in &frame.captions {
            let (sign, class, text) = match caption {
                Caption::Command(command) => (" $", "", command.clone()),
                Caption::Error(error) => ("", r#" class="error""#, error.to_string()),
                Caption::News(news) => ("", r#" class="news""#, news.replace('`', "")),
            };
            let (first, second) = wrap(&text, COLUMNS.saturating_sub(clock_columns + 3));
            lines += &format!(r#"<text class="at" y="{}">{}{sign}</text>"#, count * LINE + 14, time.clock());
            for line in [Some(first), second.as_deref()].into_iter().flatten() {
                lines += &format!(r#"<text{class} x="{indent}" y="{}">{}</text>"#, count * LINE + 14, escape(line));
                count += 1;
            }
        }
        // The lines that fill the window at first cannot scroll into it.
        let index = offsets.len();
        if !lines.is_empty() {
            let is_in_window = offsets.last().is_none_or(|(shown, _)| *shown < LINES);
            strip += &if is_in_window { motion.during(|frame| frame >= index, &lines) } else { lines };
            strip.push('\n');
        }
        offsets.push((count, count.saturating_sub(LINES) * LINE));
    }
    let animation = motion.follow(|frame| raised(offsets[frame].1));
    format!(
        "<rect class=\"console\" x=\"{MARGIN}\" y=\"{top}\" width=\"{INNER_WIDTH}\" height=\"{CONSOLE_HEIGHT}\" rx=\"9\"/>\n\
         <svg class=\"log\" x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\">\
         <g transform=\"translate(0 -{})\"{animation}>\n{strip}</g></svg>\n",
        MARGIN + 12,
        top + 7,
        INNER_WIDTH - 20,
        LINES * LINE,
        offsets[motion.pace.still.frame].1
    )
}
