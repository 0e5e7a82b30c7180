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

/// What to do in place of the programs that tutorials use most.
const ALTERNATIVES: [(&[&str], &str); 8] = [
    (&["for", "while", "until", "if", "case", "function"], "There are no loops or conditions: write each command out."),
    (&["export", "set", "unset", "source"], "There are no variables or shell options."),
    (&["alias"], "`k` already stands for kubectl."),
    (&["$"], "Leave out the `$` prompt."),
    (&["watch"], "Use `kubectl get -w`."),
    (&["vi", "vim", "nano", "tee", "touch"], "Write a file with `cat > FILE <<'EOF'`."),
    (&["jq", "yq", "awk"], "Pick out fields with `-o jsonpath=…` or `-o custom-columns=…`."),
    (&["minikube", "kind", "kubeadm", "ssh", "systemctl"], "Add, stop and start nodes with `lab`: see `lab --help`."),
];

impl Program {
    pub(crate) fn named(word: &str) -> Option<Program> {
        PROGRAMS.iter().find(|(name, _)| *name == word).map(|(_, program)| *program)
    }

    pub(crate) fn name(self) -> &'static str {
        PROGRAMS.iter().find(|(_, program)| *program == self).map_or("", |(name, _)| name)
    }

    /// Every word that can begin a command.
    pub(crate) fn first_words() -> Vec<&'static str> {
        PROGRAMS.iter().map(|(name, _)| *name).chain(["sleep", "timeout", "wait"]).collect()
    }

    /// Says that `word` is no program, and what to write instead.
    pub(super) fn unknown(word: &str) -> String {
        let known = Program::first_words();
        let advice = match ALTERNATIVES.iter().find(|(names, _)| names.contains(&word)) {
            Some((_, advice)) => format!(" {advice}"),
            None if word.contains('=') => " There are no variables: write the value where it is used.".to_owned(),
            None if word.starts_with('-') => " To continue the line before, end that line with `\\`.".to_owned(),
            None if word.ends_with(':') => " If this is YAML, put it after `kubectl apply -f - <<'EOF'`.".to_owned(),
            None => did_you_mean(word, &known),
        };
        let shown: String = word.chars().take(60).collect();
        format!("`{shown}` is not a supported command.{advice} Supported: {}", known.join(", "))
    }
}

/// A sentence, with a space before it, that offers the nearest candidate. Empty if none is near.
pub(crate) fn did_you_mean(word: &str, candidates: &[&str]) -> String {
    nearest(word, candidates.iter().copied()).map(|near| format!(" Did you mean `{near}`?")).unwrap_or_default()
}
