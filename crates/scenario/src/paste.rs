//! Cuts pasted text into commands. It may be a script, or a copy of a terminal with its prompts and its output.

use crate::script::lexer::{BYTE_ORDER_MARK, Lexer};
use crate::script::{Program, Script};

/// Pasted text, read.
#[derive(Debug, Default)]
pub struct Paste {
    /// Each with its continuation lines and here-document, and without its prompt or a final line end. One that cannot
    /// be read is here like any other, so that running it says why.
    pub commands: Vec<String>,
    /// The lines that were taken for the output of the command before them.
    pub output: Vec<String>,
}

/// Reads pasted or typed text.
pub fn split_paste(text: &str) -> Paste {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    // `# kubectl get pods` is a comment among other commands, and root's prompt where there are none.
    let plain = read(text, false);
    if plain.commands.iter().any(|command| is_command(command)) {
        return plain;
    }
    let as_root = read(text, true);
    let is_ours = |command: &String| ["kubectl ", "k ", "lab "].iter().any(|program| command.contains(program));
    if as_root.commands.iter().any(is_ours) { as_root } else { plain }
}

fn read(mut rest: &str, is_hash_a_prompt: bool) -> Paste {
    let mut paste = Paste::default();
    let mut open_logins = 0;
    let has_prompts = is_hash_a_prompt || rest.lines().any(|line| after_prompt(line.trim_start()).is_some());
    while let Some(line) = rest.split_inclusive('\n').next() {
        rest = &rest[line.len()..];
        let content = line.trim_start();
        let as_root = content.strip_prefix("# ").filter(|command| is_hash_a_prompt && is_command(command));
        let prompted = after_prompt(content).or(as_root);
        let command = prompted.unwrap_or(content).trim_start();
        if command.is_empty() || command.starts_with('#') || command.trim_end() == "clear" {
            continue;
        }
        if has_prompts && prompted.is_none() && !is_command(command) {
            paste.output.push(command.trim_end().to_owned());
            continue;
        }
        // These leave the shell that `ssh` would have opened, and not this one.
        if matches!(command.trim_end(), "exit" | "logout") && open_logins > 0 {
            open_logins -= 1;
            continue;
        }
        open_logins += usize::from(is_login(command));
        let command = command.strip_prefix("sudo ").filter(|rest| is_command(rest)).unwrap_or(command);
        let indentation = &line[..line.len() - content.len()];
        let (command, length) = read_pasted_command(command, indentation, prompted.is_some(), rest);
        paste.commands.push(command);
        rest = &rest[length..];
    }
    paste
}

/// What follows a prompt such as `$`, `user@host:~$`, `[root@node ~]#`, `controlplane $` or `PS C:\>`.
fn after_prompt(line: &str) -> Option<&str> {
    let ends_word = |(at, sign): &(usize, &str)| line[at + sign.len()..].chars().next().is_none_or(char::is_whitespace);
    let (at, sign) = line.match_indices(['$', '#', '%', '>', '❯', '➜']).find(ends_word)?;
    let (lead, rest) = (line[..at].trim_end(), &line[at + sign.len()..]);
    let words: Vec<&str> = lead.split(' ').collect();
    let is_prompt = match sign {
        _ if lead.starts_with('#') || words.len() > 4 || begins_command(words[0], words.len() > 1) => false,
        ">" => words[0] == "PS" || lead.contains(":\\"),
        _ if lead.is_empty() => sign != "#",
        _ => (lead.contains(['@', '~']) && !lead.contains(": ")) || is_command(rest.trim_start()),
    };
    is_prompt.then_some(rest)
}

/// Whether a line with no prompt reads as the start of a command, and not as a row of a table or a sentence.
fn is_command(text: &str) -> bool {
    let line = text.lines().next().unwrap_or_default().trim_end();
    let (program, rest) = line.split_once(' ').unwrap_or((line, ""));
    match program {
        _ if rest.starts_with("  ") => false,
        "kubectl" | "k" | "lab" => true,
        _ => {
            begins_command(program, !rest.is_empty())
                && Script::parse(line).map_or_else(|error| error.incomplete, |_| true)
        }
    }
}

fn begins_command(word: &str, has_arguments: bool) -> bool {
    let is_name = |name: &str| {
        name.starts_with(|c: char| !c.is_ascii_digit()) && name.chars().all(|c| c == '_' || c.is_ascii_alphanumeric())
    };
    match (word.split_once('='), Program::named(word)) {
        // `app=web` is more likely one of the labels that `describe` lists.
        (Some((name, value)), _) => {
            is_name(name) && (!name.contains(char::is_lowercase) || value.starts_with(['$', '`', '"', '\'']))
        }
        // Alone, these are more likely a value or a node's name.
        (_, Some(Program::True | Program::False | Program::Absent(_))) => has_arguments,
        (_, Some(_)) => true,
        _ if matches!(word, "for" | "export" | "unset") || word.strip_prefix('$').is_some_and(is_name) => has_arguments,
        _ => Program::first_words().contains(&word),
    }
}

/// Whether a command would open another shell, which a tutorial then leaves with `exit`.
pub fn is_login(command: &str) -> bool {
    ["ssh ", "minikube ssh", "docker exec -it ", "sudo -i", "sudo -s", "sudo su"]
        .iter()
        .any(|start| command.starts_with(start))
}

/// Reads the command that begins with `first_line`, and returns it with the bytes that it takes of `following`.
fn read_pasted_command(first_line: &str, indentation: &str, is_prompted: bool, following: &str) -> (String, usize) {
    let second_line = following.strip_prefix(indentation).unwrap_or(following);
    let has_secondary_prompts = is_prompted && second_line.starts_with('>');
    let mut lines = following.split_inclusive('\n');
    let mut text = first_line.to_owned();
    let mut lengths = vec![0];
    loop {
        let end = Lexer::new(&text).next_command().map_or(text.len(), |command| command.range.end);
        // The command is whole once there is text after it. Doubling keeps the cost proportional to its length.
        let known = lengths.len();
        for line in lines.by_ref().take(if end < text.len() { 0 } else { known }) {
            let bare = line.strip_prefix(indentation).unwrap_or(line);
            let unprompted = bare.strip_prefix("> ").or(bare.strip_prefix('>')).filter(|_| has_secondary_prompts);
            text.push_str(unprompted.unwrap_or(bare));
            lengths.push(line.len());
        }
        if lengths.len() == known {
            let command: Vec<&str> = text[..end].lines().collect();
            return (command.join("\n"), lengths.iter().take(command.len()).sum());
        }
    }
}
