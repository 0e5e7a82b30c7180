//! The share link: a scenario and a moment in it, held in a URL's fragment.
//!
//! Links must open for ever. `docs/links.md` specifies the format, and `tests/links` holds links that earlier
//! releases made. Add keys freely, since readers ignore the ones they do not know; raise [`FORMAT_VERSION`] only when
//! an older reader would misread the link, and keep reading the older versions.

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use schedlab_api::Time;
use schedlab_api::limits::MAX_LINK_BYTES;
use schedlab_message::{Message, message, sentences};
use schedlab_protocol::Drafts;
use schedlab_protocol::lesson::is_lesson_link;
use schedlab_protocol::saved_link::{CHAT_LIMIT, CHROMIUM_LIMIT, FIREFOX_LIMIT};
use schedlab_scenario::{Cursor, Run};

use crate::outcome::{Digest, ENGINE_REVISION};

/// The version of the fragment's layout that this release writes, and the newest that it reads.
pub(crate) const FORMAT_VERSION: u32 = 1;

/// The longest argument that every shell passes on. Windows' `cmd` has the lowest limit.
const ARGUMENT_LIMIT: usize = 8_000;

const COMPRESSION_LEVEL: u8 = 9;

/// Trailing bits are allowed so that a link cut at any character reaches the inflater, which can tell that it is short.
const BASE64: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// What a share link holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// The whole scenario.
    pub script: String,
    /// The seed behind generated names and ties.
    pub seed: u64,
    /// Where to open. `None` is the script's end.
    pub cursor: Option<Cursor>,
    /// The revision of the engine that made the link.
    pub engine: Option<u32>,
    /// What that engine had at the cursor.
    pub outcome: Option<Digest>,
    /// What the reader of an embed has typed and not applied.
    pub drafts: Drafts,
}

/// Why a link cannot be made or opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// There is no fragment, or it is not ours.
    NotALink,
    /// The end is missing.
    CutOff,
    /// The value of this key cannot be read.
    Damaged(&'static str),
    /// It has this format version, which a later release introduced.
    NewerFormat(u32),
    /// The script is over [`MAX_LINK_BYTES`].
    TooLarge,
    /// It holds a lesson, where a scenario is needed.
    Lesson,
}

impl Link {
    /// A link that records no outcome. It refuses a script that [`Link::parse`] would refuse.
    ///
    /// A user's script must come through [`crate::share`], which looks for what is private in it.
    pub fn new(script: &str, seed: u64, cursor: Option<Cursor>) -> Result<Link, LinkError> {
        if script.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLarge);
        }
        let (script, drafts) = (script.to_owned(), Drafts::default());
        Ok(Link { script, seed, cursor, engine: Some(ENGINE_REVISION), outcome: None, drafts })
    }

    /// The link to where `run` stands in `script`, with the outcome there.
    pub fn capture(script: &str, seed: u64, run: &Run) -> Result<Link, LinkError> {
        Ok(Link { outcome: Some(Digest::of(run)), ..Link::new(script, seed, Some(run.cursor()))? })
    }

    /// Reads a whole URL, or its fragment alone.
    pub fn parse(url: &str) -> Result<Link, LinkError> {
        let fields = Fields::of(url)?;
        if is_lesson_link(fields.0) {
            return Err(LinkError::Lesson);
        }
        // The script is written last, so a link cut anywhere lacks some of it.
        let script = unpack(fields.text("script").ok_or(LinkError::CutOff)?, MAX_LINK_BYTES)?;
        let read_drafts = |packed| serde_json::from_str(&unpack(packed, MAX_LINK_BYTES).ok()?).ok();
        let drafts = fields.text("drafts").map(|packed| read_drafts(packed).ok_or(LinkError::Damaged("drafts")));
        let step = fields.parse("step")?.unwrap_or(u32::MAX);
        let at = fields.parse::<u64>("t")?.map(i64::try_from).transpose().map_err(|_| LinkError::Damaged("t"))?;
        Ok(Link {
            script,
            seed: fields.parse("seed")?.unwrap_or(0),
            cursor: at.map(|at| Cursor { at: Time(at), step }),
            engine: fields.parse("engine")?,
            outcome: fields.parse("outcome")?,
            drafts: drafts.transpose()?.unwrap_or_default(),
        })
    }

    /// The URL of this link on the playground at `base`, whose own fragment is dropped.
    pub fn to_url(&self, base: &str) -> String {
        url_at(base, &self.to_fragment())
    }

    /// What follows the `#`.
    pub fn to_fragment(&self) -> String {
        let mut fragment = format!("v={FORMAT_VERSION}&seed={}", self.seed);
        if let Some(cursor) = self.cursor {
            fragment += &format!("&t={}", cursor.at.0);
            if cursor.step != u32::MAX {
                fragment += &format!("&step={}", cursor.step);
            }
        }
        if let Some(engine) = self.engine {
            fragment += &format!("&engine={engine}");
        }
        if let Some(outcome) = self.outcome {
            fragment += &format!("&outcome={outcome}");
        }
        if !self.drafts.is_empty() {
            fragment += &format!("&drafts={}", pack(&serde_json::to_string(&self.drafts).unwrap_or_default()));
        }
        fragment + "&script=" + &pack(&self.script)
    }

    /// What to tell the reader if `run`, standing at the link's cursor, is not what the sender saw.
    pub fn outcome_warning(&self, run: &Run) -> Option<Message> {
        if self.outcome? == Digest::of(run) {
            return None;
        }
        let cause = match self.engine {
            Some(engine) if engine < ENGINE_REVISION => message!("link-earlier-engine", engine, own = ENGINE_REVISION),
            Some(engine) if engine > ENGINE_REVISION => message!("link-later-engine", engine, own = ENGINE_REVISION),
            _ => message!("link-changed"),
        };
        Some(sentences(&[message!("link-other-outcome"), cause, message!("link-script-whole")]))
    }
}

/// The URL with this fragment on the playground at `base`, whose own fragment is dropped.
pub fn url_at(base: &str, fragment: &str) -> String {
    format!("{}#{fragment}", base.split_once('#').map_or(base, |(page, _)| page))
}

/// What to tell the sender if `url` is too long to paste safely, or for a browser.
pub fn length_warning(url: &str) -> Option<Message> {
    let length = url.len();
    if length > CHROMIUM_LIMIT {
        return Some(message!("link-too-long-for-browsers", length));
    }
    let problem = match length > FIREFOX_LIMIT {
        true => message!("link-too-long-for-firefox", length),
        false => message!("link-too-long", length, limit = CHAT_LIMIT),
    };
    warn_of_length(length, problem)
}

/// Nothing for a short link. For one that a command line cannot hold, it adds how to open it.
pub(crate) fn warn_of_length(length: usize, problem: Message) -> Option<Message> {
    if length > ARGUMENT_LIMIT {
        return Some(sentences(&[problem, message!("link-from-file")]));
    }
    (length > CHAT_LIMIT).then_some(problem)
}

/// A fragment, read as `key=value` pairs joined by `&`.
pub(crate) struct Fields<'a>(&'a str);

impl Fields<'_> {
    /// The fields of a whole URL or of its fragment alone, if this release reads its version.
    pub(crate) fn of(url: &str) -> Result<Fields<'_>, LinkError> {
        let fields = Fields(url.split_once('#').map_or(url, |(_, fragment)| fragment).trim());
        let version = fields.text("v").ok_or(LinkError::NotALink)?;
        match version.parse::<u32>() {
            Ok(FORMAT_VERSION) => Ok(fields),
            Ok(newer) if newer > FORMAT_VERSION => Err(LinkError::NewerFormat(newer)),
            _ if version.is_empty() => Err(LinkError::CutOff),
            _ => Err(LinkError::Damaged("v")),
        }
    }

    pub(crate) fn text(&self, key: &str) -> Option<&str> {
        self.0.split('&').find_map(|field| field.strip_prefix(key)?.strip_prefix('='))
    }

    fn parse<T: FromStr>(&self, key: &'static str) -> Result<Option<T>, LinkError> {
        self.text(key).map(|text| text.parse().map_err(|_| LinkError::Damaged(key))).transpose()
    }
}

pub(crate) fn pack(script: &str) -> String {
    let mut bytes = compress_to_vec_zlib(script.as_bytes(), COMPRESSION_LEVEL);
    // A zero byte after the stream makes the link end in `A`: Markdown and chat tools drop a final `-` or `_`.
    bytes.push(0);
    BASE64.encode(bytes)
}

pub(crate) fn unpack(text: &str, limit: usize) -> Result<String, LinkError> {
    // Punctuation from the sentence around a link, or the ellipsis of a shortened one, is not part of it.
    let length = text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).count();
    // One character alone holds less than a byte.
    let whole = text.get(..length - usize::from(length % 4 == 1)).unwrap_or_default();
    let packed = BASE64.decode(whole).map_err(|_| LinkError::Damaged("script"))?;
    let bytes = decompress_to_vec_zlib_with_limit(&packed, limit).map_err(|error| match error.status {
        TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => LinkError::CutOff,
        TINFLStatus::HasMoreOutput => LinkError::TooLarge,
        _ => LinkError::Damaged("script"),
    })?;
    String::from_utf8(bytes).map_err(|_| LinkError::Damaged("script"))
}

impl LinkError {
    /// What happened, and what to do next.
    pub fn message(self) -> Message {
        match self {
            LinkError::NotALink => message!("link-not-ours"),
            LinkError::CutOff => message!("link-cut-off"),
            LinkError::Damaged(key) => message!("link-damaged", key),
            LinkError::NewerFormat(version) => message!("link-newer-format", version, own = FORMAT_VERSION),
            LinkError::Lesson => message!("linked-not-a-scenario"),
            LinkError::TooLarge => message!("link-too-large", limit = MAX_LINK_BYTES >> 20),
        }
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message())
    }
}

impl std::error::Error for LinkError {}
