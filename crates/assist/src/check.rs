//! Checking a whole file.

use schedlab_api::Release;
use schedlab_api::compact::Sort;
use schedlab_api::yaml::damage::{Damage, DamageKind};
use schedlab_api::yaml::{self, Examined, Span, YamlError};
use schedlab_message::{message, sentences};
use schedlab_scheduler::configuration::is_configuration;

use crate::diagnostic::{Diagnostic, Fix, MOST_DIAGNOSTICS, Severity, TextEdit, source};
use crate::repair::{self, Patient, Trials};
use crate::{content, recheck, surprises, wording};

/// What is wrong with a file of manifests, in the order of the text. If there is much, errors are kept before warnings.
/// Each repair has been tried on the text.
pub fn check(text: &str, release: Release) -> Vec<Diagnostic> {
    let mut found = find_faults(text, release, Trials::default());
    recheck::keep_sound_repairs(text, release, &mut found);
    found
}

pub(crate) fn find_faults(text: &str, release: Release, trials: Trials) -> Vec<Diagnostic> {
    let mut checker = Checker { text, release, trials, found: Vec::new(), widespread: Vec::new() };
    for examined in yaml::examine(text) {
        checker.document(&examined);
        if checker.found.len() > MOST_DIAGNOSTICS {
            keep_the_worst(&mut checker.found);
            if checker.found.iter().all(is_error) {
                break;
            }
        }
    }
    let mut found = checker.found;
    found.extend(checker.widespread.into_iter().map(Widespread::diagnostic));
    keep_the_worst(&mut found);
    sort(&mut found, |diagnostic| diagnostic.span.start);
    found
}

fn is_error(diagnostic: &Diagnostic) -> bool {
    diagnostic.severity == Severity::Error
}

fn keep_the_worst(found: &mut Vec<Diagnostic>) {
    sort(found, |diagnostic| usize::from(!is_error(diagnostic)));
    found.truncate(MOST_DIAGNOSTICS);
}

fn sort(found: &mut [Diagnostic], key: fn(&Diagnostic) -> usize) {
    found.order_by_key(key);
}

/// Damage that tends to be all over a file, and so is reported once, with one fix for every place.
struct Widespread {
    first: Damage,
    severity: Severity,
    edits: Vec<TextEdit>,
}

impl Widespread {
    fn diagnostic(self) -> Diagnostic {
        let mut diagnostic = describe(&self.first, self.severity);
        if self.edits.len() > 1 {
            diagnostic.message =
                sentences(&[diagnostic.message, message!("assist-many-places", count = self.edits.len())]);
        }
        let title = match self.first.kind {
            DamageKind::Invisible(_) => message!("assist-fix-invisible"),
            DamageKind::CurlyQuotes => message!("assist-fix-quotes"),
            DamageKind::MissingSpace => message!("assist-fix-space"),
            DamageKind::CodeFence => message!("assist-fix-fences"),
            _ => message!("assist-fix-punctuation"),
        };
        diagnostic.with_fixes([Fix { title, edits: self.edits, is_safe: true }])
    }
}

fn describe(damage: &Damage, severity: Severity) -> Diagnostic {
    let code = match damage.kind {
        DamageKind::Tab => "tab",
        DamageKind::Invisible(_) => "invisible-character",
        DamageKind::CurlyQuotes => "curly-quotes",
        DamageKind::LookAlike(_) => "look-alike-character",
        DamageKind::MissingSpace => "missing-space",
        DamageKind::Misaligned { .. } => "misaligned",
        DamageKind::LostIndentation => "lost-indentation",
        DamageKind::CodeFence => "code-fence",
        DamageKind::Template => "unrendered-template",
    };
    Diagnostic { severity, ..Diagnostic::error(code, damage.span, wording::damage(damage.kind)) }
}

struct Checker<'a> {
    text: &'a str,
    release: Release,
    trials: Trials,
    found: Vec<Diagnostic>,
    widespread: Vec<Widespread>,
}

impl Checker<'_> {
    fn document(&mut self, examined: &Examined) {
        let patient = Patient { text: source(self.text, examined.span), span: examined.span, release: self.release };
        let known = self.found.len();
        self.faults(&patient, examined);

        // Errors of shape that no one move cures may all come from lines that have lost their indentation.
        let errors: Vec<&Diagnostic> = self.found[known..].iter().filter(|found| is_error(found)).collect();
        let has_other_cause =
            examined.damage.iter().any(|damage| !matches!(damage.kind, DamageKind::Misaligned { .. }));
        let Some(first) = errors.iter().find(|error| error.code != content::INVALID_VALUE && !has_other_cause) else {
            return;
        };
        let offered: Vec<&Fix> = errors.iter().flat_map(|error| &error.fixes).collect();
        let fixes = repair::partly_lost_indentation(&patient, &offered, &mut self.trials);
        if !fixes.is_empty() {
            let message = message!("assist-partly-lost-indentation");
            let diagnostic = Diagnostic::error("lost-indentation", first.span, message).with_fixes(fixes);
            self.found.splice(known.., [diagnostic]);
        }
    }

    fn faults(&mut self, patient: &Patient, examined: &Examined) {
        let mut found = match &examined.loaded {
            Ok(Some(document)) => content::check(self.text, document, self.release),
            Ok(None) => Vec::new(),
            Err(error) => vec![self.syntax_error(error)],
        };
        let is_real = |damage: &&Damage| match &examined.loaded {
            _ if damage.is_certain => true,
            Err(error) => damage.could_cause_error_on(error.line),
            Ok(_) => found
                .iter()
                .any(|error| is_error(error) && (error.span.start..error.span.end).contains(&damage.span.start)),
        };
        let damage: Vec<&Damage> = examined.damage.iter().filter(is_real).collect();
        let severity = if found.iter().any(is_error) { Severity::Error } else { Severity::Warning };
        self.damage(patient, &damage, severity);
        match &examined.loaded {
            // The errors of a damaged document are mostly its consequences, and would bury the cause.
            Err(error) if damage.iter().any(|damage| damage.could_cause_error_on(error.line)) => return,
            Ok(_) if !damage.is_empty() && severity == Severity::Error => return,
            Ok(Some(document)) => {
                surprises::find(self.text, document.root(), is_configuration(&document.value), &mut found)
            }
            _ => {}
        }
        if let Some(fragment) = found
            .first()
            .filter(|first| is_error(first))
            .and_then(|first| repair::fragment(patient, first, &mut self.trials))
        {
            found = vec![fragment];
        }
        for misplaced in found
            .iter_mut()
            .filter(|found| {
                found.code == content::UNKNOWN_FIELD && found.fixes.is_empty() && found.wanted_release.is_none()
            })
            .take(2)
        {
            misplaced.fixes = repair::misplaced(patient, misplaced.span.line, &mut self.trials);
        }
        self.found.append(&mut found);
    }

    fn syntax_error(&self, error: &YamlError) -> Diagnostic {
        let rest = self.text.get(error.offset..).unwrap_or("");
        let length = rest.find(['\r', '\n']).unwrap_or(rest.len());
        let span = Span { start: error.offset, end: error.offset + length, line: error.line, column: error.column };
        Diagnostic::error("syntax", span, message!("assist-syntax", problem = error.message))
    }

    fn damage(&mut self, patient: &Patient, all: &[&Damage], severity: Severity) {
        // Once one line is out of place, or a character of the indentation is wrong, columns prove nothing.
        let mut trusts_columns =
            !all.iter().any(|damage| matches!(damage.kind, DamageKind::Tab | DamageKind::LostIndentation));
        let mut has_reported_tabs = false;
        for &damage in all {
            let diagnostic = || describe(damage, severity);
            let diagnostic = match (damage.kind, &damage.replacement) {
                (_, Some(replacement)) => {
                    self.add_widespread(damage, replacement, severity);
                    continue;
                }
                (DamageKind::Tab, _) if !std::mem::replace(&mut has_reported_tabs, true) => {
                    diagnostic().with_fixes(repair::tabs(patient, all, &mut self.trials))
                }
                (DamageKind::Misaligned { with_line, by }, _) if std::mem::take(&mut trusts_columns) => diagnostic()
                    .with_fixes(repair::misaligned(patient, damage.span.line, with_line, by, &mut self.trials)),
                (DamageKind::LostIndentation, _) => Diagnostic { span: patient.first_line(), ..diagnostic() }
                    .with_fixes(repair::lost_indentation(patient, &mut self.trials)),
                (DamageKind::Template, _) if self.found.len() <= 2 * MOST_DIAGNOSTICS => diagnostic(),
                _ => continue,
            };
            self.found.push(diagnostic);
        }
    }

    fn add_widespread(&mut self, damage: &Damage, replacement: &str, severity: Severity) {
        let edit = TextEdit::replacing(damage.span, replacement);
        match self.widespread.iter_mut().find(|known| known.first.kind.is_like(damage.kind)) {
            Some(known) => {
                known.severity = known.severity.max(severity);
                known.edits.push(edit);
            }
            None => self.widespread.push(Widespread { first: damage.clone(), severity, edits: vec![edit] }),
        }
    }
}
