//! A scenario drawn as one SVG.

use std::rc::Rc;

use schedlab_message::Message;
use serde::{Deserialize, Serialize};

use crate::Scenario;

/// What to draw. The texts are as the user typed them, and an empty one chooses nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FigureQuery {
    /// As a link would hold it, so that the captions show no value that the user has left out.
    pub scenario: Scenario,
    pub from: String,
    pub to: String,
    pub is_still: bool,
    /// Names with commas or spaces between them, or a label selector.
    pub nodes: String,
    pub namespaces: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    /// Empty when none can be drawn.
    pub svg: Rc<str>,
    /// Why there is none, or what its author should know.
    pub warnings: Vec<Message>,
}
