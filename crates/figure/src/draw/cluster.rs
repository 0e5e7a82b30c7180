//! Node cards, the Pending tray, and the pods that move between them.

use schedlab_api::Time;
use schedlab_message::message;

use crate::film::Frame;
use crate::layout::{BADGE_HEIGHT, Badge, CHIP_HEIGHT, Card, Chip, INNER_WIDTH, Layout, MARGIN, badges};
use crate::motion::{Motion, nearest};
use crate::picture::{SeenNode, SeenPod, Tone};
use crate::style::{OWNERS, class};
use crate::text::{clip, columns, escape, shorten};

const DASHED: &str = r#"class="dashed" fill="none" stroke-dasharray="4 4" rx="9""#;
const RING_RADIUS: f64 = 8.0;
const RING_LENGTH: f64 = std::f64::consts::TAU * RING_RADIUS;
/// How far a pod rises as it arrives, and sinks as it leaves.
const DRIFT: usize = 16;

pub fn draw(frames: &[Frame], layout: &Layout, motion: &mut Motion) -> String {
    let mut svg: String = layout.cards.iter().map(|it| card(it, layout.card_width, frames, motion)).collect();
    let (top, height) = (layout.tray_top, layout.tray_height);
    svg += &format!(r#"<rect {DASHED} x="{MARGIN}" y="{top}" width="{INNER_WIDTH}" height="{height}"/>"#);
    svg += &format!("<text class=\"sans name plain\" x=\"{}\" y=\"{}\">Pending</text>\n", MARGIN + 11, top + 31);
    let mut workloads = Vec::new();
    for chip in &layout.chips {
        let seen: Vec<Option<&SeenPod>> = frames.iter().map(|frame| frame.picture.pod(chip.uid)).collect();
        let Some(&first) = nearest(&seen, 0) else { continue };
        let owner = workloads.iter().position(|known| *known == &first.workload).unwrap_or_else(|| {
            workloads.push(&first.workload);
            workloads.len() - 1
        });
        let (place, owner) = (place(chip, &seen, layout, motion), owner % OWNERS.len());
        let content = pod(first, &seen, frames, layout.chip_width, motion);
        svg += &format!("<g class=\"o{owner}\"{place}><use href=\"#chip\"/>{content}</g>\n");
    }
    let size = format!(r#"width="{}" height="{CHIP_HEIGHT}" rx="6""#, layout.chip_width);
    format!(
        "<defs><g id=\"chip\"><rect class=\"chip\" {size}/>\
         <rect {size} fill=\"currentColor\" fill-opacity=\".08\" stroke=\"currentColor\" stroke-opacity=\".45\"/>\
         <path d=\"M5 0a5 6 0 0 0-5 6v{}a5 6 0 0 0 5 6z\" fill=\"currentColor\"/></g></defs>\n{svg}",
        CHIP_HEIGHT - 12
    )
}

fn card(card: &Card, width: usize, frames: &[Frame], motion: &mut Motion) -> String {
    let seen: Vec<Option<&SeenNode>> = frames.iter().map(|frame| frame.picture.node(&card.name)).collect();
    let size = format!(r#"width="{width}" height="{}""#, card.height);
    let mut content = format!(r#"<rect class="card" {size} rx="9"/>"#);
    content += &motion.each(&aspect(&seen, |node| vec![node.health]), |&tone| {
        let alarm = format!(r#"<rect class="alarm" fill="none" {size} rx="9"/>"#);
        let dot = format!(r#"<circle class="{}" cx="16" cy="19" r="4.5"/>"#, class(tone));
        if tone == Tone::Bad { alarm + &dot } else { dot }
    });
    content += &motion.each(&aspect(&seen, |node| vec![node.zone.clone()]), |zone| heading(&card.name, zone, width));
    content += &motion.each(&aspect(&seen, |node| badges(node, width)), badge);
    let is_always_there = seen.iter().all(Option::is_some);
    let outline = if is_always_there { String::new() } else { format!(r#"<rect {DASHED} opacity=".5" {size}/>"#) };
    let (content, (x, y)) = (motion.during(|frame| seen[frame].is_some(), &content), card.corner);
    format!("<g transform=\"translate({x} {y})\">{outline}{content}</g>\n")
}

fn aspect<S, T>(seen: &[Option<&S>], items: impl Fn(&S) -> Vec<T>) -> Vec<Option<Vec<T>>> {
    seen.iter().map(|thing| thing.map(&items)).collect()
}

fn heading(name: &str, zone: &str, width: usize) -> String {
    let room = (width - 48 - 7 * columns(zone).min(6)) / 9;
    // Of a host's full name, only the first part tells it from the others.
    let name = match name.split_once('.').filter(|_| columns(name) > room) {
        Some((host, _)) => shorten(&format!("{host}…"), room),
        None => shorten(name, room),
    };
    let room = (width - 48 - 9 * columns(&name)) / 7;
    let zone = match message!("figure-zone", zone) {
        _ if zone.is_empty() => String::new(),
        label => {
            let label = if columns(&label) <= room { label.to_string() } else { shorten(zone, room) };
            format!(r#"<tspan class="zone plain" dx="8">{}</tspan>"#, escape(&label))
        }
    };
    format!(r#"<text class="sans name" x="28" y="24">{}{zone}</text>"#, escape(&name))
}

fn badge(Badge { text, tone, corner: (x, y), width }: &Badge) -> String {
    let (class, text) = (class(*tone), escape(text));
    format!(
        r#"<rect class="{class}-wash" x="{x}" y="{y}" width="{width}" height="{BADGE_HEIGHT}" rx="10"/><text class="{class}" x="{}" y="{}" text-anchor="middle">{text}</text>"#,
        x + width / 2,
        y + 14
    )
}

/// The attributes that bring a pod in, move it and take it away.
fn place(chip: &Chip, seen: &[Option<&SeenPod>], layout: &Layout, motion: &mut Motion) -> String {
    let corners: Vec<_> = (0..seen.len()).map(|frame| layout.corner(chip, frame)).collect();
    let pose = |frame: usize| {
        let (x, y) = nearest(&corners, frame).copied().unwrap_or_default();
        match seen[frame] {
            Some(pod) => (x, y, if pod.is_faded { ".75" } else { "1" }),
            None => (x, y + DRIFT, "0"),
        }
    };
    let animation = motion.follow(|frame| {
        let (x, y, opacity) = pose(frame);
        format!("opacity:{opacity};transform:translate({x}px,{y}px)")
    });
    let (x, y, opacity) = pose(motion.pace.still.frame);
    format!(r#" transform="translate({x} {y})" opacity="{opacity}"{animation}"#)
}

fn pod(pod: &SeenPod, seen: &[Option<&SeenPod>], frames: &[Frame], width: usize, motion: &mut Motion) -> String {
    let has_ring = seen.iter().flatten().any(|pod| pod.countdown.is_some());
    let room = (width - if has_ring { 42 } else { 18 }) * 3 / 20;
    let mut svg = format!(r#"<text x="12" y="16">{}</text>"#, escape(&shorten(&pod.name, room)));
    svg += &motion.each(&aspect(seen, |pod| vec![pod.status.clone()]), |(text, tone)| {
        let text = escape(&clip(text, (width - 18) / 6));
        format!(r#"<text class="sans {}" x="12" y="30">{text}</text>"#, class(*tone))
    });
    let mut timers: Vec<(Time, Time)> = seen.iter().flatten().filter_map(|pod| pod.countdown).collect();
    timers.dedup();
    for timer in timers {
        let is_running = |frame: usize| seen[frame].is_some_and(|pod| pod.countdown == Some(timer));
        let ring = ring(timer, frames, width, motion);
        svg += &motion.during(is_running, &ring);
    }
    svg
}

/// A ring that empties as the figure's clock runs from the timer's start to its end.
fn ring((started, due): (Time, Time), frames: &[Frame], chip_width: usize, motion: &mut Motion) -> String {
    let offset = |time: Time| {
        let share = time.since(started).as_secs_f64() / due.since(started).as_secs_f64().max(0.001);
        format!("{:.1}", share.min(1.0) * RING_LENGTH)
    };
    let pace = motion.pace;
    let points = pace.scenes.iter().zip(frames).flat_map(|(scene, frame)| {
        [scene.start, scene.release].map(|moment| (moment, format!("stroke-dashoffset:{}", offset(frame.at))))
    });
    let animation = motion.glide(&points.collect::<Vec<_>>());
    format!(
        r#"<g transform="translate({} {})rotate(-90)"><circle class="ring spent" r="{RING_RADIUS}"/><circle class="ring left" r="{RING_RADIUS}" stroke-dasharray="{RING_LENGTH:.1}" stroke-dashoffset="{}"{animation}/></g>"#,
        chip_width - 16,
        CHIP_HEIGHT / 2,
        offset(pace.still.time)
    )
}
