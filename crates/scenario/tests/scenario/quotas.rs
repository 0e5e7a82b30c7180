//! What recordings of quotas cannot show: long waits, the list of missing pods, and the running totals.

use crate::{assert_prints, last, play};

const USED_PODS: &str = "kubectl get quota size -o jsonpath='{.status.used.pods}'";

/// The workload and the number of each group of missing pods.
fn missing(script: &str) -> Vec<(String, usize)> {
    let groups = play(script).cluster().missing_pods();
    groups.iter().map(|group| (format!("{}/{}", group.workload.kind, group.workload.name), group.count)).collect()
}

#[test]
fn refused_pods_are_missing_until_the_next_retry_makes_them() {
    let script = "lab add node a\nkubectl create quota size --hard=pods=1\n\
                  kubectl create deployment web --image=web --replicas=3\nkubectl create job task --image=task\nsleep 60\n";
    assert_eq!(missing(script), [("Deployment/web".to_owned(), 2), ("Job/task".to_owned(), 1)]);
    let web = &play(script).cluster().missing_pods()[0];
    assert!(web.refusal.contains("exceeded quota: size"), "{}", web.refusal);
    assert_eq!(web.retry.0, 81_915);
    let lifted = format!("{script}kubectl delete quota size\n");
    assert_eq!(missing(&format!("{lifted}sleep 21")), [("Deployment/web".to_owned(), 2)]);
    assert_eq!(missing(&format!("{lifted}sleep 22")), []);
}

#[test]
fn pods_are_missing_when_their_replica_set_or_job_is_refused() {
    let script = "kubectl create quota size --hard=count/replicasets.apps=0,count/jobs.batch=0\n\
                  kubectl create deployment web --image=web --replicas=3\n\
                  kubectl create cronjob task --image=task --schedule='* * * * *'\nsleep 70\n";
    assert_eq!(missing(script), [("CronJob/task".to_owned(), 1), ("Deployment/web".to_owned(), 3)]);
    assert_eq!(missing(&format!("{script}kubectl delete deployment/web cronjob/task")), []);
}

#[test]
fn a_pod_that_is_stuck_terminating_lets_go_of_its_share() {
    let script = "lab add node a\nkubectl create quota size --hard=pods=1\nkubectl run web --image=web\nsleep 5\n\
                  lab stop node a\nkubectl delete pod web --wait=false\n";
    assert_prints(&format!("{script}sleep 290\n{USED_PODS}"), "1");
    assert_prints(&format!("{script}sleep 300\n{USED_PODS}"), "0");
    assert_prints(&format!("{script}sleep 300\nlab start node a\nsleep 30\n{USED_PODS}"), "0");
}

#[test]
fn running_totals_equal_a_fresh_count() {
    let hard = "--hard=pods=6,count/pods=9,count/replicasets.apps=9,limits.ephemeral-storage=9Gi";
    let mut script = format!("lab add node a b\nkubectl create quota size {hard}\n");
    for step in [
        "kubectl create deployment web --image=web --replicas=4",
        "kubectl create job task --image=task",
        "kubectl set resources deployment/web --limits=ephemeral-storage=1Gi",
        "kubectl drain a --force",
        "kubectl scale deployment web --replicas=9",
        "kubectl delete pods --all --force --wait=false",
        "kubectl delete deployment web",
    ] {
        script += &format!("{step}\nsleep 7\n");
        let count = |name: &str| {
            let show = format!("kubectl get quota {name} -o jsonpath='{{.status.used}}'");
            last(&format!("{script}kubectl create quota fresh {hard}\n{show}")).stdout
        };
        assert!(count("size").contains("pods"), "{script}");
        assert_eq!(count("size"), count("fresh"), "{script}");
    }
}

#[test]
fn an_autoscaler_of_the_older_version_keeps_its_target() {
    let script = "kubectl apply -f - <<'EOF'\napiVersion: autoscaling/v1\nkind: HorizontalPodAutoscaler\n\
                  metadata: {name: web}\nspec:\n  scaleTargetRef: {kind: Deployment, name: web}\n  maxReplicas: 3\n  \
                  targetCPUUtilizationPercentage: 50\nEOF\n\
                  kubectl get hpa web -o jsonpath='{.spec.minReplicas} {..averageUtilization}'";
    assert_prints(script, "1 50");
}
