//! A scenario as a list of plain steps, each of which can be dropped, trimmed or renamed.

use std::rc::Rc;
use std::time::Duration;

use schedlab_api::{Object, Release, Value};
use schedlab_explanation::answer::Subject;

use crate::Question;

pub(crate) const ADD_NODE: [&str; 3] = ["lab", "add", "node"];
pub(crate) const APPLY: [&str; 2] = ["kubectl", "apply"];
pub(crate) const IMPORT: [&str; 2] = ["lab", "import"];

/// Long enough for new pods to get their volumes and become ready.
pub(crate) const SETTLING: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub(crate) struct Sketch {
    pub release: Release,
    pub seed: u64,
    pub steps: Vec<Step>,
    pub question: Question,
    /// The subject, or for a pod its workload. Shrinking changes a generated name, so the pod is sought among these.
    pub owner: Subject,
}

#[derive(Clone, Default)]
pub(crate) struct Step {
    /// The command, without the file that it reads. A `sleep` has no words.
    pub words: Rc<[String]>,
    /// What it reads. Neighbours with the same words share a file and a command.
    pub object: Option<Rc<Value>>,
    /// The top of the object's chain of owners.
    pub owner: Rc<Subject>,
    /// How long a `sleep` lasts, or the `timeout` of a command. A `sleep 0` only keeps two commands apart.
    pub time: Duration,
}

impl Step {
    pub fn sleep(time: Duration) -> Step {
        Step { time, ..Step::default() }
    }

    pub fn command(words: &[&str]) -> Step {
        Step { words: words.iter().map(|word| (*word).to_owned()).collect(), ..Step::default() }
    }

    /// A command that reads an object which has no owner.
    pub fn reading(words: &[&str], object: Value) -> Step {
        Step { owner: Rc::new(subject_of(&object)), object: Some(Rc::new(object)), ..Step::command(words) }
    }

    pub fn is(&self, words: &[&str]) -> bool {
        *self.words == *words
    }

    pub fn has(&self, word: &str) -> bool {
        self.words.iter().any(|own| own == word)
    }

    /// Its object, or null.
    pub fn body(&self) -> &Value {
        self.object.as_deref().unwrap_or(&Value::Null)
    }

    pub fn kind(&self) -> &str {
        self.body()["kind"].text()
    }

    pub fn with(&self, object: Value) -> Step {
        Step { object: Some(Rc::new(object)), ..self.clone() }
    }
}

impl Sketch {
    pub fn with(&self, steps: Vec<Step>) -> Sketch {
        Sketch { steps, question: self.question.clone(), owner: self.owner.clone(), ..*self }
    }

    /// The same on a later seed.
    pub fn reseeded(&self, later: u64) -> Sketch {
        Sketch { seed: self.seed.wrapping_add(later), ..self.clone() }
    }
}

pub(crate) fn subject_of(object: &Value) -> Subject {
    Subject::new(object["kind"].text(), object.namespace(), object.name())
}

/// Takes a field out of the map at a JSON pointer, and gives its value.
pub(crate) fn remove(object: &mut Value, pointer: &str, field: &str) -> Option<Value> {
    object.pointer_mut(pointer)?.as_object_mut()?.remove(field)
}

/// Keeps only some entries of the map at a JSON pointer.
pub(crate) fn retain(object: &mut Value, pointer: &str, keeps: &dyn Fn(&str, &Value) -> bool) {
    if let Some(map) = object.pointer_mut(pointer).and_then(Value::as_object_mut) {
        map.retain(|key, value| keeps(key, value));
    }
}

/// Whether a word is in a list that has spaces between its words.
pub(crate) fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|each| each == word)
}
