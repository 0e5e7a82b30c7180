//! What no recording can show, since the recorded kubelet refuses no pod.

use schedlab_api::{Kind, Time, json};

use crate::{Budget, Cluster, WriteOptions};

#[test]
fn a_daemon_that_its_kubelet_refuses_is_replaced_ever_more_slowly() {
    let mut cluster = Cluster::new(0);
    cluster.create(&Kind::NODE, json!({"metadata": {"name": "n1"}}), WriteOptions::default()).unwrap();
    let container = json!({"name": "c", "image": "app", "resources": {"requests": {"cpu": "1000"}}});
    let template = json!({"metadata": {"labels": {"app": "a"}}, "spec": {"nodeName": "n1", "containers": [container]}});
    let spec = json!({"selector": {"matchLabels": {"app": "a"}}, "template": template});
    let set = json!({"metadata": {"name": "a"}, "spec": spec});
    cluster.create(&Kind::DAEMON_SET, set, WriteOptions::default()).unwrap();
    cluster.advance(Time::ZERO.plus_seconds(100), &mut Budget::new(1_000_000)).unwrap();
    let failures = cluster.events().iter().filter(|event| event.reason == "FailedDaemonPod");
    let times: Vec<_> = failures.map(|event| event.at.0).collect();
    let seconds_between: Vec<_> = times.windows(2).map(|pair| (pair[1] - pair[0]) / 1000).collect();
    assert_eq!(seconds_between, [1, 2, 4, 8, 16, 32]);
}
