//! The plain data that the page and the engine exchange. Internal: it may change in any release.
//!
//! The page holds the scenario, the cursor, the drafts and the undo history, so a crashed engine loses nothing. The
//! engine does the thinking: it edits the script, turns clicks into commands, finds YAML lines and writes sentences.
//! It never speaks first: every [`Request`] gets exactly one [`Response`].
//!
//! Words for a person are a `Message`, and a `String` is a name or a command's text. Both are always plain.
//! In a sentence, `backticks` mark names.

mod action;
mod assist;
mod drafts;
mod exchange;
mod figure;
pub mod lesson;
pub mod lines;
mod nodes;
mod panels;
mod pod;
mod printable;
pub mod prose;
pub mod question;
mod release;
pub mod saved_link;
mod view;
mod what_if;
pub mod wire;

pub use action::*;
pub use assist::*;
pub use drafts::*;
pub use exchange::*;
pub use figure::*;
pub use lesson::{Goal, GoalState, GoalStatus, LessonRun};
pub use nodes::*;
pub use panels::*;
pub use pod::*;
pub use printable::printable;
pub use release::*;
pub use schedlab_explanation::answer::Subject;
pub use schedlab_explanation::drill::Verdict as DrillVerdict;
pub use schedlab_explanation::{PodState, dump_command, why};
pub use view::*;
pub use what_if::*;
