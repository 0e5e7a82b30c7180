//! The one place where a user's scenario is made fit to leave their machine, as a link or as embed code.

use schedlab_message::Message;
use schedlab_protocol::{Draft, Drafts, ScriptDraft};
use schedlab_scenario::privacy::{Choices, Screen};
use schedlab_scenario::{Files, Run, Script};

use crate::Digest;
use crate::link::{Link, LinkError};

/// A link, and what its sender must be told.
pub struct Shared {
    /// It has no moment until [`Shared::open_at`] gives it one.
    pub link: Link,
    /// Where there are dumps. They are cut down, unless the sender chose to keep them.
    pub dumps: Vec<Message>,
    /// The other Secrets and environment values. They are in the link, unless the sender chose to leave them out.
    pub secrets: Vec<Message>,
    /// The link's script is not the sender's own.
    pub is_altered: bool,
    /// For that reason, the link shows another outcome than the sender sees.
    pub changes_outcome: bool,
}

/// Why a scenario cannot be shared.
#[derive(Debug)]
pub enum Refusal {
    /// The script cannot be read.
    Script(Message),
    /// A dump in it cannot be read, so it can only be shared whole.
    Dump {
        dumps: Vec<Message>,
        message: Message,
    },
    Link(LinkError),
}

impl Shared {
    /// Screens a script, and any drafts that go with it.
    pub fn new(script: &str, drafts: &Drafts, seed: u64, choices: Choices) -> Result<Shared, Refusal> {
        let mut screen = Screen::new(choices);
        let texts = screen.script(script).and_then(|script| Ok((screen_drafts(drafts, &script, &mut screen)?, script)));
        let (drafts, screened) = match texts {
            Ok(texts) => texts,
            Err(message) if screen.dumps.is_empty() => return Err(Refusal::Script(message)),
            Err(message) => return Err(Refusal::Dump { dumps: screen.dumps, message }),
        };
        let link = Link { drafts, ..Link::new(&screened, seed, None).map_err(Refusal::Link)? };
        let is_altered = screened != script;
        Ok(Shared { link, dumps: screen.dumps, secrets: screen.secrets, is_altered, changes_outcome: false })
    }

    /// Has the link open where `seen`, a run of the sender's own script, stands.
    pub fn open_at(&mut self, seen: &Run) {
        let own = Digest::of(seen);
        let replay = || {
            let mut run = Run::new(self.link.seed, Files::new()).with_work_limit(seen.work_limit());
            run.reach(&Script::parse(&self.link.script).ok()?, seen.cursor()).ok()?;
            Some(Digest::of(&run))
        };
        self.link.outcome = if self.is_altered { replay() } else { Some(own) };
        self.link.cursor = Some(seen.cursor());
        self.changes_outcome = self.link.outcome != Some(own);
    }
}

fn screen_drafts(drafts: &Drafts, script: &str, screen: &mut Screen) -> Result<Drafts, Message> {
    let mut screened = Drafts::default();
    for Draft { name, text, base } in &drafts.files {
        let base = base.as_ref().map(|base| screen.file(name, base)).transpose()?;
        screened.files.push(Draft { name: name.clone(), text: screen.file(name, text)?, base });
    }
    if let Some(draft) = &drafts.script {
        // A draft need not be a script yet.
        let text = screen.script(&draft.text).map(Into::into).or_else(|_| screen.file("the script", &draft.text))?;
        screened.script = Some(ScriptDraft { text, base: script.into() });
    }
    Ok(screened)
}
