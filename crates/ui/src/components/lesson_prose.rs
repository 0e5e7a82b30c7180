//! A lesson's text and its commands. Its strings only ever become text, so nothing in a lesson is read as HTML.

use schedlab_message::message;
use schedlab_protocol::lesson::{follow_link, lesson_stem};
use schedlab_protocol::prose::{Node, Role, Snippet, Tag};
use yew::prelude::*;

use super::Ui;
use crate::bridge;
use crate::event::{Event, Learn};
use crate::language::{self, words};
use crate::work::progress::Progress;
use crate::work::{Address, Wanted};

/// Draws the parts of one lesson.
pub struct Prose<'a> {
    pub ui: &'a Ui<'a>,
    pub progress: &'a Progress,
    /// The lesson's folder within `lessons/`, which its links and pictures count from. A lesson from a link has none,
    /// and so can show or name no file of the site.
    pub folder: Option<&'a str>,
    /// A preview has no Run buttons.
    pub can_run: bool,
}

impl Prose<'_> {
    pub fn nodes(&self, nodes: &[Node]) -> Html {
        nodes.iter().map(|node| self.node(node)).collect()
    }

    pub fn node(&self, node: &Node) -> Html {
        match node {
            Node::Text { text } => text.into(),
            Node::Element { tag: tag @ (Tag::Br | Tag::Hr), .. } => html! { <@{tag_name(*tag)} /> },
            Node::Element { tag, children } => html! { <@{tag_name(*tag)}>{self.nodes(children)}</@> },
            Node::NumberedList { start, children } => {
                html! { <ol start={start.to_string()}>{self.nodes(children)}</ol> }
            }
            Node::Link { address, local, children } => self.link(address, *local, self.nodes(children)),
            Node::Image { path, description } => match self.folder {
                Some(folder) => html! { <img src={file_address(folder, path)} alt={description.clone()} /> },
                None => description.into(),
            },
            Node::Fold { summary, children } => {
                html! { <details><summary>{summary}</summary>{self.nodes(children)}</details> }
            }
            Node::Script(snippet) if snippet.role != Role::Check => self.commands(snippet),
            Node::Checkbox => "☐ ".into(),
            Node::Script(_) | Node::Correct => Html::default(),
        }
    }

    fn link(&self, address: &str, is_local: bool, content: Html) -> Html {
        match (self.folder, is_local) {
            (Some(folder), true) if lesson_stem(address).is_some() => match follow_link(folder, address) {
                Some(id) => lesson_link(self.ui, &id, None, content),
                None => content,
            },
            (Some(folder), true) => new_tab(file_address(folder, address), content),
            (Some(_), false) => new_tab(address.to_owned(), content),
            (None, true) => content,
            // A stranger's words may claim another site than the link goes to.
            (None, false) => match bridge::origin_of(address) {
                Some(origin) => new_tab(
                    address.to_owned(),
                    html! { <><bdi>{content}</bdi>{" "}<bdi class="lesson-destination" dir="ltr">{origin}</bdi></> },
                ),
                None => content,
            },
        }
    }

    /// Commands, with a button if they are for running. A narrow screen also repeats what they printed.
    pub fn commands(&self, snippet: &Snippet) -> Html {
        let button = match (snippet.role, self.progress.ran(snippet)) {
            _ if !self.can_run => None,
            (Role::Setup | Role::Goal | Role::Check, _) => None,
            (_, Some(_)) => Some(("button play done", message!("lesson-run-again"))),
            (Role::Run, None) => Some(("button play", message!("lesson-run"))),
            (Role::Solution, None) => Some(("button play", message!("lesson-run-solution"))),
        };
        let latest = self.ui.state.screen.reading.output.as_ref();
        let output = latest
            .filter(|(key, text)| *key == snippet.key && !text.is_empty() && self.progress.ran(snippet).is_some());
        html! {
            <div class="lesson-commands">
                <pre dir="ltr">{for snippet.text.trim_end().lines().map(code_line)}</pre>
                if let Some((class, label)) = button {
                    <button type="button" {class} lang={language::tag()} dir="ltr"
                        onclick={self.ui.dispatch.on(Event::Learn(Learn::Run(snippet.key.clone())))}>{words(&label)}</button>
                }
                if let Some((_, text)) = output { <pre class="lesson-output" dir="ltr" tabindex="0">{text}</pre> }
            </div>
        }
    }
}

fn file_address(folder: &str, path: &str) -> String {
    bridge::lesson_file_address(&[folder, path].concat())
}

fn new_tab(href: String, content: Html) -> Html {
    html! { <a {href} target="_blank" rel="noopener noreferrer">{content}</a> }
}

/// Each line wraps on its own, and keeps its indentation.
fn code_line(line: &str) -> Html {
    // A browser would break a flag after its hyphens, so each is kept whole where it fits.
    let word = |word: &str| match word.strip_suffix(' ').map_or((word, ""), |flag| (flag, " ")) {
        (flag, space) if flag.len() > 1 && flag.starts_with('-') => {
            html! { <><span class="word">{flag}</span>{space}</> }
        }
        _ => word.into(),
    };
    let style = format!("--indent:{}", line.len() - line.trim_start().len());
    html! { <span {style}>{for line.split_inclusive(' ').map(word)}{"\n"}</span> }
}

/// The page's heading and the lesson's title come above a lesson's own headings.
fn tag_name(tag: Tag) -> &'static str {
    match tag {
        Tag::H1 | Tag::H2 => "h3",
        Tag::H3 => "h4",
        Tag::P => "p",
        Tag::Blockquote => "blockquote",
        Tag::Pre => "pre",
        Tag::Code => "code",
        Tag::Ul => "ul",
        Tag::Li => "li",
        Tag::Em => "em",
        Tag::Strong => "strong",
        Tag::Del => "del",
        Tag::Table => "table",
        Tag::Tr => "tr",
        Tag::Th => "th",
        Tag::Td => "td",
        Tag::Br => "br",
        Tag::Hr => "hr",
        Tag::Span => "span",
    }
}

/// An element whose content is in a language, and runs in its direction.
pub fn in_language(tag: &'static str, language: &str, content: Html) -> Html {
    html! { <@{tag} lang={language.to_owned()} dir={bridge::text_direction(language)}>{content}</@> }
}

/// A plain click opens the lesson through the reducer, so the address changes only once it is there.
pub fn lesson_link(ui: &Ui, id: &str, class: Option<&'static str>, content: Html) -> Html {
    if ui.state.options.embedded {
        return new_tab(bridge::link_to(&Address::of_lesson(id).fragment), content);
    }
    let (dispatch, wanted) = (ui.dispatch.clone(), Wanted::Lesson(id.to_owned()));
    let onclick = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            dispatch.send(Event::Open(wanted.clone()));
        }
    };
    let is_open = ui.state.work.lesson.as_ref().is_some_and(|attempt| attempt.id == id);
    let href = format!("#{}", Address::of_lesson(id).fragment);
    html! { <a {href} {class} aria-current={is_open.then_some("page")} {onclick}>{content}</a> }
}
