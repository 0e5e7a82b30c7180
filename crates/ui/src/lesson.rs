//! Fetches the lessons. Their reader is a module of its own, so a visitor who takes none downloads none of it.

use std::rc::Rc;

use schedlab_message::{Message, message};
use schedlab_protocol::lesson::{Chapter, Lesson, LessonQuery, Listing, Remark, is_lesson_link, menu_in};
use schedlab_protocol::{Link, Request, Response, ShareQuery};

use crate::{bridge, language};

/// A lesson, with its place among the others.
pub struct Course {
    pub listing: Listing,
    pub lesson: Lesson,
    pub next: Option<Listing>,
    /// The Markdown of a lesson that came in a link. Anyone can have written it.
    pub linked_text: Option<Rc<str>>,
}

/// What the lesson editor wants to know about its text.
#[derive(Clone, Default, PartialEq)]
pub struct Inquiry {
    pub text: Rc<str>,
    pub query: ShareQuery,
    /// Whether its goals are to be tried.
    pub rehearses: bool,
}

/// What the reader and the engine make of that text.
#[derive(Default)]
pub struct Examination {
    /// Absent if the Markdown is not a lesson.
    pub lesson: Option<Rc<Lesson>>,
    /// Its fragment is empty if there is none.
    pub link: Link,
    pub remarks: Vec<Remark>,
    /// Why the reader or the engine gave no answer.
    pub failure: Option<Message>,
}

/// Something that has been asked for: not here yet, here, or the reason why it cannot come.
pub type Download<T> = Option<Result<Rc<T>, Message>>;

pub async fn fetch_chapters() -> Result<Rc<Vec<Chapter>>, Message> {
    read("index.json", bridge::decoded(bridge::fetch_index()).await?).map(Rc::new)
}

pub async fn fetch(id: &str) -> Result<Rc<Course>, Message> {
    if is_lesson_link(id) {
        return unpack(id).await.map(Rc::new);
    }
    let chapters = fetch_chapters().await?;
    // The next lesson is the next in the menu that has this one, which may be another language's.
    let has_it = |chapter: &&Chapter| chapter.listings.iter().any(|listing| listing.id == id);
    let mut menu = menu_in(&chapters, &language::tag());
    if let Some(own) = chapters.iter().find(has_it).filter(|_| !menu.iter().any(has_it)) {
        menu = menu_in(&chapters, &own.language);
    }
    let mut listings = menu.iter().flat_map(|chapter| &chapter.listings).skip_while(|listing| listing.id != id);
    let listing = listings.next().ok_or_else(|| message!("lesson-unknown", id))?;
    let answer: Result<Lesson, Remark> = bridge::decoded(bridge::fetch_lesson(&listing.file)).await?;
    let lesson = read(&listing.file, answer.map_err(at_line))?;
    Ok(Rc::new(Course { listing: listing.clone(), lesson, next: listings.next().cloned(), linked_text: None }))
}

async fn unpack(fragment: &str) -> Result<Course, Message> {
    let Response::Unpacked { id, text } = ask(LessonQuery::Unpack(fragment.to_owned())).await? else {
        return Err(message!("download-engine-mismatch"));
    };
    let lesson = parse(&text).await?.map_err(|remark| message!("linked-unreadable", problem = at_line(remark)))?;
    Ok(Course { listing: Listing { id, ..Listing::default() }, lesson, next: None, linked_text: Some(text.into()) })
}

pub async fn examine(inquiry: Inquiry) -> Examination {
    let mut found = Examination::default();
    found.failure = find_out(inquiry, &mut found).await.err();
    found
}

async fn find_out(Inquiry { text, query, rehearses }: Inquiry, found: &mut Examination) -> Result<(), Message> {
    let snippets = match parse(&text).await? {
        Ok(lesson) => found.lesson.insert(Rc::new(lesson)).snippets(),
        Err(remark) => {
            found.remarks.push(remark);
            return Ok(());
        }
    };
    let rehearsal = rehearses.then(|| LessonQuery::Rehearse(snippets.clone()));
    for query in [Some(LessonQuery::Share { text, snippets, query }), rehearsal].into_iter().flatten() {
        match ask(query).await? {
            Response::Link(link) => found.link = link,
            Response::Remarks(remarks) => found.remarks = remarks,
            _ => {}
        }
    }
    Ok(())
}

async fn parse(text: &str) -> Result<Result<Lesson, Remark>, Message> {
    bridge::decoded(bridge::parse_lesson(text)).await
}

/// These questions are not about the open scenario, so they go straight to the engine.
async fn ask(query: LessonQuery) -> Result<Response, Message> {
    match bridge::ask(&Request::Lesson(query)).await? {
        Response::Failed(problem) => Err(problem),
        response => Ok(response),
    }
}

fn at_line(remark: Remark) -> Message {
    message!("author-at-line", line = remark.line, problem = remark.text)
}

/// Adds the file's name to what the reader has found wrong with it.
fn read<T>(file: &str, answer: Result<T, Message>) -> Result<T, Message> {
    answer.map_err(|problem| message!("lesson-unreadable", file, problem))
}
