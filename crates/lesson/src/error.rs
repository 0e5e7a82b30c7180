//! Why a lesson or an index cannot be read.

use std::fmt;

use schedlab_message::{Message, message};
use schedlab_protocol::Severity;
use schedlab_protocol::lesson::Remark;

/// What is wrong, where, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonError {
    /// From 1.
    pub line: usize,
    pub message: Message,
}

impl LessonError {
    pub(crate) fn new(line: usize, message: Message) -> LessonError {
        LessonError { line, message }
    }

    pub fn into_remark(self) -> Remark {
        Remark { line: self.line, severity: Severity::Error, text: self.message }
    }

    /// The line and the problem together.
    pub fn into_message(self) -> Message {
        message!("author-at-line", line = self.line, problem = self.message)
    }
}

impl fmt::Display for LessonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.clone().into_message())
    }
}

impl std::error::Error for LessonError {}
