//! Any template must be refused or rendered, quickly and without a panic.
#![no_main]

use schedlab_api::json;
use schedlab_kubectl::jsonpath::JsonPath;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let pod = json!({"name": "é", "a.b": null, "ports": [80, -1, 1.5], "ready": true, "spec": {"list": [], "map": {}}});
    if let Ok(path) = JsonPath::parse(text) {
        let _ = path.render(&json!({"kind": "List", "items": [pod, pod]}));
    }
});
