//! Lessons: their Markdown format, their index, and their goals. Internal: it may change in any release.
//!
//! The two formats are permanent, and `docs/lessons.md` describes them.

mod address;
mod error;
mod index;
mod lesson;
mod markdown;
mod play;
mod rehearsal;
mod spaceless;
mod trial;

pub use error::LessonError;
pub use index::{Entry, Index, Section};
pub use lesson::{MAX_LESSON_BYTES, read_lesson};
pub use play::{Played, Player, Step, read_steps, steps};
pub use rehearsal::rehearse;
pub use schedlab_protocol::lesson::{Block, Choice, Lesson};
pub use schedlab_protocol::prose::{Node, Role, Snippet, Tag};
pub use trial::{departure, goal_status};
