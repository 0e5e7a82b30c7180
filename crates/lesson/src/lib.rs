//! Lessons: their Markdown format, their index, and their goals. Internal: it may change in any release.
//!
//! The two formats are permanent, and `docs/lessons.md` describes them.

mod address;
mod error;
mod index;
mod lesson;
mod markdown;
mod play;
mod prose;
mod trial;

pub use error::LessonError;
pub use index::{Entry, Index, Section};
pub use lesson::{Block, Choice, Lesson};
pub use play::{Played, Player, Step};
pub use prose::{Node, Role, Snippet, Tag};
pub use trial::goal_status;
