//! Answers as text: a lead that can be pasted into a chat, and then the details, the nodes and the fixes.

use schedlab_api::Time;
use schedlab_cluster::Cluster;
use schedlab_explanation::answer::{Answer, Subject};
use schedlab_explanation::why::{Attempt, Explanation, NodeVerdict, Outcome, Reason, groups};
use schedlab_message::{Message, message, names};

use super::json::feasible_nodes;
use super::{MOST_IN_FULL, Told};
use crate::script::write::command_line;

/// The text shows the nodes that came closest. JSON has them all.
const MOST_GROUPS: usize = 12;
const NAMES_IN_GROUP: usize = 3;
/// Names that take more room than this get a line of their own.
const WIDEST_COLUMN: usize = 24;
const MOST_CAVEATS: usize = 8;

/// Paragraphs, with a blank line between them.
#[derive(Default)]
struct Page(String);

impl Page {
    fn paragraph(&mut self) {
        if !self.0.is_empty() && !self.0.ends_with("\n\n") {
            self.0.push('\n');
        }
    }

    fn line(&mut self, indent: &str, line: &str) {
        self.0.extend([indent, line.trim_end(), "\n"]);
    }

    fn reasons(&mut self, indent: &str, reasons: &[Reason]) {
        reasons.iter().for_each(|reason| self.line(indent, &reason.text));
    }

    fn section(&mut self, heading: Message) {
        self.paragraph();
        self.line("", &heading);
    }

    fn caveats(&mut self, caveats: &[&Message]) {
        self.paragraph();
        caveats.iter().take(MOST_CAVEATS).for_each(|caveat| self.line("", caveat));
        if caveats.len() > MOST_CAVEATS {
            self.line("", &message!("answer-more-caveats", count = caveats.len() - MOST_CAVEATS));
        }
    }
}

/// The words that name a subject to `lab why`.
fn operand(cluster: &Cluster, subject: &Subject) -> String {
    match &*subject.namespace {
        namespace if namespace.is_empty() || namespace == cluster.context_namespace() => subject.to_string(),
        namespace => format!("{subject} -n {namespace}"),
    }
}

pub(super) fn of_named(cluster: &Cluster, told: &[Told]) -> String {
    let mut page = Page::default();
    for Told { answer, explanation } in told {
        page.paragraph();
        if told.len() > 1 {
            page.line("== ", &operand(cluster, &answer.subject));
        }
        page.reasons("", &answer.lead);
        page.paragraph();
        page.reasons("", &answer.details);
        page.caveats(&answer.caveats.iter().map(|caveat| &caveat.text).collect::<Vec<_>>());
        match explanation {
            Some(explanation) if answer.subject.kind == "pod" => write_attempt(explanation, &mut page),
            Some(explanation) if explanation.blockage.is_some() => {
                page.section(message!("answer-nodes-for", pod = explanation.pod));
                write_verdicts(&explanation.now, None, &mut page);
            }
            _ => {}
        }
        if !answer.fixes.is_empty() {
            page.section(message!("answer-fixes", count = answer.fixes.len()));
        }
        for fix in &answer.fixes {
            page.line("  # ", &fix.title);
            fix.commands.iter().for_each(|words| page.line("  ", &command_line(words)));
        }
        if !answer.related.is_empty() {
            let namespace = answer.related.iter().map(|other| &other.namespace).find(|namespace| !namespace.is_empty());
            let here =
                answer.related.iter().filter(|other| other.namespace.is_empty() || Some(&other.namespace) == namespace);
            let mut words: Vec<String> = here.take(NAMES_IN_GROUP).map(Subject::to_string).collect();
            words.extend(
                namespace.filter(|it| *it != cluster.context_namespace()).map(|namespace| format!("-n {namespace}")),
            );
            page.section(message!("answer-related", command = format!("lab why {}", words.join(" "))));
        }
    }
    page.0
}

pub(super) fn of_list(cluster: &Cluster, heading: Option<Message>, answers: &[Answer], absent: &[Message]) -> String {
    let (mut page, mut caveats) = (Page::default(), Vec::new());
    heading.into_iter().for_each(|heading| page.section(heading));
    let (shown, hidden) = choose(answers);
    for answer in &shown {
        page.paragraph();
        page.line("", &operand(cluster, &answer.subject));
        page.reasons("  ", &answer.lead);
    }
    if !hidden.is_empty() {
        let subjects = names(hidden.iter().map(|answer| operand(cluster, &answer.subject)));
        page.section(message!("answer-not-shown", subjects));
    }
    for caveat in shown.iter().flat_map(|answer| &answer.caveats).map(|caveat| &caveat.text).chain(absent) {
        // The one on how to make a fuller dump comes last in each answer, and so does here.
        caveats.retain(|said| *said != caveat);
        caveats.push(caveat);
    }
    page.caveats(&caveats);
    if let Some(first) = shown.iter().find(|answer| answer.is_wrong) {
        page.section(message!("answer-ask-further", command = format!("lab why {}", operand(cluster, &first.subject))));
    }
    page.0
}

/// The answers to print, and the rest. In a long list each kind gets a share, so that lost nodes do not bury the rest.
fn choose(answers: &[Answer]) -> (Vec<&Answer>, Vec<&Answer>) {
    let kinds = answers.chunk_by(|one, other| one.subject.kind == other.subject.kind);
    let share =
        if answers.len() <= MOST_IN_FULL { MOST_IN_FULL } else { (MOST_IN_FULL / kinds.clone().count()).max(1) };
    let (mut shown, mut hidden) = (Vec::new(), Vec::new());
    for kind in kinds {
        let (first, rest) = kind.split_at(kind.len().min(share).min(MOST_IN_FULL - shown.len()));
        shown.extend(first);
        hidden.extend(rest);
    }
    (shown, hidden)
}

fn write_attempt(explanation: &Explanation, page: &mut Page) {
    if let Some(attempt) = &explanation.attempt {
        let time = Time((attempt.seconds * 1000.0) as i64).clock();
        page.section(if attempt.node.is_some() {
            message!("answer-when-scheduled", time)
        } else {
            message!("answer-latest-attempt", time)
        });
        write_verdicts(&attempt.nodes, Some(attempt), page);
        if let Some(message) = &attempt.message {
            page.paragraph();
            page.line("FailedScheduling: ", message);
        }
    }
    let then = explanation.attempt.as_ref().map(|attempt| feasible_nodes(&attempt.nodes));
    if !explanation.now.is_empty() && then != Some(feasible_nodes(&explanation.now)) {
        page.section(message!("answer-if-scheduled-now"));
        write_verdicts(&explanation.now, None, page);
    }
}

fn write_verdicts(verdicts: &[NodeVerdict], attempt: Option<&Attempt>, page: &mut Page) {
    let is_chosen = |verdict: &NodeVerdict| attempt.is_some_and(|attempt| attempt.node.as_ref() == Some(&verdict.node));
    // The winner comes first, and stands apart from those that it tied with.
    let (winner, others) = verdicts.split_at(usize::from(verdicts.first().is_some_and(is_chosen)));
    let all = [groups(winner), groups(others)].concat();
    let (shown, hidden) = all.split_at(all.len().min(MOST_GROUPS));
    let label = |nodes: &[&NodeVerdict]| {
        let listed: Vec<&str> = nodes.iter().take(NAMES_IN_GROUP).map(|verdict| verdict.node.as_str()).collect();
        match nodes.len() - listed.len() {
            0 => listed.join(", "),
            count => message!("answer-nodes-and-more", nodes = listed.join(", "), count).to_string(),
        }
    };
    let labels: Vec<String> = shown.iter().map(|group| label(&group.nodes)).collect();
    let width = labels.iter().map(String::len).filter(|width| *width <= WIDEST_COLUMN).max().unwrap_or(0);
    for (group, mut label) in shown.iter().zip(labels) {
        let verdict = group.nodes[0];
        let outcome = match verdict.outcome {
            _ if is_chosen(verdict) => message!("answer-chosen"),
            _ if attempt.is_some_and(|attempt| attempt.tied_with.contains(&verdict.node)) => message!("answer-tied"),
            Outcome::Feasible => message!("answer-fits"),
            Outcome::Blocked => message!("answer-blocked"),
            Outcome::NotExamined => message!("answer-not-examined"),
        };
        let mut details: Vec<String> = group.reasons.iter().map(|reason| reason.text.to_string()).collect();
        if !verdict.scores.is_empty() {
            let counted = verdict.scores.iter().filter(|score| score.score != 0);
            let parts: Vec<String> = counted.map(|score| format!("{} {}", score.plugin, score.score)).collect();
            details.push(message!("answer-score", total = verdict.total, parts = parts.join(" + ")).to_string());
        }
        if label.len() > width {
            page.line("  ", &std::mem::take(&mut label));
        }
        let margin = format!("\n{:1$}", "", width + 13);
        page.line("  ", &format!("{label:width$}  {outcome:7}  {}", details.join(&margin)));
    }
    if !hidden.is_empty() {
        page.line(
            "  ",
            &message!("answer-more-nodes", count = hidden.iter().map(|group| group.nodes.len()).sum::<usize>()),
        );
    }
}
