//! Fetches the lessons. Their reader is a module of its own, so a visitor who takes none downloads none of it.

use std::rc::Rc;

use schedlab_message::{Message, message};
use schedlab_protocol::lesson::{Chapter, Lesson, Listing, menu_in};

use crate::{bridge, language};

/// A lesson, with its place among the others.
pub struct Course {
    pub listing: Listing,
    pub lesson: Lesson,
    pub next: Option<Listing>,
}

/// Something that has been asked for: not here yet, here, or the reason why it cannot come.
pub type Download<T> = Option<Result<Rc<T>, Message>>;

pub async fn fetch_chapters() -> Result<Rc<Vec<Chapter>>, Message> {
    read("index.json", bridge::decoded(bridge::fetch_index()).await?).map(Rc::new)
}

pub async fn fetch(id: &str) -> Result<Rc<Course>, Message> {
    let chapters = fetch_chapters().await?;
    // The next lesson is the next in the menu that has this one, which may be another language's.
    let has_it = |chapter: &&Chapter| chapter.listings.iter().any(|listing| listing.id == id);
    let mut menu = menu_in(&chapters, &language::tag());
    if let Some(own) = chapters.iter().find(has_it).filter(|_| !menu.iter().any(has_it)) {
        menu = menu_in(&chapters, &own.language);
    }
    let mut listings = menu.iter().flat_map(|chapter| &chapter.listings).skip_while(|listing| listing.id != id);
    let listing = listings.next().ok_or_else(|| message!("lesson-unknown", id))?;
    let lesson = read(&listing.file, bridge::decoded(bridge::fetch_lesson(&listing.file)).await?)?;
    Ok(Rc::new(Course { listing: listing.clone(), lesson, next: listings.next().cloned() }))
}

/// Adds the file's name to what the reader has found wrong with it.
fn read<T>(file: &str, answer: Result<T, Message>) -> Result<T, Message> {
    answer.map_err(|problem| message!("lesson-unreadable", file, problem))
}
