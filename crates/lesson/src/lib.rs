//! Lessons: their Markdown format, their index, and their goals. Internal: it may change in any release.
//!
//! The two formats are permanent, and `docs/lessons.md` describes them.

mod address;
mod error;
mod index;
mod lesson;
mod markdown;
mod prose;

pub use error::LessonError;
pub use index::{Entry, Index, Section};
pub use lesson::{Block, Choice, Lesson, MAX_LESSON_BYTES};
pub use prose::{Node, Role, Snippet, Tag};
