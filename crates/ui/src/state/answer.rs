//! Something that the engine works out for the page, and that is asked for again whenever its subject changes.

/// The engine's latest answer, and what it was about. One question at a time is under way.
pub struct Answer<Subject, Value> {
    asked: Option<Subject>,
    about: Option<Subject>,
    value: Value,
}

impl<Subject, Value: Default> Default for Answer<Subject, Value> {
    fn default() -> Self {
        Answer { asked: None, about: None, value: Value::default() }
    }
}

impl<Subject: PartialEq, Value> Answer<Subject, Value> {
    /// Says whether to ask about this subject now, and if so expects the answer.
    pub fn ask(&mut self, subject: Subject) -> bool {
        let is_needed = self.asked.is_none() && self.about.as_ref() != Some(&subject);
        if is_needed {
            self.asked = Some(subject);
        }
        is_needed
    }

    pub fn receive(&mut self, value: Value) {
        (self.about, self.value) = (self.asked.take(), value);
    }

    pub fn forget(&mut self) {
        self.about = None;
    }

    pub fn about(&self) -> Option<&Subject> {
        self.about.as_ref()
    }

    pub fn value(&self) -> &Value {
        &self.value
    }
}
