//! A dump that is too long to be a file in the editor.

use schedlab_playground::DumpReading;
use schedlab_protocol::*;

use crate::{Page, file};

const CLOUD: &str = include_str!("../../../scenario/tests/scenario/dumps/cloud-cluster.yaml");
const PROMETHEUS: &str = "prometheus.monitoring.statefulset.yaml";

fn read(text: &str, fits: bool) -> Option<Result<String, String>> {
    let mut reading = DumpReading::default();
    let _ = text.split_inclusive("kind").all(|piece| reading.push(piece));
    reading.finish("d.yaml", fits).map(|packed| packed.map_err(|problem| problem.to_string()))
}

#[test]
fn a_file_is_taken_for_a_dump_if_it_is_a_cluster_or_can_be_opened_in_no_other_way() {
    let pods = CLOUD.replace("\n  kind: Node\n", "\n  kind: Other\n");
    assert!(read(CLOUD, true).unwrap().unwrap().contains("packed-dump 1"));
    assert!(read(&pods, true).is_none() && read(&pods, false).unwrap().is_ok());
    assert!(read("kind: Pod\n", false).is_none());
    assert!(read(&CLOUD[..CLOUD.len() / 2], true).unwrap().unwrap_err().starts_with("`d.yaml`: it is cut off"));
}

#[test]
fn the_editor_has_a_tab_for_each_workload_that_is_opened_and_applies_changes_to_it() {
    let mut page = Page::open("");
    page.act(Action::Import(file("dump.yaml", CLOUD)));
    let tabs = |page: &Page| Vec::from_iter(page.view.files.iter().map(|tab| tab.name.clone()));
    let (first, pods) = (tabs(&page), page.view.nodes.pod_count);
    assert!(first.len() == 1 && page.view.file.as_ref().unwrap().text.lines().count() < 200, "{first:?}");

    page.viewport.selected = Some(PodName { namespace: "monitoring".into(), name: "prometheus-0".into() });
    page.act(Action::Look);
    assert_eq!(tabs(&page), [&first[0], PROMETHEUS]);
    (page.viewport.file, page.viewport.selected) = (Some(PROMETHEUS.into()), None);
    page.act(Action::Look);
    let text = page.view.file.clone().unwrap().text;
    page.act(Action::Apply(file(PROMETHEUS, &text.replace("replicas: 2", "replicas: 1"))));
    page.act(Action::Advance(60_000));
    assert!(page.scenario.script.contains(&format!("kubectl replace -f {PROMETHEUS}")));
    assert_eq!((page.view.nodes.pod_count, tabs(&page).len()), (pods - 1, 2));
}
