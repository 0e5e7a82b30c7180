//! Errors in kubectl's own words, each followed by what the simulator can add: the place, and what to try.

use std::fmt::Write;

pub use schedlab_api::error::quoted;
use schedlab_api::{ApiError, StatusReason, names};

/// Why a command, or its work on one object, failed.
#[derive(Clone)]
pub struct Failure(Box<Parts>);

/// Behind a pointer, so that passing a failure on with `?` takes little code.
#[derive(Clone)]
struct Parts {
    cause: Cause,
    /// Lines that real kubectl does not print.
    notes: String,
}

#[derive(Clone)]
enum Cause {
    Client(String),
    /// A message that is printed without a prefix.
    Bare(String),
    Server {
        error: ApiError,
        context: String,
    },
}

impl Failure {
    fn of(cause: Cause) -> Self {
        Failure(Box::new(Parts { cause, notes: String::new() }))
    }

    fn with_cause(mut self, cause: Cause) -> Self {
        self.0.cause = cause;
        self
    }

    /// An error of kubectl's own, printed after `error: `.
    pub fn new(message: impl Into<String>) -> Self {
        Failure::of(Cause::Client(message.into()))
    }

    /// Text that is printed as it is, such as the last words of a command that has already printed its error.
    pub fn bare(message: String) -> Self {
        Failure::of(Cause::Bare(message))
    }

    /// An error from the API server, with what kubectl was doing, such as `error when creating "web.yaml": `.
    pub fn from_server(error: ApiError, context: String) -> Self {
        Failure::of(Cause::Server { error, context })
    }

    /// Something that real kubectl does and the simulator does not.
    pub fn not_simulated(what: &str, why: &str) -> Self {
        Failure::new(format!("{what} is not simulated: {why}"))
    }

    /// The server's error as one of kubectl's own, as the verbs that wrap it in their words print it.
    pub fn reworded(self, context: &str) -> Self {
        match &self.0.cause {
            Cause::Server { error, .. } => {
                let message = format!("{context}{}", error.message);
                self.saying(message)
            }
            _ => self,
        }
    }

    /// Several errors of kubectl's own. It prints each on a line, and puts `error: ` only before a lone one.
    pub fn several(messages: &[String]) -> Self {
        match messages {
            [only] => Failure::new(only),
            _ => Failure::bare(messages.join("\n")),
        }
    }

    /// The same failure without `error: ` before it.
    pub fn unprefixed(self) -> Self {
        match self.0.cause.clone() {
            Cause::Client(message) => self.with_cause(Cause::Bare(message)),
            _ => self,
        }
    }

    /// Failures as one error of kubectl's own, after `context`.
    pub fn joined(context: &str, failures: &[Failure]) -> Self {
        let message = |failure: &Failure| match &failure.0.cause {
            Cause::Client(message) | Cause::Bare(message) => message.clone(),
            Cause::Server { error, context } => format!("{context}{}", error.message),
        };
        let messages: Vec<String> = failures.iter().map(message).collect();
        let notes = failures.iter().map(|failure| failure.0.notes.as_str()).collect();
        Failure(Box::new(Parts { cause: Cause::Client(format!("{context}{}", aggregate(&messages))), notes }))
    }

    /// Another message, with the same lines below it.
    pub fn saying(self, message: String) -> Self {
        self.with_cause(Cause::Client(message))
    }

    /// The failure as the server words it when it was sent a patch, and cannot decode the result.
    pub fn of_patch(mut self, patch: &str) -> Self {
        if let Cause::Server { error, .. } = &mut self.0.cause
            && let Some(fault) = decoding_fault(error)
        {
            *error = ApiError::new(StatusReason::Invalid, format!("patch: Invalid value: {}: {fault}", quoted(patch)));
        }
        self
    }

    /// Adds a line below the message.
    pub fn note(mut self, line: &str) -> Self {
        let _ = writeln!(self.0.notes, "{line}");
        self
    }

    /// Adds a line that says what to try.
    pub fn hint(self, hint: &str) -> Self {
        self.note(&format!("hint: {hint}"))
    }

    /// Adds "did you mean" when one of the candidates is close to the word.
    pub fn suggest(self, word: &str, candidates: &[&str]) -> Self {
        match names::nearest(word, candidates.iter().copied()) {
            Some(nearest) => self.hint(&format!("did you mean {}?", quoted(nearest))),
            None => self,
        }
    }

    /// The failure as it would be printed alone.
    pub fn text(&self) -> String {
        let mut text = String::new();
        self.write(&mut text, true);
        text
    }

    fn write(&self, out: &mut String, alone: bool) {
        let _ = match &self.0.cause {
            Cause::Client(message) if alone => writeln!(out, "error: {message}"),
            Cause::Client(message) | Cause::Bare(message) => writeln!(out, "{message}"),
            Cause::Server { error, .. } if alone && error.reason == StatusReason::Invalid => write_invalid(error, out),
            Cause::Server { error, context } => {
                writeln!(out, "Error from server ({}): {context}{}", error.reason.as_str(), error.message)
            }
        };
        out.push_str(&self.0.notes);
    }
}

impl From<ApiError> for Failure {
    fn from(error: ApiError) -> Self {
        Failure::from_server(error, String::new())
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Failure::new(message)
    }
}

impl From<&str> for Failure {
    fn from(message: &str) -> Self {
        Failure::new(message)
    }
}

/// Why the server could not decode an object, if that is the error.
pub fn decoding_fault(error: &ApiError) -> Option<&str> {
    let (_, rest) = error.message.split_once(" cannot be handled as a ")?;
    rest.split_once(": ").map(|(_, fault)| fault).filter(|_| error.reason == StatusReason::BadRequest)
}

fn write_invalid(error: &ApiError, out: &mut String) -> std::fmt::Result {
    if error.causes.is_empty() {
        return writeln!(out, "The request is invalid: {}", error.message);
    }
    write!(out, "The {} {} is invalid: ", error.kind, quoted(&error.name))?;
    if let [only] = error.causes.as_slice() {
        return writeln!(out, "{only}");
    }
    out.push('\n');
    error.causes.iter().try_for_each(|cause| writeln!(out, "* {cause}"))
}

/// Prints a command's failures. kubectl words a lone error differently from one of several.
pub fn render(failures: &[Failure], out: &mut String) {
    for failure in failures {
        failure.write(out, failures.len() == 1);
    }
}

/// Several messages as one, in the way of Kubernetes' aggregate errors.
pub fn aggregate(messages: &[String]) -> String {
    match messages {
        [only] => only.clone(),
        _ => format!("[{}]", messages.join(", ")),
    }
}
