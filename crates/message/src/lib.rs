//! Sentences as data: a stable code with typed arguments. Internal: it may change in any release.
//!
//! The English catalogue is `messages/en`, in [Fluent](https://projectfluent.org). A code's first word names its file.
//!
//! ```
//! use schedlab_message::{Message, message};
//!
//! // messages/en/list.ftl has: list-and = { $most } and { $last }
//! let last = "b";
//! let both: Message = message!("list-and", most = "a", last);
//! assert_eq!((both.code(), both.english()), ("list-and", "a and b"));
//! ```
//!
//! An unknown code, a missing or spare argument, and a plural that is chosen by anything but a number do not compile.

extern crate self as schedlab_message;

mod argument;
#[doc(hidden)]
pub mod internal;
mod list;
mod message;

pub use argument::{Argument, ToArgument};
pub use list::{list, names, sentences};
pub use message::Message;
pub use schedlab_message_macro::message;
