use schedlab_protocol::why::Outcome;
use schedlab_protocol::*;

use crate::{API, Page, file, three_nodes};

fn yaml() -> Document {
    Document::File("api.yaml".to_owned())
}

fn check(document: Document, text: &str) -> Checked {
    match Page::open(&three_nodes()).ask(Request::Check { document, text: text.into() }) {
        Response::Checked(checked) => checked,
        other => panic!("{other:?}"),
    }
}

fn utf16_slice(text: &str, from: u32, to: u32) -> String {
    String::from_utf16(&text.encode_utf16().collect::<Vec<_>>()[from as usize..to as usize]).unwrap()
}

/// The word being completed at the end of `text`, and the options for it.
fn complete(document: Document, text: &str) -> (String, Vec<String>) {
    let offset = text.encode_utf16().count() as u32;
    match Page::open(&three_nodes()).ask(Request::Complete { document, text: text.into(), offset }) {
        Response::Completions(Completions { from, options }) => {
            (utf16_slice(text, from, offset), options.into_iter().map(|option| option.label).collect())
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_diagnostic_and_its_repair_count_utf16_units() {
    let text = format!("# 🦀 容忍\n{}", API.replace("NoExecute", "Noexecute"));
    let checked = check(yaml(), &text);
    let diagnostic = checked.diagnostics.iter().find(|found| !found.finding.offers.is_empty()).unwrap();
    assert_eq!((diagnostic.line, diagnostic.finding.severity), (13, Severity::Error));
    assert!(utf16_slice(&text, diagnostic.from, diagnostic.to).ends_with("Noexecute"));
    let Remedy::Edit(edits) = &diagnostic.finding.offers[0].remedy else { panic!("{diagnostic:?}") };
    assert_eq!(
        (utf16_slice(&text, edits[0].from, edits[0].to).as_str(), edits[0].insert.as_str()),
        ("Noexecute", "NoExecute")
    );
}

#[test]
fn a_script_is_checked_without_being_run() {
    assert_eq!(check(Document::Script, "kubectl delete node a\n"), Checked::default());
    let text = "# 🦀\necho '🦀' | gerp x\n";
    let [diagnostic] = check(Document::Script, text).diagnostics.try_into().unwrap();
    assert_eq!((diagnostic.line, diagnostic.column), (2, 12));
    assert_eq!(utf16_slice(text, diagnostic.from, diagnostic.to), "gerp");
}

#[test]
fn a_draft_says_and_shows_where_it_would_fit() {
    assert_eq!(check(yaml(), API).fit.as_deref(), Some("Fits 2 of 3 nodes"));
    assert_eq!(check(yaml(), "a: [").fit, None);

    let mut page = Page::open(&three_nodes());
    page.select("a");
    page.viewport.draft = Some(file("api.yaml", &format!("{API}      nodeSelector: {{zone: 'y'}}\n")));
    page.act(Action::Look);
    let outcomes = ["a", "b", "gpu"].map(|node| page.card(node).verdict.as_ref().unwrap().outcome);
    assert_eq!(outcomes, [Outcome::Blocked, Outcome::Feasible, Outcome::Blocked]);
    assert_eq!(page.view.nodes.lit_for.as_deref(), Some("deployment/api"));
}

#[test]
fn completion_knows_the_cluster_in_every_kind_of_document() {
    let (word, options) = complete(yaml(), &format!("# 🦀\n{API}      - key: g"));
    assert!(word == "g" && options.contains(&"gpu".to_owned()), "{word} {options:?}");
    for document in [Document::Terminal, Document::Script] {
        assert_eq!(complete(document, "echo 🦀\nkubectl cordon g"), ("g".to_owned(), vec!["gpu".to_owned()]));
    }
}

#[test]
fn hovering_explains_a_scheduling_field_and_survives_any_offset() {
    let mut page = Page::open("");
    let mut hover = |offset| page.ask(Request::Hover { text: API.into(), offset });
    let on_field = hover(API.find("tolerationSeconds").unwrap() as u32 + 2);
    assert!(matches!(on_field, Response::Hover(Some(text)) if text.contains("tolerationSeconds")));
    assert!(matches!(hover(u32::MAX), Response::Hover(_)));
}

#[test]
fn advice_shows_in_the_editor_and_the_tab_and_its_offer_cures_the_cluster() {
    let mut page = Page::open(&(three_nodes() + "kubectl taint node a b maintenance:NoExecute\n"));
    let Response::Checked(checked) = page.ask(Request::Check { document: yaml(), text: API.into() }) else { panic!() };
    let [Diagnostic { line: 12, finding, .. }] = checked.diagnostics.as_slice() else { panic!("{checked:?}") };
    assert_eq!(finding.title, "Eviction loop");

    let Panel::Advice(rows) = page.panel(Tab::Advice) else { panic!() };
    assert_eq!(
        (page.view.advice_count, &rows.items[0].place),
        (1, &Some(Place { file: "api.yaml".to_owned(), line: 12 }))
    );
    let Remedy::Act(cure) = rows.items[0].finding.offers[0].remedy.clone() else { panic!("{rows:?}") };
    let Panel::Advice(rows) = page.act(cure).view.panel else { panic!() };
    assert!(rows.items.iter().all(|advice| advice.finding.title != "Eviction loop"), "{rows:?}");
}

#[test]
fn an_offer_in_the_tab_applies_the_mended_file() {
    let mut page = Page::open("lab add node a --taints=gpu=a100:NoSchedule\n");
    page.act(Action::Apply(file("api.yaml", &format!("{API}      - {{key: gpu, value: A100}}\n"))));
    let Panel::Advice(rows) = page.panel(Tab::Advice) else { panic!() };
    let Remedy::Act(cure @ Action::Apply(_)) = rows.items[0].finding.offers[0].remedy.clone() else {
        panic!("{rows:?}")
    };
    page.act(cure);
    assert_eq!(page.card("a").pod_count, 1);
}
