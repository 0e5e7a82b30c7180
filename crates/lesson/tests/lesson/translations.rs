//! Lessons in other languages than English.

use schedlab_lesson::{Block, Lesson, Node, Tag};
use schedlab_protocol::lesson::{follow_link, menu_in};
use schedlab_protocol::prose::plain_text;

use crate::shipped::{index, lesson};

const LANGUAGES: [&str; 4] = ["ja", "my", "pt-BR", "vi"];

fn paragraph(text: &str) -> Vec<Node> {
    let text = format!("<!-- schedlab lesson 1 -->\n# T\n\n```sh setup\nlab add node a\n```\n\n{text}\n");
    match schedlab_lesson::read_lesson(&text).unwrap().blocks.pop() {
        Some(Block::Prose(node)) => vec![node],
        other => panic!("{other:?}"),
    }
}

#[test]
fn japanese_emphasis_needs_no_spaces() {
    for (text, strong, all) in [
        ("**予想。**新しい", "予想。", "予想。新しい"),
        ("**予想。**Podは", "予想。", "予想。Podは"),
        ("これは**「例」**です", "「例」", "これは「例」です"),
        ("値は**`a`**です", "a", "値はaです"),
        ("**a**と`。*あ`と\\*あ", "a", "aと。*あと*あ"),
    ] {
        let nodes = paragraph(text);
        let found = nodes[0].descendants().find(|node| matches!(node, Node::Element { tag: Tag::Strong, .. }));
        assert_eq!(found.map(|node| plain_text(node.children())).as_deref(), Some(strong), "{text}");
        assert_eq!(plain_text(&nodes), all);
    }
    assert_eq!(paragraph("```sh run\necho '。*あ'\n```")[0].snippets().next().unwrap().text, "echo '。*あ'\n");
}

#[test]
fn a_wrapped_line_gains_a_space_only_where_words_have_them() {
    for (text, read) in [
        ("新しい\nノード", "新しいノード"),
        ("> 終わり。\n> **次**です", "終わり。次です"),
        ("one\ntwo", "one\ntwo"),
        ("새\n노드", "새\n노드"),
    ] {
        assert_eq!(plain_text(&paragraph(text)), read);
    }
}

#[test]
fn a_link_to_a_lesson_may_climb_as_far_as_the_lessons_folder() {
    let link = |text| paragraph(text)[0].children()[0].clone();
    assert!(matches!(link("[a](../drain.md)"), Node::Link { address, local: true, .. } if address == "../drain.md"));
    assert_eq!(link("[a](../notes.pdf)"), Node::text("[a](../notes.pdf)"));
    assert_eq!(follow_link("ours/ja/", "../../drain.md").as_deref(), Some("drain"));
    assert_eq!(follow_link("ours/ja/", "../next.md").as_deref(), Some("ours/next"));
    assert_eq!(follow_link("ja/", "../../drain.md"), None);
}

/// The commands and goals in their order, with which choices are right.
fn substance(lesson: &Lesson) -> Vec<String> {
    let snippets = [&lesson.setup].into_iter().chain(lesson.blocks.iter().flat_map(Block::snippets));
    let answers = lesson.blocks.iter().filter_map(|block| match block {
        Block::Question { choices, .. } => Some(format!("{:?}", Vec::from_iter(choices.iter().map(|c| c.correct)))),
        Block::Goal { help, .. } => Some(format!("{} folds", help.len())),
        Block::Prose(_) => None,
    });
    snippets.map(|snippet| format!("{:?}: {}", snippet.role, snippet.text)).chain(answers).collect()
}

#[test]
fn each_language_has_the_taint_lessons_with_the_english_commands_goals_and_answers() {
    let chapters = index().chapters();
    let english = menu_in(&chapters, "en");
    for language in LANGUAGES {
        let menu = menu_in(&chapters, language);
        assert_eq!((menu[0].language.as_str(), &menu[1..]), (language, &english[1..]));
        assert_eq!(menu[0].listings.len(), english[0].listings.len());
        for (own, original) in menu[0].listings.iter().zip(&english[0].listings) {
            let translated = lesson(&own.file);
            assert_eq!(translated.title, own.title);
            assert_eq!(substance(&translated), substance(&lesson(&original.file)), "{}", own.file);
        }
    }
}
