use schedlab_api::{Release, yaml};

use super::{Configuration, Remark, warnings};
use crate::{Point, Profile};

fn document(body: &str) -> yaml::Document {
    let text = format!("apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n{body}");
    yaml::load(&text).unwrap().remove(0)
}

fn read(body: &str) -> Result<Configuration, Vec<Remark>> {
    let document = document(body);
    Configuration::from_yaml(&document.value, document.root(), Release::default())
}

fn plugins_at(point: Point, plugins: &str) -> Vec<(&'static str, i32)> {
    read(&format!("profiles: [{{plugins: {{{plugins}}}}}]")).unwrap().profiles[0].plugins_at(point)
}

#[test]
fn an_empty_configuration_is_the_default_one() {
    let configuration = read("").unwrap();
    assert_eq!((configuration.initial_backoff_seconds, configuration.max_backoff_seconds), (1, 10));
    let [profile] = &configuration.profiles[..] else { panic!("there must be one profile") };
    assert_eq!(profile.name(), "default-scheduler");
    for point in Point::ALL {
        assert_eq!(
            profile.plugins_at(point),
            Profile::built_in(Release::default()).plugins_at(point),
            "{}",
            point.field()
        );
    }
}

#[test]
fn a_point_comes_before_multi_point_and_that_before_the_defaults() {
    let moved = plugins_at(Point::Score, "score: {enabled: [{name: ImageLocality, weight: 9}]}");
    assert_eq!(moved[..2], [("ImageLocality", 9), ("TaintToleration", 3)]);
    let in_place = plugins_at(Point::Score, "multiPoint: {enabled: [{name: NodeAffinity}]}");
    assert_eq!(in_place[..2], [("TaintToleration", 3), ("NodeAffinity", 1)]);
    let last = plugins_at(Point::Score, "score: {disabled: [{name: NodeAffinity}], enabled: [{name: NodeAffinity}]}");
    assert_eq!(last.last(), Some(&("NodeAffinity", 1)));
    let only = "multiPoint: {enabled: [{name: NodeAffinity, weight: 7}]}, \
                score: {disabled: [{name: '*'}], enabled: [{name: NodeAffinity, weight: 4}]}";
    assert_eq!(plugins_at(Point::Score, only), [("NodeAffinity", 4)]);
}

#[test]
fn a_fault_has_the_path_at_which_it_is_written() {
    let shape = "{type: RequestedToCapacityRatio, requestedToCapacityRatio: {shape: [{utilization: 101, score: 1}]}}";
    let fit = format!("profiles: [{{pluginConfig: [{{name: NodeResourcesFit, args: {{scoringStrategy: {shape}}}}}]}}]");
    for (body, path) in [
        ("extenders: [{}]", "extenders"),
        ("parallelism: 1\nparallelism: 2", "parallelism"),
        ("clientConnection: {qps: fast}", "clientConnection.qps"),
        ("profiles: [{schedulerName: a}, {schedulerName: a}]", "profiles[1].schedulerName"),
        ("profiles: [{plugins: {bind: {disabled: [{name: '*'}]}}}]", "profiles[0].plugins.bind.disabled"),
        ("profiles: [{plugins: {score: {enabled: [{name: Mine}]}}}]", "profiles[0].plugins.score.enabled[0].name"),
        (
            "profiles: [{plugins: {score: {enabled: [{name: NodeAffinity, weight: 21474836}]}}}]",
            "profiles[0].plugins.score.enabled[0].weight",
        ),
        ("profiles: [{pluginConfig: [{name: NodeAffinity, args: 3}]}]", "profiles[0].pluginConfig[0].args"),
        (&fit, "profiles[0].pluginConfig[0].args.scoringStrategy.requestedToCapacityRatio.shape[0].utilization"),
    ] {
        let faults = read(body).err().unwrap_or_else(|| panic!("{body} is accepted"));
        assert_eq!(faults.iter().map(|fault| &fault.path).collect::<Vec<_>>(), [path]);
        assert!(document(body).root().find(path).is_some(), "{path}");
    }
}

#[test]
fn what_has_no_effect_gets_a_warning() {
    let body = "profiles:\n- schedulerName: mine\n  plugins: {score: {disabled: [{name: ImageLocalty}, {name: '*'}]}}\n  \
                pluginConfig: [{name: NodePorts, args: {a: 1}}, {name: NodeAffinity}]";
    assert!(read(body).is_ok());
    let found = warnings(&document(body).value, Release::default());
    let paths: Vec<&str> = found.iter().map(|warning| &warning.path["profiles[0].".len()..]).collect();
    assert_eq!(paths, ["schedulerName", "plugins.score.disabled[0].name", "pluginConfig[0].name"]);
    assert_eq!(found[1].hint.as_deref(), Some("did you mean \"ImageLocality\"?"));
}
