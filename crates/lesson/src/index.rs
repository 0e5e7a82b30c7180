//! `index.json`, which lists a site's lessons in the order of the menu.

use std::collections::BTreeSet;

use schedlab_message::{Message, message};
use schedlab_protocol::lesson::{Chapter, Listing, lesson_id, lesson_stem};
use serde::Deserialize;

use crate::LessonError;
use crate::address::local_path;

const VERSION: u32 = 1;

/// The lessons that a site offers.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Index {
    pub version: u32,
    pub sections: Vec<Section>,
}

/// Lessons under one heading.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Section {
    pub title: String,
    /// A language tag such as `pt-BR`. English when absent.
    pub language: Option<String>,
    /// The title of the section whose place it takes for readers of its language.
    pub translates: Option<String>,
    pub lessons: Vec<Entry>,
}

/// One line of the menu.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// A Markdown file, in the index's folder or below it.
    pub file: String,
    pub title: String,
    /// The section's language when absent.
    pub language: Option<String>,
}

/// What every version of the index has.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl Index {
    /// Reads the text of `index.json`.
    pub fn parse(text: &str) -> Result<Index, LessonError> {
        let text = text.trim_start_matches('\u{feff}');
        let Versioned { version } = serde_json::from_str(text).map_err(locate)?;
        if version != VERSION {
            let message = message!("author-index-version", version, own = VERSION);
            return Err(LessonError::new(last_line_with(text, "version"), message));
        }
        let mut index: Index = serde_json::from_str(text).map_err(locate)?;
        for Entry { file, .. } in index.sections.iter_mut().flat_map(|section| &mut section.lessons) {
            *file = lesson_file(file).map_err(|problem| {
                LessonError::new(last_line_with(text, &file.replace('\\', "\\\\").replace('"', "\\\"")), problem)
            })?;
        }
        let mut files = BTreeSet::new();
        if let Some(Entry { file, .. }) = index.entries().find(|entry| !files.insert(lesson_id(&entry.file))) {
            return Err(LessonError::new(last_line_with(text, file), message!("author-listed-twice", file)));
        }
        let originals = || index.sections.iter().filter(|section| section.translates.is_none());
        let mut translated = index.sections.iter().filter_map(|section| section.translates.as_ref());
        if let Some(title) = translated.find(|title| originals().all(|section| section.title != **title)) {
            return Err(LessonError::new(last_line_with(text, title), message!("author-no-such-section", title)));
        }
        Ok(index)
    }

    /// Every lesson, in order.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.sections.iter().flat_map(|section| &section.lessons)
    }

    /// The menu.
    pub fn chapters(&self) -> Vec<Chapter> {
        let chapter = |section: &Section| {
            let language = section.language.as_deref().unwrap_or("en");
            let listings = section.lessons.iter().map(|entry| Listing {
                id: lesson_id(&entry.file),
                file: entry.file.clone(),
                title: entry.title.clone(),
                language: entry.language.as_deref().unwrap_or(language).to_owned(),
            });
            Chapter {
                title: section.title.clone(),
                language: language.to_owned(),
                translates: section.translates.clone(),
                listings: listings.collect(),
            }
        };
        self.sections.iter().map(chapter).collect()
    }
}

fn lesson_file(file: &str) -> Result<String, Message> {
    let path = local_path(file).filter(|path| lesson_stem(path).is_some());
    path.map(str::to_owned).ok_or_else(|| message!("author-bad-file", file))
}

fn locate(error: serde_json::Error) -> LessonError {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    LessonError::new(error.line(), Message::verbatim(cause))
}

/// The line of the last JSON string that ends in `word`.
fn last_line_with(text: &str, word: &str) -> usize {
    let before = text.rsplit_once(&format!("{word}\"")).map_or("", |(before, _)| before);
    before.split('\n').count()
}
