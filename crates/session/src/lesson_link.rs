//! A link that holds a whole lesson, and the one way from an author's text to such a link.

use schedlab_lesson::{MAX_LESSON_BYTES, Role, Snippet, Step, read_steps, rehearse};
use schedlab_message::{Message, message};
use schedlab_protocol::saved_link::CHAT_LIMIT;
use schedlab_scenario::Script;
use schedlab_scenario::privacy::{Choices, Screen};

use crate::link::{FORMAT_VERSION, Fields, LinkError, pack, unpack, warn_of_length};
use crate::share::Refusal;

/// The Markdown in a whole URL, or in its fragment alone.
pub fn open(url: &str) -> Result<String, Message> {
    let text =
        Fields::of(url).and_then(|fields| unpack(fields.text("lesson").ok_or(LinkError::CutOff)?, MAX_LESSON_BYTES));
    text.map_err(|error| match error {
        LinkError::CutOff => message!("linked-cut-off"),
        LinkError::Damaged(_) => message!("linked-damaged"),
        LinkError::TooLarge => too_large(),
        other => other.message(),
    })
}

/// What follows the `#` in the link to this text. An author's text must come through [`SharedLesson`].
pub fn fragment_of(text: &str) -> String {
    format!("v={FORMAT_VERSION}&lesson={}", pack(text))
}

/// What to tell the sender if `url` is too long to paste safely.
pub fn length_warning(url: &str) -> Option<Message> {
    warn_of_length(url.len(), message!("linked-too-long", length = url.len(), limit = CHAT_LIMIT))
}

fn too_large() -> Message {
    message!("linked-too-large", limit = MAX_LESSON_BYTES >> 10)
}

/// A lesson's link, and what its sender must be told, as for a [script](crate::share::Shared).
pub struct SharedLesson {
    pub fragment: String,
    pub dumps: Vec<Message>,
    pub secrets: Vec<Message>,
    /// Without what was left out, a goal, a check or a command fares otherwise.
    pub changes_outcome: bool,
}

impl SharedLesson {
    /// Screens the commands of the lesson in `text`, which has these snippets.
    pub fn new(text: &str, snippets: &[Snippet], choices: Choices) -> Result<SharedLesson, Refusal> {
        let steps = read_steps(snippets).map_err(|error| Refusal::Script(Message::verbatim(error.to_string())))?;
        // One block may write a file that only a later one shows to be a dump or a Secret.
        let mut whole = Script::default();
        steps.iter().for_each(|step| whole.append(step.script.clone()));

        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        // A block's new text takes the place of its first line, so that the other lines keep their numbers.
        let mut lines: Vec<String> = text.split_inclusive('\n').map(str::to_owned).collect();
        let (mut screen, mut screened) = (Screen::new(choices), snippets.to_vec());
        for snippet in &mut screened {
            let padding = "\n".repeat(snippet.line.saturating_sub(1));
            let padded = match screen.part_of(&whole, &format!("{padding}{}", snippet.text)) {
                Ok(padded) => padded,
                Err(message) if screen.dumps.is_empty() => return Err(Refusal::Script(message)),
                Err(message) => return Err(Refusal::Dump { dumps: screen.dumps, message }),
            };
            let commands = padded.strip_prefix(&padding).unwrap_or(&padded);
            if commands != snippet.text {
                rewrite(&mut lines, snippet, commands)
                    .ok_or_else(|| Refusal::Script(message!("linked-cannot-rewrite", line = snippet.line)))?;
                snippet.text = commands.to_owned();
            }
        }
        let text = lines.concat();
        if text.len() > MAX_LESSON_BYTES {
            return Err(Refusal::Script(too_large()));
        }
        let changes_outcome =
            screened != snippets && !read_steps(&screened).is_ok_and(|altered| fares_alike(&steps, &altered));
        Ok(SharedLesson { fragment: fragment_of(&text), dumps: screen.dumps, secrets: screen.secrets, changes_outcome })
    }
}

/// Puts other commands in a snippet's place, unless it is not found there as it was read.
fn rewrite(lines: &mut [String], snippet: &Snippet, commands: &str) -> Option<()> {
    let own = lines.get_mut(snippet.line.checked_sub(1)?..)?.get_mut(..snippet.text.lines().count())?;
    let written = if snippet.role == Role::Check {
        let (source, old) = (own.concat(), snippet.text.trim_end());
        let (before, after) = source.split_once(old)?;
        [before, commands.trim_end(), after].concat()
    } else {
        // A block in a list or in a quotation has a margin.
        let (line, command) = own.iter().zip(snippet.text.lines()).find(|(_, command)| !command.trim().is_empty())?;
        let margin = line.trim_end().strip_suffix(command.trim_end())?;
        commands.lines().flat_map(|command| [margin, command, "\n"]).collect()
    };
    own.fill(String::new());
    *own.first_mut()? = written;
    Some(())
}

fn fares_alike(own: &[Step], altered: &[Step]) -> bool {
    let (own, altered) = (rehearse(own), rehearse(altered));
    own.iter().map(|remark| remark.text.code()).eq(altered.iter().map(|remark| remark.text.code()))
}
