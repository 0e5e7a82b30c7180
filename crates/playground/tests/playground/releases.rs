//! Choosing the Kubernetes release.

use schedlab_api::Release;
use schedlab_protocol::*;

use crate::{Page, file, three_nodes};

const GATE: &str = "TaintTolerationComparisonOperators";

const COMPARING: &str = "\
apiVersion: v1
kind: Pod
metadata: {name: picky}
spec:
  containers: [{name: main, image: nginx}]
  tolerations:
  - {key: sla, operator: Gt, value: '900', effect: NoExecute, tolerationSeconds: 30}
  - {key: cost, operator: Lt, value: '5', effect: NoSchedule}
";

fn press(page: &mut Page, offer: &Offer) -> Update {
    let Remedy::Act(action) = offer.remedy.clone() else { panic!("{offer:?}") };
    page.act(action)
}

#[test]
fn the_samples_and_the_lessons_name_the_recommended_release() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let line = format!("lab use kubernetes {}\n", Release::recommended());
    let read = |path: std::path::PathBuf| std::fs::read_to_string(path).unwrap();
    for sample in ["blank.sh", "tour.sh"] {
        assert!(read(root.join("crates/ui/samples").join(sample)).starts_with(&line), "{sample}");
    }
    // A set-up may go on to set feature gates. The translations, in folders, have the same set-ups.
    let openings = [format!("sh setup\n{line}"), format!("sh setup\n{} --feature-gates=", line.trim_end())];
    let paths = root.join("web/lessons").read_dir().unwrap().map(|entry| entry.unwrap().path());
    for path in paths.filter(|path| path.is_file() && !path.ends_with("index.json")) {
        assert!(openings.iter().any(|opening| read(path.clone()).contains(opening)), "{path:?}");
    }
}

#[test]
fn a_change_of_release_keeps_the_moment_and_the_rest_of_the_script() {
    for cursor in [Cursor { at: 0, step: 3 }, Cursor::after(0), Cursor::after(4000), Cursor::after(60_000)] {
        let mut page = Page::open(&three_nodes());
        let before = page.act(Action::Seek(cursor)).view;
        let update = page.run("$ lab use kubernetes 1.36");
        assert_eq!(*page.scenario.script, format!("lab use kubernetes 1.36\n{}", three_nodes()));
        assert_eq!((update.view.cursor.at, update.view.future_commands), (cursor.at, before.future_commands));
        assert!(update.notice.unwrap().text.contains("1.36 instead of 1.34. Nothing came out differently"));
        assert_eq!([before.release.label, update.view.release.label], ["Kubernetes 1.34", "Kubernetes 1.36"]);
    }
}

#[test]
fn a_paste_runs_on_the_release_that_it_names_and_a_bad_one_changes_nothing() {
    let mut page = Page::open("lab add node a\n");
    assert_eq!(page.run("lab use kubernetes 1.99\nlab add node b").outcome, Outcome::Refused);
    assert_eq!(page.run("lab use kubernetes 1.35\ncat > a <<EOF").outcome, Outcome::Incomplete);
    assert_eq!(&*page.scenario.script, "lab add node a\n");
    page.run("lab use kubernetes 1.35\nlab add node b");
    assert_eq!(&*page.scenario.script, "lab use kubernetes 1.35\nlab add node a\nlab add node b\n");
}

#[test]
fn no_command_goes_in_before_the_release() {
    let mut page = Page::open("lab use kubernetes 1.36\nlab add node a\n");
    page.act(Action::Seek(Cursor::default()));
    page.run("lab add node b");
    assert_eq!(&*page.scenario.script, "lab use kubernetes 1.36\nlab add node b\nlab add node a\n");
}

#[test]
fn the_menu_keeps_a_gate_where_the_other_release_has_it() {
    let menu = Page::open(&format!("lab use kubernetes 1.36 --feature-gates={GATE}=true\n")).view.release;
    let keeping = menu.releases.iter().filter(|choice| choice.command.contains(GATE));
    assert_eq!(keeping.map(|choice| &choice.name).collect::<Vec<_>>(), ["1.37", "1.36", "1.35"]);
    let gate = menu.gates.iter().find(|gate| gate.name == GATE).unwrap();
    assert_eq!((gate.is_on, &*gate.command), (true, "lab use kubernetes 1.36"));
}

#[test]
fn a_refused_comparison_offers_its_gate_and_then_is_marked_and_counted_down() {
    let nodes = "lab add node good --taints=sla=950:NoExecute,cost=3:NoSchedule\n\
                 lab add node poor --taints=sla=900:NoExecute,cost=5:NoSchedule\n";
    for first_line in ["", "lab use kubernetes 1.36\n"] {
        let mut page = Page::open(&format!("{first_line}{nodes}"));
        let notice = page.act(Action::Apply(file("picky.yaml", COMPARING))).notice.unwrap();
        let text = press(&mut page, &notice.offers[0]).notice.unwrap().text;
        assert!(text.contains("`pod/picky`: 1 pod") && text.contains("picky.yaml` succeeds, instead of"), "{text}");
        page.select("good");
        assert_eq!(page.card("good").pods[0].countdown.as_ref().map(|timer| timer.due), Some(30_000));
        for (node, is_tolerated) in [("good", true), ("poor", false)] {
            let marks: Vec<_> = page.card(node).taints.iter().map(|taint| taint.tolerated).collect();
            assert_eq!(marks, [Some(is_tolerated); 2]);
        }
    }
}

#[test]
fn an_embed_sets_the_release_only_of_a_script_that_names_none() {
    for (script, asked, label) in [
        ("lab add node a\n", "1.36", Some("Kubernetes 1.36")),
        ("lab use kubernetes 1.33\n", "1.36", Some("Kubernetes 1.33")),
        ("lab add node a\n", "1.99", None),
    ] {
        let Response::Link(link) = Page::open(script).ask(Request::Share(ShareQuery::default())) else { panic!() };
        let update = Page::open("").act(Action::OpenLink(link.fragment, Some(asked.to_owned())));
        assert_eq!(update.notice.is_none().then_some(&*update.view.release.label), label);
        assert_eq!(update.view.future_commands, 0);
    }
}
