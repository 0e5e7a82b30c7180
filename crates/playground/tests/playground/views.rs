use schedlab_protocol::why::Outcome;
use schedlab_protocol::*;

use crate::{Page, three_nodes};

const TAINT: &str = "kubectl taint node a maintenance:NoExecute maintenance:NoSchedule\n";

fn marks(page: &Page) -> Vec<(i64, MarkKind, &str)> {
    page.view.timeline.marks.iter().map(|mark| (mark.cursor.at / 1000, mark.kind, mark.label.english())).collect()
}

fn chain(page: &Page) -> Vec<(&str, bool)> {
    page.card("a").chain.iter().map(|link| (link.text.english(), link.reached)).collect()
}

#[test]
fn a_taint_leads_to_a_countdown_an_eviction_and_a_replacement_of_the_same_colour() {
    let mut page = Page::open(&(three_nodes() + TAINT));
    let doomed = page.card("a").pods[0].clone();
    assert_eq!((doomed.state, doomed.status.english()), (PodState::Ready, "eviction due at 0:40"));
    assert_eq!(doomed.countdown, Some(Countdown { started: 10_000, due: 40_000 }));
    assert_eq!((page.card("a").memory.percent, page.card("a").memory.text.english()), (16, "2.5 of 16Gi"));
    assert_eq!((page.card("a").cpu.percent, page.card("a").cpu.text.english()), (25, "1 of 4"));
    assert_eq!(
        marks(&page),
        [
            (0, MarkKind::Command, "apply api.yaml"),
            (10, MarkKind::Taint, "taint a"),
            (40, MarkKind::Eviction, "eviction due")
        ]
    );
    assert!(!page.view.timeline.idle);

    page.act(Action::NextEvent);
    let replacement = &page.card("b").pods[0];
    assert_eq!((page.card("a").pods[0].state, replacement.state), (PodState::Terminating, PodState::Starting));
    assert_eq!(replacement.owner, doomed.owner);
    page.act(Action::Advance(5_000));
    assert_eq!((page.card("a").pod_count, page.view.timeline.idle), (0, true));
    assert_eq!(marks(&page).last(), Some(&(40, MarkKind::Eviction, "eviction")));
}

#[test]
fn the_track_marks_evictions_of_pods_that_do_not_exist_yet_and_not_those_that_a_later_command_cancels() {
    let mut page = Page::open(&(three_nodes() + "kubectl taint node --all maintenance:NoExecute\nsleep 90\n"));
    page.act(Action::Seek(Cursor::after(15_000)));
    let evictions = |page: &Page| {
        marks(page).iter().filter(|mark| mark.1 == MarkKind::Eviction).map(|mark| mark.0).collect::<Vec<_>>()
    };
    assert_eq!(evictions(&page), [40, 70, 100, 130, 160]);
    page.act(Action::Seek(Cursor::after(50_000)));
    page.run("kubectl taint node --all maintenance-");
    page.act(Action::Seek(Cursor::after(45_000)));
    assert_eq!(evictions(&page), [40]);
}

#[test]
fn the_track_does_not_move_while_it_is_scrubbed_and_grows_as_the_clock_plays() {
    let mut page = Page::open(&(three_nodes() + "kubectl taint node --all maintenance:NoExecute\n"));
    let end = page.view.timeline.end;
    page.act(Action::Seek(Cursor::after(end)));
    assert_eq!(page.view.timeline.end, end);
    page.act(Action::Advance(3_600_000));
    assert!(page.view.timeline.end > page.view.cursor.at);
    assert!(page.view.timeline.marks.len() <= 100);
}

#[test]
fn a_selected_pod_is_explained_with_its_line_of_yaml_and_lights_the_nodes() {
    let mut page = Page::open(&(three_nodes() + TAINT));
    page.select("a");
    let tolerated =
        |node: &str| page.card(node).taints.iter().map(|chip| (chip.taint.clone(), chip.tolerated)).collect::<Vec<_>>();
    assert!(tolerated("a").contains(&("maintenance:NoExecute".to_owned(), Some(true))));
    assert_eq!(tolerated("gpu"), [("gpu=a100:NoSchedule".to_owned(), Some(false))]);
    assert_eq!(page.card("b").verdict.as_ref().unwrap().outcome, Outcome::Feasible);

    let Panel::Why(why) = page.panel(Tab::Why) else { panic!() };
    assert_eq!(why.summary[0].place, Some(Place { file: "api.yaml".to_owned(), line: 12 }));
    assert_eq!((why.then.total, why.then.items[0].chosen, why.now.total), (1, true, 3));

    page.act(Action::Advance(60_000));
    let Panel::Why(why) = page.panel(Tab::Why) else { panic!() };
    assert!(why.gone);
    assert_eq!(why.replaced_by.as_ref(), Some(&page.card("b").pods[0].pod));
}

#[test]
fn a_pending_pod_is_in_the_tray_with_a_hint() {
    let page = Page::open("lab add node a --taints=gpu:NoSchedule\nkubectl run p --image=x\n");
    assert_eq!(page.view.nodes.pending.items[0].status, "0 of 1 node fits");
    assert!(page.view.nodes.pending_hint.as_ref().unwrap().contains("gpu"));
}

#[test]
fn a_failing_node_shows_where_it_is_in_the_chain() {
    let mut page = Page::open(&(three_nodes() + "lab stop node a\nsleep 5\n"));
    assert_eq!((page.card("a").health, page.card("b").chain.len()), (Health::Silent, 0));
    assert_eq!(
        chain(&page),
        [("Last heartbeat 0:10", true), ("NotReady in 45 s", false), ("Tainted", false), ("Pods evicted", false)]
    );
    page.act(Action::Advance(60_000));
    assert_eq!(page.card("a").health, Health::NotReady);
    assert_eq!(
        chain(&page)[1..],
        [("NotReady at 1:00", true), ("Tainted at 1:00", true), ("Pods evicted in 285 s", false)]
    );
    page.act(Action::Advance(300_000));
    assert_eq!(chain(&page)[3], ("Pods evicted", true));
}

#[test]
fn the_pod_timeline_has_a_lane_for_each_pod_under_its_workload() {
    let mut page = Page::open(&format!("kubectl run bare --image=x\n{}{TAINT}sleep 50\n", three_nodes()));
    let Panel::PodTimeline(timeline) = page.panel(Tab::PodTimeline) else { panic!() };
    assert!(matches!(&timeline.rows.items[3], TimelineRow::Workload { name, .. } if name == "pod/bare"));
    let [TimelineRow::Workload { name, ready, .. }, TimelineRow::Pod { spans, .. }, TimelineRow::Pod { .. }] =
        &timeline.rows.items[..3]
    else {
        panic!("{timeline:?}")
    };
    assert_eq!(name, "deployment/api");
    let ready: Vec<_> = ready.iter().map(|change| (change.at / 1000, change.count)).collect();
    assert_eq!(ready, [(0, 0), (2, 1), (40, 0), (42, 1)]);
    let states: Vec<_> = spans.iter().map(|span| (span.from / 1000, span.to / 1000, span.state)).collect();
    assert_eq!(states, [(0, 2, PodState::Starting), (2, 40, PodState::Ready), (40, 41, PodState::Terminating)]);
    assert_eq!(spans[1].text, "Running on a, 0:02 to 0:40");
}

#[test]
fn events_come_newest_first_and_can_be_searched() {
    let mut page = Page::open(&(three_nodes() + TAINT + "sleep 50\n"));
    page.viewport.panel.search = "scheduled".to_owned();
    let Panel::Events(events) = page.panel(Tab::Events) else { panic!() };
    assert_eq!(events.items.iter().map(|event| event.clock.as_str()).collect::<Vec<_>>(), ["0:40", "0:00"]);
    assert_eq!(events.items[0].pod.as_ref(), Some(&page.card("b").pods[0].pod));
}

#[test]
fn files_are_listed_in_order_of_writing_and_sent_only_when_the_page_lacks_them() {
    let mut page = Page::open("echo 1 > z\necho 2 > gone\nrm gone\nsleep 9\ncat > a <<'EOF'\n3\nEOF\n");
    page.act(Action::Seek(Cursor::after(1_000)));
    assert_eq!(page.view.files.iter().map(|tab| tab.name.as_str()).collect::<Vec<_>>(), ["z", "a"]);
    assert_eq!(page.view.file, Some(crate::file("z", "1\n")));
    page.viewport.known_digest = Some(page.view.files[0].digest);
    assert_eq!(page.act(Action::Look).view.file, None);
    assert_eq!(page.run("echo 4 >> z").view.file, Some(crate::file("z", "1\n4\n")));
}

#[test]
fn a_large_cluster_is_a_map_whose_view_stays_small_and_can_be_narrowed() {
    let nodes = |zone: &str| (0..60).map(|number| format!(" {zone}{number}")).collect::<String>();
    let mut page = Page::open(&format!(
        "lab add node{} --labels=zone=x\nlab add node{} --labels=zone=y\nkubectl cordon y7\n\
         kubectl create deployment web --image=x --replicas=1000\nkubectl get pods\n",
        nodes("x"),
        nodes("y")
    ));
    page.viewport.nodes.group_by = Some("zone".to_owned());
    page.viewport.nodes.opened = Some("x3".to_owned());
    for tab in [Tab::Events, Tab::PodTimeline] {
        page.panel(tab);
        assert!(wire::encode(&page.view).len() < 40_000);
    }
    let groups: Vec<_> =
        page.view.nodes.groups.items.iter().map(|group| (group.value.as_deref(), group.tiles.len())).collect();
    assert_eq!(groups, [(Some("x"), 60), (Some("y"), 60)]);
    page.viewport.nodes.groups = Window { start: 1, count: 1 };
    let Slice { start, total, items } = page.act(Action::Look).view.nodes.groups;
    assert_eq!((start, total, items.len(), items[0].value.as_deref()), (1, 2, 1, Some("y")));
    let opened = page.view.nodes.opened.clone().unwrap();
    assert_eq!(opened.pods.len() as u32, opened.pod_count);

    for (search, filter, node) in
        [("", NodeFilter::Cordoned, "y7"), (opened.pods[0].pod.name.as_str(), NodeFilter::All, "x3")]
    {
        (page.viewport.nodes.search, page.viewport.nodes.filter) = (search.to_uppercase(), filter);
        assert_eq!(page.act(Action::Look).view.nodes.matching, 1);
        assert_eq!(page.card(node).name, node);
    }
}
