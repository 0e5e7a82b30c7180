//! The programs that a script can run.

use schedlab_api::names::nearest;

/// A program that can stand in a pipeline.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Program {
    Kubectl,
    Lab,
    Echo,
    Cat,
    Ls,
    Rm,
    Grep,
    Wc,
    Sort,
    Uniq,
    Head,
    Tail,
    Seq,
    Sed,
    Cut,
    Tr,
    Cp,
    Mv,
    Xargs,
    True,
    False,
    Sudo,
    /// `vi` and its kin, which the page answers with its editor.
    Editor(&'static str),
    /// One that only says what does the same here.
    Absent(&'static str),
}

const PROGRAMS: [(&str, Program); 22] = [
    ("kubectl", Program::Kubectl),
    ("k", Program::Kubectl),
    ("lab", Program::Lab),
    ("echo", Program::Echo),
    ("cat", Program::Cat),
    ("ls", Program::Ls),
    ("rm", Program::Rm),
    ("grep", Program::Grep),
    ("wc", Program::Wc),
    ("sort", Program::Sort),
    ("uniq", Program::Uniq),
    ("head", Program::Head),
    ("tail", Program::Tail),
    ("seq", Program::Seq),
    ("sed", Program::Sed),
    ("cut", Program::Cut),
    ("tr", Program::Tr),
    ("cp", Program::Cp),
    ("mv", Program::Mv),
    ("xargs", Program::Xargs),
    ("true", Program::True),
    ("false", Program::False),
];

const EDITORS: [&str; 3] = ["vi", "vim", "nano"];

/// Tutorials use these among their other commands, so each fails alone and the rest goes on.
const ABSENT: [&str; 19] = [
    "ssh",
    "scp",
    "systemctl",
    "journalctl",
    "crictl",
    "docker",
    "minikube",
    "kind",
    "kubeadm",
    "jq",
    "yq",
    "awk",
    "tee",
    "touch",
    "cd",
    "mkdir",
    "curl",
    "wget",
    "watch",
];

impl Program {
    pub(crate) fn named(word: &str) -> Option<Program> {
        let among = |names: &[&'static str]| names.iter().copied().find(|name| *name == word);
        let program = PROGRAMS.iter().find(|(name, _)| *name == word).map(|(_, program)| *program);
        program
            .or_else(|| among(&EDITORS).map(Program::Editor))
            .or_else(|| among(&ABSENT).map(Program::Absent))
            .or((word == "sudo").then_some(Program::Sudo))
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Program::Editor(name) | Program::Absent(name) => name,
            Program::Sudo => "sudo",
            _ => PROGRAMS.iter().find(|(_, program)| *program == self).map_or("", |(name, _)| name),
        }
    }

    /// Every word that can begin a command.
    pub(crate) fn first_words() -> Vec<&'static str> {
        PROGRAMS
            .iter()
            .map(|(name, _)| *name)
            .chain(["sleep", "timeout", "wait", "export", "unset", "alias", "for", "while", "until", "if"])
            .collect()
    }

    /// Says that `word` is no program, and what to write instead.
    pub(crate) fn unknown(word: &str) -> String {
        let known = Program::first_words();
        let advice = match word {
            "$" => " Leave out the `$` prompt.".to_owned(),
            _ if word.contains('=') => {
                " To set a variable, write NAME=VALUE, with only letters, digits and `_` in NAME.".to_owned()
            }
            _ if word.starts_with('-') => " To continue the line before, end that line with `\\`.".to_owned(),
            _ if word.ends_with(':') => " If this is YAML, put it after `kubectl apply -f - <<'EOF'`.".to_owned(),
            _ => did_you_mean(word, &known),
        };
        let shown: String = word.chars().take(60).collect();
        format!("`{shown}` is not a supported command.{advice} Supported: {}", known.join(", "))
    }
}

/// A sentence, with a space before it, that offers the nearest candidate. Empty if none is near.
pub(crate) fn did_you_mean(word: &str, candidates: &[&str]) -> String {
    nearest(word, candidates.iter().copied()).map(|near| format!(" Did you mean `{near}`?")).unwrap_or_default()
}
