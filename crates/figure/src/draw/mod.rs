//! The SVG: cards, the tray and the pods, and under them the clock and the captions.

mod cluster;
mod footer;

use crate::film::Frame;
use crate::layout::{Layout, WIDTH};
use crate::motion::Motion;
use crate::pace::{CHANGE, Pace};
use crate::text::escape;
use crate::{describe, style};

pub fn draw(frames: &[Frame], layout: &Layout) -> String {
    let pace = Pace::of(frames);
    let mut motion = Motion::new(&pace);
    let cluster = cluster::draw(frames, layout, &mut motion);
    let footer = footer::draw(frames, layout.bottom(), &mut motion);
    // The fade tells the loop's return to its start from a change in the cluster.
    let ending = [(pace.length - CHANGE, "opacity:1".to_owned()), (pace.length, "opacity:0".to_owned())];
    let fade = if frames.len() > 1 { motion.glide(&ending) } else { String::new() };
    let height = layout.bottom() + footer::HEIGHT;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" role="img" aria-labelledby="title" aria-describedby="desc">
<title id="title">{}</title>
<desc id="desc">{}</desc>
<style>
{}{}</style>
<rect class="ground" x=".5" y=".5" width="{}" height="{}" rx="12"/>
<g{fade}>
{cluster}</g>
{footer}</svg>
"#,
        escape(&describe::title(frames)),
        escape(&describe::description(frames)),
        style::css(),
        motion.css(),
        WIDTH - 1,
        height - 1,
    )
}
