//! The programs that tutorials use and that have nothing to act on here. Each fails, and names what does the same.

use crate::disk::{file_name, static_pod_advice};
use crate::script::write::quote;

/// What a shell answers for a program that it does not have.
pub(super) const NOT_FOUND: i32 = 127;

/// Stands between a file's name and the advice, in what an editor prints.
const ONLY_IN_PAGE: &str = "` can be edited only in the page's editor. ";

const ON_A_NODE: &str = "To stop or start its kubelet, run `lab stop node NODE` or `lab start node NODE`. \
                         For a static pod, run `lab add static-pod NODE -f FILE`";

/// Why the program cannot run, and what to run instead.
pub(super) fn advice(program: &str, args: &[String]) -> String {
    let words: Vec<&str> = args.iter().map(String::as_str).collect();
    match (program, words.as_slice()) {
        ("ssh", _) => ssh(&words),
        ("minikube", ["ssh", ..]) | ("docker", ["exec", ..]) => format!("nodes have no shell here. {ON_A_NODE}"),
        ("systemctl", _) => systemctl(&words, "NODE"),
        ("jq" | "yq", _) => jq(&words),
        ("awk", _) => awk(&words),
        ("tee", _) => {
            let file = words.iter().find(|word| !word.starts_with('-')).unwrap_or(&"FILE");
            let sign = if words.contains(&"-a") { ">>" } else { ">" };
            let more = static_pod_advice(file).map(|advice| format!(". {advice}")).unwrap_or_default();
            format!("not available here. Write `{sign} {}` in place of `| tee`{more}", quote(file))
        }
        _ => words.iter().find_map(|word| static_pod_advice(word)).unwrap_or_else(|| general(program).to_owned()),
    }
}

fn general(program: &str) -> &'static str {
    match program {
        "cd" | "mkdir" => "not needed here. Name a file by its whole path, and its folders exist",
        "touch" => "not available here. Write a file with `cat > FILE <<'EOF'`",
        "scp" => "nodes have no files here. For a static pod, run `lab add static-pod NODE -f FILE`",
        "journalctl" => "nodes keep no logs here. Run `kubectl describe node NODE` or `lab why node/NODE`",
        "crictl" | "docker" => "no containers run here. `kubectl get pods -A -o wide` shows what is on each node",
        "curl" | "wget" => "nothing is fetched here. Write the file with `cat > FILE <<'EOF'`",
        "watch" => "not available here. Use `kubectl get -w`",
        _ => "the cluster is simulated. Use `lab add node NAME`, `lab stop node NAME` and `lab start node NAME`",
    }
}

fn ssh(mut words: &[&str]) -> String {
    while let [flag, rest @ ..] = words
        && flag.starts_with('-')
    {
        let has_value = flag.len() == 2 && flag.ends_with(['i', 'p', 'l', 'o', 'F', 'J', 'L']);
        words = rest.get(usize::from(has_value)..).unwrap_or_default();
    }
    let node = words.first().and_then(|host| host.rsplit('@').next()).unwrap_or("NODE");
    let remote: Vec<&str> = words.iter().skip(1).flat_map(|word| word.split_whitespace()).collect();
    match remote.iter().find_map(|word| static_pod_advice(word)) {
        _ if remote.contains(&"systemctl") => systemctl(&remote, node),
        Some(advice) => advice.replace(" NODE ", &format!(" {node} ")),
        None => format!("nodes have no shell here. {}", ON_A_NODE.replace("NODE", node)),
    }
}

fn systemctl(words: &[&str], node: &str) -> String {
    let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
    let instead = if !has(&["kubelet", "kubelet.service"]) {
        format!("Only a kubelet can be stopped and started: `lab stop node {node}`, `lab start node {node}`")
    } else if has(&["stop", "kill", "disable", "mask"]) {
        format!("To stop a kubelet, run `lab stop node {node}`")
    } else if has(&["start", "restart", "enable", "unmask"]) {
        format!("To start a kubelet that is stopped, run `lab start node {node}`")
    } else {
        format!("`kubectl get node {node}` shows whether a kubelet reports, and `lab start node {node}` starts it")
    };
    format!("nodes have no services here. {instead}")
}

/// A filter that is only a path has an exact twin.
fn jq(words: &[&str]) -> String {
    let is_plain = |path: &String| path.chars().all(|c| c.is_ascii_alphanumeric() || ".[]_".contains(c));
    let filter = words.iter().find(|word| word.starts_with('.'));
    let path = filter.map(|filter| filter.split('|').map(str::trim).collect::<String>()).filter(is_plain);
    let instead = match path.as_deref() {
        Some(".") | None => {
            "`-o jsonpath='{.items[*].metadata.name}'` or `-o custom-columns=NAME:.metadata.name`".into()
        }
        Some(path) if path.contains("..") => "`-o jsonpath=…` or `-o custom-columns=…`".into(),
        Some(path) => format!("`-o jsonpath='{{{}}}'`", path.replace("[]", "[*]")),
    };
    format!("not available here. kubectl picks out fields itself, with {instead}")
}

/// So has a program that only prints one column.
fn awk(words: &[&str]) -> String {
    let program = words.concat().replace(' ', "");
    let column = program.strip_prefix("{print$").and_then(|rest| rest.strip_suffix('}')?.parse::<u8>().ok());
    format!(
        "not available here. For column {0}, use `tr -s ' ' | cut -d' ' -f{0}`. \
         kubectl picks out fields itself, with `-o jsonpath=…` or `-o custom-columns=…`",
        column.unwrap_or(1).max(1)
    )
}

/// The file that an editor with these arguments opens, unless it is one that only a real node has.
pub fn edited_file(args: &[String]) -> Option<&str> {
    let name = file_name(args.iter().find(|arg| !arg.starts_with(['-', '+']))?);
    let is_plain = !matches!(name, "" | ".") && !name.ends_with('/') && !name.contains(char::is_control);
    (is_plain && static_pod_advice(name).is_none()).then_some(name)
}

/// What an editor prints when a script runs it.
pub(super) fn editor(args: &[String]) -> String {
    match edited_file(args) {
        Some(name) => format!(
            "`{name}{ONLY_IN_PAGE}In a script, write it with `cat > {0} <<'EOF'`, or change it with \
             `sed -i 's/old/new/' {0}`",
            quote(name)
        ),
        None => args.iter().find_map(|arg| static_pod_advice(arg)).unwrap_or("name a file to edit".to_owned()),
    }
}

/// The file that an editor was to open, if this is the line that it printed.
pub fn unopened_file(line: &str) -> Option<&str> {
    Some(line.split_once(ONLY_IN_PAGE)?.0.split_once(": `")?.1)
}
