//! Turns Markdown into [`Node`]s. HTML, and any address that is not allowed, become the text that the author typed.

use std::collections::BTreeMap;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag as Markup};
use schedlab_message::message;
use schedlab_protocol::prose::{Node, Role, Snippet, Tag, plain_text};

use crate::LessonError;
use crate::address::{is_web_page, link_path, local_path};
use crate::spaceless::{ease_emphasis, joins, restore};

/// Far more than any text needs, and little enough for code that walks the tree by recursion.
const MAX_DEPTH: usize = 32;

/// A node at the top level, with the line on which it starts.
pub(crate) struct Located {
    pub line: usize,
    pub node: Node,
}

/// Something that has begun and not yet ended.
struct Open<'a> {
    opener: Opener<'a>,
    line: usize,
    children: Vec<Node>,
}

enum Opener<'a> {
    Markup(Markup<'a>),
    Fold { summary: String },
}

#[derive(Default)]
struct Builder<'a> {
    open: Vec<Open<'a>>,
    finished: Vec<Located>,
    /// How many snippets so far have each hash.
    hashes: BTreeMap<u32, usize>,
}

pub(crate) fn parse(text: &str) -> Result<Vec<Located>, LessonError> {
    let text = &ease_emphasis(text);
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let options = Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS | Options::ENABLE_STRIKETHROUGH;
    let mut builder = Builder::default();
    for (event, range) in Parser::new_ext(text, options).into_offset_iter() {
        if event == Event::SoftBreak && joins(&text[..range.start], &text[range.end..]) {
            continue;
        }
        let line = line_ends.partition_point(|&end| end < range.start) + 1;
        builder.take(event, line, text.get(range).unwrap_or_default())?;
    }
    builder.open.last().map_or(Ok(builder.finished), |fold| Err(unclosed_fold(fold.line)))
}

impl<'a> Builder<'a> {
    fn take(&mut self, event: Event<'a>, line: usize, source: &str) -> Result<(), LessonError> {
        let node = match event {
            Event::Start(markup) => return self.begin(Opener::Markup(markup), line),
            Event::End(_) => return self.end(source),
            Event::Text(text) | Event::Html(text) => text_node(&text),
            Event::Code(text) => Node::element(Tag::Code, vec![text_node(&text)]),
            Event::InlineHtml(html) => match comment(&html) {
                Some(words) if words.trim() == "correct" => Node::Correct,
                Some(_) => return Ok(()),
                None => text_node(&html),
            },
            Event::SoftBreak => Node::text("\n"),
            Event::HardBreak => Node::element(Tag::Br, Vec::new()),
            Event::Rule => Node::element(Tag::Hr, Vec::new()),
            Event::TaskListMarker(_) => Node::Checkbox,
            _ => text_node(source),
        };
        self.add(node, line);
        Ok(())
    }

    fn add(&mut self, node: Node, line: usize) {
        match self.open.last_mut() {
            Some(parent) => parent.children.push(node),
            None => self.finished.push(Located { line, node }),
        }
    }

    fn begin(&mut self, opener: Opener<'a>, line: usize) -> Result<(), LessonError> {
        if self.open.len() == MAX_DEPTH {
            return Err(LessonError::new(line, message!("author-too-deep", limit = MAX_DEPTH)));
        }
        self.open.push(Open { opener, line, children: Vec::new() });
        Ok(())
    }

    fn end(&mut self, source: &str) -> Result<(), LessonError> {
        let Some(Open { opener, line, children }) = self.open.pop() else { return Ok(()) };
        let Opener::Markup(markup) = opener else { return Err(unclosed_fold(line)) };
        let node = match markup {
            Markup::HtmlBlock => return self.take_html(&plain_text(&children), line),
            Markup::CodeBlock(kind) => match role_of(&kind, line)? {
                Some(role) => self.snippet(role, line + 1, plain_text(&children)),
                None => Node::element(Tag::Pre, children),
            },
            Markup::List(Some(start)) => Node::NumberedList { start, children },
            Markup::Link { dest_url, .. } => match link_path(&dest_url) {
                Some(path) => Node::Link { address: path.to_owned(), local: true, children },
                None if is_web_page(&dest_url) => Node::Link { address: restore(&dest_url), local: false, children },
                None => text_node(source),
            },
            Markup::Image { dest_url, .. } => match local_path(&dest_url) {
                Some(path) => Node::Image { path: path.to_owned(), description: plain_text(&children) },
                None => text_node(source),
            },
            other => Node::element(self.tag_for(&other), children),
        };
        self.add(node, line);
        Ok(())
    }

    /// Saved progress holds the key, so the way that it is made is frozen: FNV-1a, and a count among equals.
    fn snippet(&mut self, role: Role, line: usize, text: String) -> Node {
        let bytes = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).chain([u8::from(role == Role::Check)]);
        let hash = bytes.fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        let count = self.hashes.entry(hash).or_default();
        *count += 1;
        Node::Script(Snippet { role, line, text, key: format!("{hash:08x}-{count}") })
    }

    fn tag_for(&self, markup: &Markup) -> Tag {
        let is_in_head = matches!(self.open.last(), Some(Open { opener: Opener::Markup(Markup::TableHead), .. }));
        match markup {
            Markup::Heading { level: HeadingLevel::H1, .. } => Tag::H1,
            Markup::Heading { level: HeadingLevel::H2, .. } => Tag::H2,
            Markup::Heading { .. } => Tag::H3,
            Markup::Paragraph => Tag::P,
            Markup::BlockQuote(_) => Tag::Blockquote,
            Markup::List(_) => Tag::Ul,
            Markup::Item => Tag::Li,
            Markup::Emphasis => Tag::Em,
            Markup::Strong => Tag::Strong,
            Markup::Strikethrough => Tag::Del,
            Markup::Table(_) => Tag::Table,
            Markup::TableHead | Markup::TableRow => Tag::Tr,
            Markup::TableCell if is_in_head => Tag::Th,
            Markup::TableCell => Tag::Td,
            _ => Tag::Span,
        }
    }

    /// Only comments and the two ends of a `<details>` have a meaning.
    fn take_html(&mut self, html: &str, line: usize) -> Result<(), LessonError> {
        let html = html.trim();
        if let Some(words) = comment(html) {
            if let Some(text) = checked_commands(words) {
                let line = line + words.matches('\n').count() - text.matches('\n').count();
                let check = self.snippet(Role::Check, line, text.to_owned());
                self.add(check, line);
            }
        } else if let Some(summary) = fold_summary(html) {
            self.begin(Opener::Fold { summary: summary.to_owned() }, line)?;
        } else if html == "</details>" {
            let Some(Open { opener: Opener::Fold { summary }, line, children }) = self.open.pop() else {
                return Err(LessonError::new(line, message!("author-stray-fold-end")));
            };
            self.add(Node::Fold { summary, children }, line);
        } else if html.starts_with("<details><summary>")
            || html.starts_with("<details>\n")
            || html.starts_with("</details>")
        {
            let message = message!("author-fold-needs-blank-line");
            return Err(LessonError::new(line, message));
        } else {
            self.add(Node::element(Tag::P, vec![Node::text(html)]), line);
        }
        Ok(())
    }
}

fn text_node(eased: &str) -> Node {
    Node::Text { text: restore(eased) }
}

fn unclosed_fold(line: usize) -> LessonError {
    LessonError::new(line, message!("author-unclosed-fold"))
}

/// What is inside, if the HTML is one comment.
pub(crate) fn comment(html: &str) -> Option<&str> {
    html.strip_prefix("<!--")?.strip_suffix("-->").filter(|words| !words.contains("-->"))
}

/// The commands in a comment that begins with `check:`.
fn checked_commands(comment: &str) -> Option<&str> {
    comment.trim_start().strip_prefix("check:").map(str::trim_start)
}

fn fold_summary(html: &str) -> Option<&str> {
    html.strip_prefix("<details>")?.trim_start().strip_prefix("<summary>")?.strip_suffix("</summary>")
}

/// A fence such as ```` ```sh run ```` gives its role after the language, where GitHub ignores it.
fn role_of(kind: &CodeBlockKind, line: usize) -> Result<Option<Role>, LessonError> {
    let CodeBlockKind::Fenced(info) = kind else { return Ok(None) };
    match info.split_whitespace().collect::<Vec<_>>().as_slice() {
        ["sh" | "bash" | "shell", "setup"] => Ok(Some(Role::Setup)),
        ["sh" | "bash" | "shell", "run"] => Ok(Some(Role::Run)),
        ["sh" | "bash" | "shell", "goal"] => Ok(Some(Role::Goal)),
        ["sh" | "bash" | "shell", "solution"] => Ok(Some(Role::Solution)),
        ["sh" | "bash" | "shell", _, ..] | ["setup" | "run" | "goal" | "solution"] => {
            Err(LessonError::new(line, message!("author-unknown-block", fence = &**info)))
        }
        _ => Ok(None),
    }
}
