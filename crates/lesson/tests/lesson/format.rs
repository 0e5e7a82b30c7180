use schedlab_lesson::{Block, Lesson, Role};
use schedlab_lesson::{Choice, Node, read_lesson, steps};

/// Five lines, so that a body starts on line 6.
const HEAD: &str = "<!-- schedlab lesson 1 -->\n# The `title`\n```sh setup\nlab add node a\n```\n";

/// Every part of format 1. It must be read in this way for ever.
const EVERYTHING: &str = "\
Where?

- [ ] Here
- [ ] There <!-- correct -->

```sh run
kubectl run web --image=nginx
```

<details><summary>Why</summary>

Because.

<!-- check: lab expect pod web -->

</details>

Start it.

```sh goal
lab expect pod web --ready
```

<details>
<summary>Solution</summary>

```sh solution
sleep 5
```

</details>

<!-- check:
lab expect node a
-->
";

fn lesson(body: &str) -> Lesson {
    read_lesson(&format!("{HEAD}{body}")).unwrap()
}

/// What is in a body of one paragraph.
fn paragraph(body: &str) -> Vec<Node> {
    let Some(Block::Prose(node)) = lesson(body).blocks.pop() else { panic!("{body}") };
    node.children().to_vec()
}

fn text(text: &str) -> Vec<Node> {
    vec![Node::text(text)]
}

#[test]
fn a_snippet_keeps_its_key_when_the_text_around_it_changes() {
    let keys = |body: &str| -> Vec<String> {
        lesson(body).blocks.iter().flat_map(Block::snippets).skip(1).map(|snippet| snippet.key.clone()).collect()
    };
    let block = "```sh run\nsleep 5\n```\n";
    assert_eq!(keys(&format!("{block}\n{block}")), ["f2fbde05-1", "f2fbde05-2"]);
    assert_eq!(keys(&format!("New.\n\n```sh run\nls\n```\n\n{block}"))[1], "f2fbde05-1");
}

#[test]
fn a_lesson_has_a_title_questions_and_goals() {
    let lesson = lesson(EVERYTHING);
    assert_eq!((lesson.title.as_str(), lesson.setup.text.as_str()), ("The title", "lab add node a\n"));
    let [_, Block::Question { choices, explanation, .. }, Block::Goal { statement, help, .. }, _] = &lesson.blocks[..]
    else {
        panic!("{:?}", lesson.blocks);
    };
    let choice = |label, correct| Choice { label: text(label), correct };
    assert_eq!(*choices, [choice("Here", false), choice("There ", true)]);
    assert_eq!(explanation[0].children(), text("Because."));
    assert_eq!(*statement, text("Start it."));
    assert!(matches!(&help[0], Node::Fold { summary, .. } if summary == "Solution"));
}

#[test]
fn a_goal_is_played_after_its_solution_and_commands_keep_their_lines() {
    let steps = steps(&lesson(EVERYTHING)).unwrap();
    let played: Vec<(Role, usize)> = steps.iter().map(|step| (step.role, step.script.commands()[0].line)).collect();
    let expected = [
        (Role::Setup, 4),
        (Role::Run, 12),
        (Role::Check, 19),
        (Role::Solution, 33),
        (Role::Goal, 26),
        (Role::Check, 39),
    ];
    assert_eq!(played, expected);
}

#[test]
fn crlf_and_a_byte_order_mark_change_nothing() {
    let windows = format!("\u{feff}{HEAD}{EVERYTHING}").replace('\n', "\r\n");
    assert_eq!(read_lesson(&windows).unwrap(), lesson(EVERYTHING));
}

#[test]
fn html_and_addresses_that_are_not_allowed_stay_the_text_that_was_typed() {
    for source in [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "<details open ontoggle=alert(1)>",
        "[a](javascript:alert(1))",
        "[a](JAVA&#115;CRIPT:alert(1))",
        "<javascript:alert(1)>",
        "[a](data:text/html,x)",
        "[a](//example.com)",
        "![a](https://example.com/a.png)",
        "![a](//example.com/a.png)",
        "![a](../a.png)",
    ] {
        assert_eq!(paragraph(source), text(source));
    }
}

#[test]
fn web_pages_and_files_beside_the_lesson_can_be_linked() {
    let link = |address: &str, local| [Node::Link { address: address.into(), local, children: text("a") }];
    assert_eq!(paragraph("[a](https://kubernetes.io/)"), link("https://kubernetes.io/", false));
    assert_eq!(paragraph("[a](./next.md)"), link("next.md", true));
    assert_eq!(paragraph("![a](art/b.png)"), [Node::Image { path: "art/b.png".into(), description: "a".into() }]);
}

#[test]
fn a_fault_is_named_with_its_line() {
    let body = |body: &str| format!("{HEAD}{body}");
    for (text, expected) in [
        ("# Notes".to_owned(), "line 1: this is not a lesson"),
        (HEAD.replace("lesson 1", "lesson 2"), "line 1: this lesson is in format 2"),
        (HEAD.replace("# The", "The"), "line 2: a lesson begins with its title"),
        (HEAD.replace(" setup", ""), "line 1: there is no `sh setup` block"),
        (body("```sh setup\n```"), "line 6: this is a second `sh setup` block"),
        (body("\n```sh gaol\n```"), "line 7: `sh gaol` is not a kind of block"),
        (body("```sh goal\n```"), "line 6: put a paragraph that states the goal"),
        (body("> Do it.\n> ```sh goal\n> ```"), "line 7: a goal cannot be inside"),
        (body("```sh solution\n```"), "line 6: put this solution in a `<details>`"),
        (body("- [ ] A <!-- correct -->"), "line 6: put a paragraph that asks the question"),
        (body("Which?\n\n- [ ] A <!-- correct -->\n\nText"), "line 8: put a `sh run` block"),
        (body("<details><summary>Hint</summary>\n\nText"), "line 6: this `<details>` is never closed"),
        (body("<details><summary>Hint</summary>\nText\n</details>"), "line 6: put a blank line after"),
        (body("</details>"), "line 6: this `</details>` closes nothing"),
        (body(&">".repeat(200_000)), "line 6: this is nested more than 32 deep"),
        (body(&"```sh run\n```\n".repeat(500)), "line 1004: a lesson can have 500 blocks"),
        (body(&"word ".repeat(60_000)), "line 1: this is over 256 KiB"),
    ] {
        let error = read_lesson(&text).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn a_fault_in_the_commands_is_named_with_the_lessons_line() {
    for (body, line, expected) in [
        ("```sh run\nsleep 1\nkubctl get pods\n```", 8, "kubctl"),
        ("Do it.\n```sh goal\nlab expect pod web --state=Runing\n```", 8, "Runing"),
        ("Do it.\n```sh goal\nkubectl get pods\n```", 8, "this goal checks nothing"),
    ] {
        let error = steps(&lesson(body)).err().unwrap();
        assert!(error.line == line && error.message.contains(expected), "{error}");
    }
}
