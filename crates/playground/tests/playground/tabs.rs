use schedlab_protocol::*;

use crate::{API, Page};

fn tab(name: &str, address: Option<&str>) -> OpenedTab {
    OpenedTab { name: name.to_owned(), address: address.map(str::to_owned) }
}

#[test]
fn an_editor_opens_a_tab_stays_out_of_the_script_and_stops_nothing() {
    let mut page = Page::open("lab add node a\n");
    let update = page.run("vi ./a.yaml\nkubectl cordon a\nsudo nano +3 b.yaml");
    assert_eq!(update.outcome, Outcome::Tabs(vec![tab("a.yaml", None), tab("b.yaml", None)]));
    assert_eq!(&*page.scenario.script, "lab add node a\nkubectl cordon a\n");
    assert_eq!(page.run("vi /etc/kubernetes/manifests/a.yaml").outcome, Outcome::Done);
}

#[test]
fn an_address_opens_a_tab_until_that_has_text() {
    let address = "https://example.test/api.yaml?raw=true";
    let command = format!("kubectl apply --filename='{address}'");
    let opened = Outcome::Tabs(vec![tab("api.yaml", Some(address))]);
    let mut page = Page::open("lab add node a\n");
    assert_eq!(page.run(&command).outcome, opened);
    page.viewport.drafts = vec![Draft { name: "api.yaml".to_owned(), ..Draft::default() }];
    assert_eq!(page.run(&command).outcome, opened);
    page.viewport.drafts[0].text = API.into();
    assert_eq!(page.run(&command).outcome, Outcome::Done);
    assert_eq!(page.card("a").pods.len(), 1);
}

#[test]
fn a_name_or_an_address_may_be_in_a_variable() {
    let mut page = Page::open("lab add node a\nF=api.yaml\nSITE=https://example.test\n");
    assert_eq!(page.run("echo && vi $F").outcome, Outcome::Tabs(vec![tab("api.yaml", None)]));
    let opened = Outcome::Tabs(vec![tab("api.yaml", Some("https://example.test/api.yaml"))]);
    assert_eq!(page.run("kubectl apply -f $SITE/$F").outcome, opened);
    page.viewport.drafts = vec![Draft { name: "api.yaml".to_owned(), text: API.into(), base: None }];
    assert_eq!(page.run("kubectl apply -f $SITE/$F").outcome, Outcome::Done);
    assert_eq!(page.card("a").pods.len(), 1);
}

#[test]
fn a_file_that_a_program_makes_has_a_tab() {
    let mut page = Page::open("echo 1 > a\necho 2 > b\n");
    page.run("cp a c\nmv b d");
    assert_eq!(Vec::from_iter(page.view.files.iter().map(|file| file.name.as_str())), ["a", "c", "d"]);
}
