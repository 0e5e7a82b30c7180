//! `schedlab link --why`.

use crate::Sandbox;

const SCRIPT: &str = "lab add node alpha
kubectl create namespace shop
kubectl create deployment till --image=acme/till -n shop
sleep 5
lab add node beta gamma delta
kubectl create deployment bystander --image=other
sleep 5
";

#[test]
fn a_drill_row_becomes_a_short_link_that_plays_the_fault_and_asks_why() {
    let sandbox = Sandbox::new().with("test.sh", SCRIPT);
    let link = |flags: &[&str]| sandbox.call(&[&["link", "test.sh"], flags].concat());
    let made = link(&["--why", "deploy/till", "--fault", "lose node/alpha", "--neutral-names"]);
    made.assert(0, "holds 2 nodes and 1 workload, out of 4 nodes and 2 workloads");
    assert!(made.stdout.len() < 2_000 && made.stdout.contains("&why=team-1/deployment/app-1&"), "{}", made.stdout);
    let replayed = sandbox.call(&["run", "--strict", made.stdout.trim_end()]);
    replayed.assert(0, "`deployment/app-1` has 0 of 1 replica ready");
    assert!(
        ["alpha", "shop", "till", "acme"].iter().all(|name| !replayed.stdout.contains(name)),
        "{}",
        replayed.stdout
    );

    link(&["--why", "shop/deployment/till", "--fault", "lose node/delta"]).assert(1, "no row");
    link(&["--why", "deployment/tilt"]).assert(2, "not found");
    link(&["--why", "deployment/till", "--fault", "flood"]).assert(2, "drain node/NAME");
    link(&["--neutral-names"]).assert(2, "--why");
}
