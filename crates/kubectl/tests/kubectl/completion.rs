use crate::{Terminal, words};

#[test]
fn tab_offers_what_fits_the_place_in_the_command() {
    let mut terminal = Terminal::after(&[
        "create namespace shop",
        "run web --image=nginx",
        "run api --image=nginx -n shop",
        "taint node node01 team=blue:NoSchedule",
    ]);
    terminal.files.insert("web.yaml".into(), "".into());
    let cases = [
        ("", "d", "delete describe drain"),
        ("rollout", "re", "restart resume"),
        ("get", "dep", "deployments"),
        ("get pods", "", "web"),
        ("-n shop get pods", "", "api"),
        ("describe", "po/", "po/web"),
        ("get pods -n", "s", "shop"),
        ("get pods", "--namespace=s", "--namespace=shop"),
        ("get pods -l", "", "run=web"),
        ("drain", "", "node01 node02"),
        ("drain node01", "--ig", "--ignore-daemonsets"),
        ("apply -f", "", "web.yaml"),
        ("taint node node01", "t", "team=blue:NoSchedule-"),
        ("taint node node02", "t", "team=blue:NoSchedule"),
        ("taint node node02", "gpu:No", "gpu:NoExecute gpu:NoSchedule"),
        ("explain", "pod.spec.tole", "pod.spec.tolerations"),
        ("get --nonsense", "", ""),
    ];
    for (before, prefix, expected) in cases {
        let offered = schedlab_kubectl::complete(&words(before), prefix, &terminal.cluster, &terminal.files);
        assert_eq!(offered.join(" "), expected, "{before} {prefix}");
    }
}
