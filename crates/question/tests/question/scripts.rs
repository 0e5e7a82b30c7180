//! Questions about scripts, whose answers may lie in their history.

use schedlab_protocol::question::{Search, Size};

use crate::{assert_links, search, shrunk};

const NOISE: &str = "kubectl create deployment bystander --image=bystander --replicas=3\nkubectl get pods\n";

#[test]
fn every_kind_of_objection_is_kept_once() {
    let script = format!(
        r#"lab add node tiny1 tiny2 --capacity=cpu=1 --labels=acme.io/tier=gold
        lab add node fenced1 fenced2 --taints=acme.io/owner=billing:NoSchedule --labels=acme.io/tier=gold
        lab add node other1 other2 --labels=acme.io/tier=tin
        {NOISE}
        kubectl run ledger --image=acme/ledger --env=PASSWORD=hunter2 --overrides='{{"spec":{{
          "nodeSelector":{{"acme.io/tier":"gold"}},"resources":{{"requests":{{"cpu":"2"}}}}}}}}'"#
    );
    let shrunk = shrunk(&script, "default/pod/ledger", None);
    assert_links(&shrunk, &["none of the 3 nodes fits"], "acme tiny fenced gold billing ledger owner tier");
    let script = &shrunk.with_own_names.script;
    assert!(["tiny", "fenced", "other"].iter().all(|name| script.contains(name)), "{script}");
    assert!(!script.contains("hunter2") && !script.contains("bystander"), "{script}");
}

#[test]
fn an_eviction_in_progress_is_kept_through_loops_and_variables() {
    let script = format!(
        r#"for name in alpha beta gamma; do lab add node $name; done
        {NOISE}
        kubectl run patient --image=clinic --overrides='{{"spec":{{"tolerations":[
          {{"key":"repair","operator":"Exists","effect":"NoExecute","tolerationSeconds":30}}]}}}}'
        sleep 5
        NODE=$(kubectl get pod patient -o jsonpath='{{.spec.nodeName}}')
        kubectl taint node $NODE repair=urgent:NoExecute
        sleep 10"#
    );
    let shrunk = shrunk(&script, "default/pod/patient", None);
    assert_links(&shrunk, &["will be evicted at", "30 s"], "alpha beta gamma patient clinic repair urgent");
    assert_eq!(shrunk.after.workloads, 1);
}

#[test]
fn a_blocked_drain_keeps_its_budget() {
    let script = format!(
        "lab add node alpha
        kubectl create namespace shop
        kubectl config set-context --current --namespace=shop
        kubectl create deployment till --image=till --replicas=2
        kubectl create pdb guard --selector=app=till --min-available=2
        lab add node beta gamma
        {NOISE}
        sleep 5
        kubectl drain alpha &
        sleep 60"
    );
    let shrunk = shrunk(&script, "/node/alpha", None);
    assert_links(&shrunk, &["minAvailable: 2", "It is cordoned"], "alpha beta gamma shop till guard");
    assert_eq!(shrunk.after.workloads, 1);
}

#[test]
fn a_command_follows_a_pod_whose_generated_name_changes() {
    let script = "lab add node alpha\nkubectl create deployment till --image=till\nsleep 5
        kubectl get pods -o name | xargs kubectl delete\nsleep 5";
    assert_links(&shrunk(script, "default/pod/till", None), &["It replaces"], "alpha till");
}

#[test]
fn a_large_cluster_comes_down_to_the_pods_that_hold_the_room() {
    let script = "lab add node host{1..40} --capacity=cpu=4
        for i in {1..40}; do kubectl create deployment tenant$i --image=tenant --replicas=5; done
        kubectl get deployments -o name | xargs kubectl set resources --requests=cpu=500m
        sleep 60
        kubectl run whale --image=whale --overrides='{\"spec\":{\"resources\":{\"requests\":{\"cpu\":\"3\"}}}}'";
    let shrunk = shrunk(script, "default/pod/whale", None);
    assert_links(&shrunk, &["asks for 3 CPUs", "it is held by"], "host tenant whale");
    assert_eq!(shrunk.before, Size { nodes: 40, workloads: 41 });
    assert!(shrunk.after.nodes == 2 && shrunk.after.workloads <= 7, "{:?}", shrunk.after);
}

#[test]
fn a_near_miss_is_still_one_with_neutral_names() {
    let script = r#"lab add node alpha --taints=Billing:NoSchedule
        kubectl run till --image=till --overrides='{"spec":{"tolerations":[{"key":"billing","operator":"Exists"}]}}'"#;
    assert_links(&shrunk(script, "default/pod/till", None), &["case matters"], "alpha till billing");
}

#[test]
fn a_subject_that_is_not_there_has_no_link() {
    let found = search("lab add node alpha", "default/deployment/web", None);
    assert!(matches!(&found, Search::Failed(problem) if problem.code() == "question-no-subject"), "{found:?}");
}
