//! `schedlab figure`.

use crate::{Output, Sandbox};

const TOUR: &str = include_str!("../../../ui/samples/tour.sh");
const README_SCRIPT: &str = include_str!("../../../../docs/figure.sh");

fn figure(script: &str, flags: &[&str]) -> Output {
    Sandbox::new().with("test.sh", script).call(&[&["figure", "test.sh"], flags].concat())
}

#[track_caller]
fn svg(script: &str, flags: &[&str]) -> String {
    let output = figure(script, flags);
    output.assert(0, "<svg ");
    output.stdout
}

#[test]
fn the_figure_in_the_readme_is_current() {
    let is_current = svg(README_SCRIPT, &["--from", "5"]) == include_str!("../../../../docs/figure.svg");
    assert!(is_current, "run the command on the first line of docs/figure.sh");
}

#[test]
fn the_first_example_is_small_and_needs_nothing_else() {
    let evicting = format!("{TOUR}kubectl taint node worker-1 maintenance:NoExecute\nsleep 70\n");
    for script in [TOUR, &evicting] {
        let svg = svg(script, &[]);
        assert!(svg.len() < 30_000, "{} bytes", svg.len());
        assert!(svg.contains("@keyframes") && svg.contains(">gpu=a100:NoSchedule<") && svg.contains(">trainer<"));
        assert!(["<script", "url(", "@import", "<image"].iter().all(|outside| !svg.contains(outside)));
        assert_eq!(svg.contains("At 0:35: The taint `maintenance:NoExecute` evicts `api-"), script == evicting);
    }
}

#[test]
fn its_colours_are_those_of_the_page() {
    let tokens = include_str!("../../../../web/styles/tokens.css");
    let svg = svg(README_SCRIPT, &[]);
    let colours: Vec<_> = svg.split(":#").skip(1).filter_map(|rest| rest.split('}').next()).collect();
    assert!(colours.len() > 40);
    for colour in colours {
        assert!(tokens.contains(&format!("#{colour}")), "#{colour}");
    }
}

#[test]
fn a_ring_shows_the_timer_of_the_controller() {
    let still = svg(README_SCRIPT, &["--still", "--to", "25"]);
    assert!(still.contains(">eviction due at 0:40<") && still.contains(">0:25<") && !still.contains("animation"));
    assert!(still.contains(r#"stroke-dasharray="50.3" stroke-dashoffset="25.1""#));

    // A timer that is running is not moved by a second taint, although the pod's spec would suggest it.
    let script = r#"lab add node a
kubectl run web --image=nginx --overrides='{"spec":{"tolerations":[{"operator":"Exists","effect":"NoExecute","tolerationSeconds":30}]}}'
kubectl taint node a one:NoExecute
sleep 20
kubectl taint node a two:NoExecute
"#;
    let svg = svg(script, &[]);
    assert!(svg.contains(">eviction due at 0:30<") && !svg.contains("due at 0:50"));
    assert!(svg.contains("At 0:30: The taint `one:NoExecute` evicts `web`."), "it plays on until it is at rest");
}

#[test]
fn from_and_to_choose_the_part() {
    let svg = svg(README_SCRIPT, &["--from", "20s", "--to", "0:30"]);
    assert!(svg.contains("from 0:20 to 0:30</title>") && !svg.contains("evicts"));
    figure(README_SCRIPT, &["--from", "20", "--to", "10"]).assert(2, "--from 0:20 is after --to 0:10");
    figure(README_SCRIPT, &["--from", "1h"]).assert(1, "the script ends at 0:50");
    figure("lab add node a\nsleep 1000d\n", &[]).assert(0, "to 1000d 0:00:00</title>");
}

#[test]
fn what_users_write_stays_text() {
    let script = "lab add node a\nkubectl get pod '</text><script>&]]>\u{1}\u{ffff}\u{202e}予想'\n";
    let output = figure(script, &[]);
    output.assert(0, "&lt;/text&gt;&lt;script&gt;&amp;]]&gt;\u{fffd}\u{fffd}\u{fffd}予想");
    output.assert(0, "line 2 fails");
    assert!(!output.stdout.contains("<script") && !output.stdout.contains(['\u{1}', '\u{ffff}', '\u{202e}']));
}

#[test]
fn long_names_keep_both_ends() {
    let name = format!("start-{}-end", "x".repeat(50));
    let svg = svg(&format!("lab add node a\nkubectl run {name} --image=nginx\n"), &[]);
    assert!(svg.contains(">start-xxx") && svg.contains("x…x") && svg.contains("xxx-end<"));
    assert!(svg.contains(&format!("`{name}` is on `a` (Running).")));
}

#[test]
fn a_large_cluster_is_refused_and_a_part_of_it_is_drawn() {
    let nodes: String = (1..=20).map(|n| format!("lab add node n{n} --labels=rack=r{}\n", n % 10)).collect();
    let script = nodes
        + "kubectl create namespace shop\nkubectl run cart -n shop --image=nginx --overrides='{\"spec\":{\"nodeName\":\"n1\"}}'\n";
    figure(&script, &[]).assert(1, "Select nodes with -l KEY=VALUE or --nodes");
    let rack = svg(&script, &["-l", "rack=r1"]);
    assert!(rack.contains(">n1<") && rack.contains(">n11<") && rack.contains(">cart<") && !rack.contains(">n2<"));
    let named = svg(&script, &["--nodes", "n1,n2", "-n", "default"]);
    assert!(named.contains(">n2<") && !named.contains(">n11<") && !named.contains(">cart<"));
    figure(&script, &["--nodes", "n1,n99"]).assert(1, "`n99`");
    figure(&script, &["--nodes", "n1", "-n", "shpo"]).assert(1, "`shpo`");
    figure(&script, &["-l", "rack=none"]).assert(1, "no node and no pod");
    figure("lab add node a\nkubectl create deployment web --image=nginx --replicas=61\n", &[]).assert(1, "pods: 61");
}

#[test]
fn a_scenario_that_never_settles_is_refused_or_cut_short() {
    let looping = "lab add node a\nkubectl create cronjob tick --image=busybox --schedule='* * * * *'\n";
    figure(&format!("{looping}sleep 1000d\n"), &[]).assert(1, "--from and --to");
    figure(&format!("{looping}sleep 1000d\n"), &["--to", "2m"]).assert(0, ">tick-");
    figure(looping, &[]).assert(0, "at 0:00</title>");
    figure("lab add node a\nkubectl get pods -w\n", &[]).assert(0, "never finishes");
}

#[test]
fn a_link_gives_the_same_figure_as_its_script() {
    let sandbox = Sandbox::new().with("test.sh", README_SCRIPT);
    let url = sandbox.call(&["link", "--seed", "3", "test.sh"]).stdout;
    let linked = sandbox.call(&["figure", url.trim()]).stdout;
    assert!(linked == svg(README_SCRIPT, &["--seed", "3"]) && linked != svg(README_SCRIPT, &[]));
}

#[test]
fn the_environment_gives_a_link_its_default_base() {
    let sandbox = Sandbox::new().with("test.sh", "lab add node a\n");
    let link = |args: &[&str]| Output::of(sandbox.command(args).env("SCHEDLAB_URL", "https://example.org/lab/"));
    link(&["link", "test.sh"]).assert(0, "https://example.org/lab/#");
    link(&["link", "--base", "https://example.com/", "test.sh"]).assert(0, "https://example.com/#");
}
