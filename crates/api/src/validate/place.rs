//! A value that knows its path, and can be complained about.

use std::cell::RefCell;
use std::fmt;

use crate::compact::BTreeSet;
use crate::object::percentage;
use crate::release::changes::api_server::LABEL_ERRORS_REWORDED;
use crate::{FieldError, Object, Release, Value, names};

/// One of the checks in [`names`].
pub(super) type Syntax = fn(&str) -> Vec<String>;

/// More errors than this in one object are not listed.
const MOST_ERRORS: usize = 200;

/// A place in the object that is being checked. It need not hold a value.
#[derive(Clone)]
pub(super) struct Place<'a> {
    pub value: &'a Value,
    /// Empty unless `has_path`.
    pub path: String,
    has_path: bool,
    pub release: Release,
    errors: &'a RefCell<Vec<FieldError>>,
}

impl<'a> Place<'a> {
    /// The complaints that `check` makes about an object.
    pub fn collect(object: &Value, release: Release, check: &dyn Fn(&Place)) -> Vec<FieldError> {
        Place::run(object, release, true, check)
    }

    /// As [`Place::collect`], for a check that reads paths only to word its complaints. Most objects get none, so they
    /// are first checked without the cost of making paths.
    pub fn collect_rare(object: &Value, release: Release, check: &dyn Fn(&Place)) -> Vec<FieldError> {
        let is_valid = Place::run(object, release, false, check).is_empty();
        debug_assert_eq!(is_valid, Place::collect(object, release, check).is_empty());
        if is_valid { Vec::new() } else { Place::collect(object, release, check) }
    }

    fn run(object: &Value, release: Release, has_path: bool, check: &dyn Fn(&Place)) -> Vec<FieldError> {
        let errors = RefCell::default();
        check(&Place { value: object, path: String::new(), has_path, release, errors: &errors });
        errors.into_inner()
    }

    fn inner(&self, value: &'a Value, step: fmt::Arguments) -> Place<'a> {
        Place { value, path: if self.has_path { format!("{}{step}", self.path) } else { String::new() }, ..*self }
    }

    pub fn get(&self, name: &str) -> Place<'a> {
        let dot = if self.path.is_empty() { "" } else { "." };
        let path = if self.has_path { [&self.path, dot, name].concat() } else { String::new() };
        Place { value: &self.value[name], path, ..*self }
    }

    /// The field, if it is set.
    pub fn optional(&self, name: &str) -> Option<Place<'a>> {
        self.has(name).then(|| self.get(name))
    }

    /// The entry of a map, whose key is shown in brackets.
    pub fn key(&self, key: &str) -> Place<'a> {
        self.inner(&self.value[key], format_args!("[{key}]"))
    }

    pub fn index(&self, index: usize) -> Place<'a> {
        self.inner(&self.value[index], format_args!("[{index}]"))
    }

    pub fn items(&self) -> Vec<Place<'a>> {
        (0..self.count()).map(|index| self.index(index)).collect()
    }

    /// The items of the list in a field.
    pub fn each(&self, name: &str) -> Vec<Place<'a>> {
        self.optional(name).map_or(Vec::new(), |list| list.items())
    }

    /// This place with another value, since the server sometimes blames one field for its neighbour.
    pub fn holding(&self, value: &'a Value) -> Place<'a> {
        Place { value, ..self.clone() }
    }

    pub fn has(&self, name: &str) -> bool {
        !self.value[name].is_null()
    }

    pub fn is_set(&self) -> bool {
        !self.value.is_null()
    }

    pub fn text(&self) -> &'a str {
        self.value.text()
    }

    pub fn int(&self) -> i64 {
        self.value.int()
    }

    pub fn count(&self) -> usize {
        self.value.items().len()
    }

    /// How many errors the whole object has so far.
    pub fn error_count(&self) -> usize {
        self.errors.borrow().len()
    }

    pub fn report(&self, error: &dyn Fn(&str) -> FieldError) {
        let mut errors = self.errors.borrow_mut();
        if errors.len() < MOST_ERRORS {
            errors.push(error(&self.path));
        }
    }

    /// Complains of the value. One that is missing is shown as an empty string.
    pub fn invalid(&self, detail: &str) {
        if self.is_set() { self.invalid_value(self.value, detail) } else { self.invalid_value(&"".into(), detail) }
    }

    pub fn invalid_value(&self, value: &Value, detail: &str) {
        self.report(&|path| FieldError::invalid(path, value, detail));
    }

    pub fn required(&self, detail: &str) {
        self.report(&|path| FieldError::required(path, detail));
    }

    pub fn forbidden(&self, detail: &str) {
        self.report(&|path| FieldError::forbidden(path, detail));
    }

    pub fn duplicate(&self, value: &Value) {
        self.report(&|path| FieldError::duplicate(path, value));
    }

    pub fn complain(&self, category: &str, detail: &str) {
        self.report(&|path| FieldError::with_detail(path, category, detail));
    }

    /// Complains of a word that is none of `known`, in other terms than [`Place::one_of`] does.
    pub fn invalid_choice(&self, detail: &str, known: &[&str]) {
        self.report(&|path| FieldError::invalid(path, &self.text().into(), detail).suggesting(self.text(), known));
    }

    pub fn one_of(&self, supported: &[&str]) {
        if !supported.contains(&self.text()) {
            self.report(&|path| {
                FieldError::unsupported(path, self.text(), supported).suggesting(self.text(), supported)
            });
        }
    }

    /// Checks a field with [`Place::one_of`] if it is set.
    pub fn optional_choice(&self, name: &str, supported: &[&str]) {
        self.optional(name).inspect(|field| field.one_of(supported));
    }

    /// Complains if the string is missing or empty, and returns it otherwise.
    pub fn non_empty(&self, detail: &str) -> Option<&Place<'a>> {
        if self.text().is_empty() {
            self.required(detail);
        }
        (!self.text().is_empty()).then_some(self)
    }

    pub fn syntax(&self, syntax: Syntax) {
        self.syntax_of(self.text(), syntax);
    }

    pub fn syntax_of(&self, text: &str, syntax: Syntax) {
        for problem in syntax(text) {
            self.invalid_value(&text.into(), &self.worded(problem));
        }
    }

    /// A complaint about a label's key in the words of the release.
    fn worded(&self, problem: String) -> String {
        match problem.split_once(" must ") {
            _ if !self.release.has(LABEL_ERRORS_REWORDED) => problem,
            Some(("a qualified name", rest)) => format!("a valid label key must {rest}"),
            Some(("name part" | "prefix part", _)) => in_bytes(problem),
            _ => problem,
        }
    }

    /// The complaints about a label's value, in the words of the release.
    pub fn label_value_problems(&self, text: &str) -> Vec<String> {
        let problems = names::label_value(text);
        if self.release.has(LABEL_ERRORS_REWORDED) { problems.into_iter().map(in_bytes).collect() } else { problems }
    }

    /// Checks a field's syntax if it is set.
    pub fn optional_syntax(&self, name: &str, syntax: Syntax) {
        self.optional(name).inspect(|field| field.syntax(syntax));
    }

    /// Complains if the string is in `seen`, and adds it.
    pub fn unique(&self, seen: &mut BTreeSet<String>) {
        if !seen.insert(self.text().to_owned()) {
            self.duplicate(&self.text().into());
        }
    }

    /// Checks that none of these fields is below zero.
    pub fn non_negative(&self, names: &[&str]) {
        for name in names.iter().filter(|name| self.value[**name].int() < 0) {
            self.get(name).invalid("must be greater than or equal to 0");
        }
    }

    pub fn between(&self, least: i64, most: i64) {
        if !(least..=most).contains(&self.int()) {
            self.invalid_value(&self.int().into(), &format!("must be between {least} and {most}, inclusive"));
        }
    }

    /// Checks a count or a percentage, and returns the number in it.
    pub fn count_or_percentage(&self) -> i64 {
        let is_malformed =
            !self.text().starts_with(|first: char| first.is_ascii_digit()) || percentage(self.value).is_none();
        if self.value.is_string() && is_malformed {
            self.invalid(
                "a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%',  or '93%', \
                 regex used for validation is '[0-9]+%')",
            );
        } else if self.int() < 0 {
            self.invalid("must be greater than or equal to 0");
        }
        percentage(self.value).filter(|_| !is_malformed).unwrap_or(self.int())
    }

    pub fn at_most_100_percent(&self) {
        if percentage(self.value).is_some_and(|percent| percent > 100) {
            self.invalid("must not be greater than 100%");
        }
    }

    pub fn immutable(&self, old: &Value) {
        if self.value != old {
            self.invalid_value(self.value, "field is immutable");
        }
    }

    /// Checks the keys and values of a map of labels.
    pub fn labels(&self) {
        for (key, value) in self.value.entries() {
            self.syntax_of(key, names::label_key);
            self.label_value_problems(value.text())
                .iter()
                .for_each(|problem| self.invalid_value(&value.text().into(), problem));
        }
    }
}

fn in_bytes(problem: String) -> String {
    match problem.strip_suffix(" characters") {
        Some(length) => format!("{length} bytes"),
        None => problem,
    }
}
