//! Input that is meant to exhaust time or memory.

use std::io::Write;

use anyhow::Result;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;

const THIRTY_YEARS: &str = "sleep 946080000\n";

fn apply(yaml: &str) -> String {
    format!("kubectl apply -f - <<'EOF'\n{yaml}\nEOF\n")
}

fn pod(container: &str, tolerations: &str) -> String {
    let spec = format!("{{containers: [{{name: web, image: web, {container}}}], tolerations: [{tolerations}]}}");
    apply(&format!("{{apiVersion: v1, kind: Pod, metadata: {{name: web}}, spec: {spec}}}"))
}

/// A Deployment whose pods are evicted the moment that they land.
fn eviction_loop(replicas: usize) -> String {
    let nodes: Vec<_> = (0..replicas.div_ceil(20)).map(|node| format!("node{node}")).collect();
    let deployment = format!(
        "{{apiVersion: apps/v1, kind: Deployment, metadata: {{name: web}}, spec: {{replicas: {replicas}, \
         selector: {{matchLabels: {{app: web}}}}, template: {{metadata: {{labels: {{app: web}}}}, spec: {{\
         containers: [{{name: web, image: web}}], \
         tolerations: [{{operator: Exists, effect: NoExecute, tolerationSeconds: 0}}]}}}}}}}}"
    );
    format!("lab add node {} --taints=spot:NoExecute\n{}", nodes.join(" "), apply(&deployment))
}

/// The short scripts, by name.
pub fn scripts() -> Vec<(&'static str, String)> {
    let aliases = (1..30).map(|level| format!("a{level}: &a{level} [{}]\n", format!("*a{}, ", level - 1).repeat(9)));
    let huge = pod(
        "resources: {requests: {cpu: '9223372036854775807', memory: 99999999Ei}}",
        "{operator: Exists, effect: NoExecute, tolerationSeconds: 9223372036854775807}",
    );
    vec![
        ("alias-bomb", apply(&format!("a0: &a0 [x]\n{}", aliases.collect::<String>()))),
        ("brackets", apply(&"[".repeat(200_000))),
        ("replicas", "kubectl create deployment web --image=web --replicas=2000000000\n".to_owned()),
        ("overflow", format!("lab add node a --taints=spot:NoExecute\n{huge}{THIRTY_YEARS}")),
        ("loop-1", eviction_loop(1) + THIRTY_YEARS),
        ("loop-100", eviction_loop(100) + THIRTY_YEARS),
        ("loop-5000", eviction_loop(5000) + THIRTY_YEARS),
        ("loop-100-watched", eviction_loop(100) + "kubectl get pods -w\n"),
    ]
}

/// A pod with 10 MB of arguments.
pub fn flow_list() -> String {
    pod(&format!("args: [{}]", "a,".repeat(5_000_000)), "")
}

/// A link that inflates to 90 MB, about the most that fits in one argument of a command.
pub fn link_bomb() -> Result<String> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    (0..90).try_for_each(|_| encoder.write_all(&vec![b'\n'; 1_000_000]))?;
    Ok(format!("https://example.test/#v=1&script={}", BASE64_URL_SAFE_NO_PAD.encode(encoder.finish()?)))
}
