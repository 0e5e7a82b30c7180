//! A plugin's entry in the registry, and the plugin that comes of it once it has its arguments.

use std::rc::Rc;

use schedlab_api::release::changes::Change;
use schedlab_api::{FieldError, Release, Value};
use schedlab_explanation::why::{Obstacle, Reason};
use schedlab_message::Message;

use crate::framework::Plugin;

/// An extension point of the scheduling framework.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    PreEnqueue,
    QueueSort,
    PreFilter,
    Filter,
    PostFilter,
    PreScore,
    Score,
    Reserve,
    Permit,
    PreBind,
    Bind,
    PostBind,
}

impl Point {
    /// In the order in which a pod passes them.
    pub const ALL: [Self; 12] = {
        use Point::*;
        [
            PreEnqueue, QueueSort, PreFilter, Filter, PostFilter, PreScore, Score, Reserve, Permit, PreBind, Bind,
            PostBind,
        ]
    };

    /// Its key under a profile's `plugins`.
    pub fn field(self) -> &'static str {
        match self {
            Self::PreEnqueue => "preEnqueue",
            Self::QueueSort => "queueSort",
            Self::PreFilter => "preFilter",
            Self::Filter => "filter",
            Self::PostFilter => "postFilter",
            Self::PreScore => "preScore",
            Self::Score => "score",
            Self::Reserve => "reserve",
            Self::Permit => "permit",
            Self::PreBind => "preBind",
            Self::Bind => "bind",
            Self::PostBind => "postBind",
        }
    }
}

/// What is known of a plugin before it is configured.
#[derive(Debug)]
pub struct Registration {
    /// Upstream's name.
    pub name: &'static str,
    /// The releases that have it, or `None` for all. A plugin that changed has an entry for each of its forms.
    pub(crate) releases: Option<Change>,
    /// Whether the default profile has it.
    pub(crate) is_default: bool,
    pub points: &'static [Point],
    /// Its weight in the default profile, or 0 if that gives none.
    pub weight: i32,
    /// Reads its arguments, and adds what is wrong with them to the list.
    pub(crate) new: fn(&Value, Release, &mut Vec<FieldError>) -> Rc<dyn Plugin>,
    /// Upstream's error when a profile runs its filter without its PreFilter. `None` if it then works all the same.
    pub(crate) without_pre_filter: Option<&'static str>,
    /// The same for its score and its PreScore.
    pub(crate) without_pre_score: Option<&'static str>,
    /// Whether a pod's arrival on a node can lift its objections. That is the commonest event, and few plugins care.
    pub(crate) watches_added_pods: bool,
    /// Whether its objections are about the pod's volumes, so that a change to storage can lift them.
    pub judges_storage: bool,
}

impl Registration {
    /// A plugin that takes no arguments and does nothing.
    pub(crate) const fn new(name: &'static str, points: &'static [Point]) -> Self {
        Self {
            name,
            releases: None,
            is_default: true,
            points,
            weight: 0,
            new: |_, _, _| Rc::new(Inert),
            without_pre_filter: None,
            without_pre_score: None,
            watches_added_pods: false,
            judges_storage: false,
        }
    }

    /// The plugin with these arguments, which are null when there are none.
    pub fn configure(&'static self, args: &Value, release: Release) -> Result<Configured, ArgsError> {
        let mut errors = Vec::new();
        let plugin = (self.new)(args, release, &mut errors);
        if errors.is_empty() {
            return Ok(Configured { registration: self, plugin });
        }
        Err(ArgsError { errors: errors.into_iter().map(|error| (error.path, error.message)).collect() })
    }

    pub(crate) fn reason(&self, text: Message, field: Option<String>) -> Reason {
        Reason { text, plugin: Some(self.name.to_owned()), field, ..Reason::default() }
    }

    /// A reason that blocks a node. Its kind decides how far the node is from taking the pod.
    pub(crate) fn objection(&self, obstacle: Obstacle, text: Message, field: Option<String>) -> Reason {
        Reason { obstacle, ..self.reason(text, field) }
    }
}

impl PartialEq for Registration {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

struct Inert;

impl Plugin for Inert {}

/// What is wrong with a plugin's arguments.
#[derive(Debug)]
pub struct ArgsError {
    /// Each field's path within the arguments, and upstream's words on it.
    pub errors: Vec<(String, String)>,
}

/// A plugin with its arguments.
#[derive(Clone)]
pub struct Configured {
    pub(crate) registration: &'static Registration,
    pub(crate) plugin: Rc<dyn Plugin>,
}
