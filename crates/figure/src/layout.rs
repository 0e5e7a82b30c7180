//! Where everything goes. A card has room for its fullest moment, and a pod keeps its place, so that nothing moves
//! unless something happened to it.

use schedlab_api::compact::Sort;

use crate::film::Frame;
use crate::picture::{SeenNode, Tone};
use crate::text::{columns, shorten};
use crate::{MAX_NODES, Refusal};

pub const WIDTH: usize = 800;
pub const MARGIN: usize = 14;
pub const INNER_WIDTH: usize = WIDTH - 2 * MARGIN;
pub const PADDING: usize = 10;
pub const CHIP_HEIGHT: usize = 38;
pub const BADGE_HEIGHT: usize = 20;
const GAP: usize = 10;
const SMALL_GAP: usize = 7;
const HEADER: usize = 36;
const TRAY_LABEL: usize = 84;
const MAX_HEIGHT: usize = 1600;
/// For each number of columns: how many chips stand side by side in a card, and how wide they are.
const GRIDS: [(usize, usize, usize); 3] = [(1, 4, 182), (2, 2, 177), (3, 1, 230)];

pub type Point = (usize, usize);

pub struct Card {
    pub name: String,
    pub corner: Point,
    pub height: usize,
    /// The top of its first row of pods.
    pods_top: usize,
}

/// A taint or a status, placed within its card.
#[derive(Clone, PartialEq)]
pub struct Badge {
    pub text: String,
    pub tone: Tone,
    pub corner: Point,
    pub width: usize,
}

pub struct Chip {
    pub uid: u64,
    /// For each frame that has it: its card, or `None` for the tray, and its number there.
    seats: Vec<Option<(Option<usize>, usize)>>,
}

pub struct Layout {
    pub cards: Vec<Card>,
    pub card_width: usize,
    pub chips: Vec<Chip>,
    pub chip_width: usize,
    chips_across: usize,
    pub tray_top: usize,
    pub tray_height: usize,
}

impl Layout {
    pub fn of(frames: &[Frame]) -> Result<Layout, Refusal> {
        let mut names: Vec<&str> = frames.iter().flat_map(|it| &it.picture.nodes).map(|it| it.name.as_str()).collect();
        names.order_by_key(|name| natural_order(name));
        names.dedup();
        let pods = frames.iter().map(|frame| frame.picture.pods.len()).max().unwrap_or(0);
        let too_large = Refusal::TooLarge { nodes: names.len(), pods };
        if names.len() > MAX_NODES {
            return Err(too_large);
        }
        // An empty cell counts as some height, so that a full grid wins unless it is much taller.
        let cost = |layout: &Layout, columns: usize| {
            layout.bottom() + 120 * (names.len().next_multiple_of(columns) - names.len()) + 40 * columns.abs_diff(2)
        };
        let layouts = GRIDS.into_iter().map(|grid| (Layout::in_grid(frames, &names, grid), grid.0));
        let fitting = layouts.filter(|(layout, _)| layout.bottom() <= MAX_HEIGHT);
        fitting.min_by_key(|(layout, columns)| cost(layout, *columns)).map(|(layout, _)| layout).ok_or(too_large)
    }

    fn in_grid(frames: &[Frame], names: &[&str], (columns, chips_across, chip_width): (usize, usize, usize)) -> Layout {
        let card_width = (INNER_WIDTH + GAP) / columns - GAP;
        let chips = seat(frames, names);
        let rows = |place: Option<usize>, across: usize| {
            let seats = chips.iter().flat_map(|chip| chip.seats.iter().flatten()).filter(|seat| seat.0 == place);
            seats.map(|seat| seat.1 / across + 1).max().unwrap_or(1) * (CHIP_HEIGHT + SMALL_GAP) - SMALL_GAP
        };
        let (mut cards, mut top) = (Vec::new(), MARGIN);
        for row in names.chunks(columns) {
            let nodes = frames.iter().flat_map(|frame| row.iter().filter_map(|name| frame.picture.node(name)));
            let last_badges = nodes.filter_map(|node| badges(node, card_width).pop());
            let header = last_badges.map(|badge| badge.corner.1 + BADGE_HEIGHT + SMALL_GAP).max().unwrap_or(HEADER);
            let pods = (0..row.len()).map(|column| rows(Some(cards.len() + column), chips_across)).max().unwrap_or(0);
            let height = header + pods + PADDING;
            cards.extend(row.iter().enumerate().map(|(column, name)| Card {
                name: (*name).to_owned(),
                corner: (MARGIN + column * (card_width + GAP), top),
                height,
                pods_top: top + header,
            }));
            top += height + GAP;
        }
        let tray_height = rows(None, across_tray(chip_width)) + 2 * SMALL_GAP;
        Layout { cards, card_width, chips, chip_width, chips_across, tray_top: top, tray_height }
    }

    pub fn bottom(&self) -> usize {
        self.tray_top + self.tray_height
    }

    /// Where a pod is in a frame, if it is there.
    pub fn corner(&self, chip: &Chip, frame: usize) -> Option<Point> {
        let (place, number) = (*chip.seats.get(frame)?)?;
        let ((left, top), across) = match place.and_then(|index| self.cards.get(index)) {
            Some(card) => ((card.corner.0 + PADDING, card.pods_top), self.chips_across),
            None => ((MARGIN + TRAY_LABEL, self.tray_top + SMALL_GAP), across_tray(self.chip_width)),
        };
        Some((
            left + number % across * (self.chip_width + SMALL_GAP),
            top + number / across * (CHIP_HEIGHT + SMALL_GAP),
        ))
    }
}

fn across_tray(chip_width: usize) -> usize {
    (INNER_WIDTH - TRAY_LABEL) / (chip_width + SMALL_GAP)
}

/// Puts `n2` before `n10`.
fn natural_order(name: &str) -> (&str, usize, &str) {
    (name.trim_end_matches(|c: char| c.is_ascii_digit()), name.len(), name)
}

/// Gives each pod the first free seat where it arrives.
fn seat(frames: &[Frame], names: &[&str]) -> Vec<Chip> {
    let mut chips: Vec<Chip> = Vec::new();
    for (index, frame) in frames.iter().enumerate() {
        let (mut taken, mut arriving) = (Vec::new(), Vec::new());
        for pod in &frame.picture.pods {
            let place = names.iter().position(|name| Some(*name) == pod.node.as_deref());
            let chip = chips.iter().rposition(|chip| chip.uid == pod.uid).unwrap_or_else(|| {
                chips.push(Chip { uid: pod.uid, seats: vec![None; frames.len()] });
                chips.len() - 1
            });
            let seats = &mut chips[chip].seats;
            seats[index] = index.checked_sub(1).and_then(|previous| seats[previous]).filter(|seat| seat.0 == place);
            match seats[index] {
                Some(seat) => taken.push(seat),
                None => arriving.push((chip, place)),
            }
        }
        for (chip, place) in arriving {
            let seat = (0..=taken.len()).map(|number| (place, number)).find(|seat| !taken.contains(seat));
            chips[chip].seats[index] = seat;
            taken.extend(seat);
        }
    }
    chips
}

/// A node's badges, in lines.
pub fn badges(node: &SeenNode, card_width: usize) -> Vec<Badge> {
    let room = (card_width - 2 * PADDING - 16) * 3 / 20;
    let (mut left, mut top) = (PADDING, HEADER - 2);
    let place = |(text, tone): &(String, Tone)| {
        // A key's prefix says the least.
        let text = match text.split_once('/').filter(|_| columns(text) > room) {
            Some((_, rest)) => shorten(&format!("…/{rest}"), room),
            None => shorten(text, room),
        };
        let width = columns(&text) * 20 / 3 + 16;
        if left > PADDING && left + width > card_width - PADDING {
            (left, top) = (PADDING, top + BADGE_HEIGHT + 4);
        }
        let corner = (left, top);
        left += width + 5;
        Badge { text, tone: *tone, corner, width }
    };
    node.badges.iter().map(place).collect()
}
