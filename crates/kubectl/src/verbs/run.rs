//! `kubectl run`.

use schedlab_api::release::changes::kubectl as changes;
use schedlab_api::{Kind, Value, json};

use super::create::{skeleton, submit};
use crate::args::{Args, labels};
use crate::command::Command;
use crate::failure::{Failure, decoding_fault, quoted};
use crate::fields::{Fields, or, strings};
use crate::flags::{self, Flag, Takes};
use crate::patch;
use crate::resource::Target;
use crate::session::Session;
use crate::waiter::Outcome;
use crate::writer::Writer;

pub static COMMAND: Command = Command {
    path: "run",
    summary: "Create one pod",
    examples: "web --image=nginx\ntask --image=busybox --restart=Never -- sleep 30\n\
               web --image=nginx --dry-run=client -o yaml > pod.yaml",
    flags: &[
        &[
            Flag::text("image", "The container's image"),
            Flag::text("labels", "The pod's labels, as in app=web,env=dev").short('l'),
            Flag::text("annotations", "An annotation, as KEY=VALUE"),
            Flag::text("env", "An environment variable, as NAME=VALUE"),
            Flag::integer("port", "The container's port"),
            Flag::switch("expose", "Also create a Service for the port"),
            Flag::text("restart", "Always, OnFailure or Never"),
            Flag::new(
                "image-pull-policy",
                Takes::OneOf(&["Always", "IfNotPresent", "Never"], "invalid image pull policy: {}"),
                "When to pull the image",
            ),
            Flag::switch("command", "The words after -- are the command, not its arguments"),
            Flag::switch("privileged", "Run the container privileged"),
            flags::SAVE_CONFIG,
            flags::RECORD,
        ],
        OVERRIDES,
        flags::WRITE,
    ],
    takes_trailing: true,
    run,
    ..Command::GROUP
};

pub const OVERRIDES: &[Flag] = &[
    Flag::text("overrides", "JSON to merge into the object, as in {\"spec\":{\"nodeName\":\"node01\"}}"),
    Flag::new(
        "override-type",
        Takes::OneOf(patch::TYPES, "invalid override type: {}"),
        "How to read --overrides; merge unless given",
    ),
];

fn run(args: &Args, session: &mut Session) -> Outcome {
    let [name, words @ ..] = args.words.as_slice() else { return Err(args.misuse("NAME is required for run")) };
    let mut pod = skeleton(Kind::POD, name, args);
    let object = &mut pod.object;
    let labels = if args.text("labels").is_empty() { vec![("run", &**name)] } else { labels(args.text("labels"))? };
    labels.iter().for_each(|(key, value)| object.put_key("metadata.labels", key, *value));
    for annotation in args.all("annotations") {
        let (key, value) = annotation.split_once('=').ok_or(format!("invalid annotations format: {annotation}"))?;
        object.put_key("metadata.annotations", key, value);
    }
    object.put("spec.containers", vec![container(name, &[words, &args.trailing].concat(), args, session)?]);
    object.put("spec.dnsPolicy", "ClusterFirst");
    match or(args.text("restart"), "Always") {
        policy @ ("Always" | "OnFailure" | "Never") => object.put("spec.restartPolicy", policy),
        policy if session.has(changes::RUN_REWORDED_ERRORS) => {
            return Err(format!("invalid restart policy: {policy}, valid values are: Always, OnFailure, Never").into());
        }
        policy => return Err(args.misuse(&format!("invalid restart policy: {policy}"))),
    }
    object.put_empty_maps(&["status"]);
    let selector = object.at("metadata.labels").clone();
    apply_overrides(&mut pod, args, session.cluster.release())?;
    let mut writer = Writer::new(args, session)?;
    if args.is_on("expose") {
        let port = args.integer("port").ok_or_else(|| args.misuse("--port must be set when exposing a service"))?;
        let mut service = skeleton(Kind::SERVICE, name, args);
        if args.get("labels").is_some() {
            service.object.put("metadata.labels", selector.clone());
        }
        service.object.put("spec.selector", selector);
        service.object.put("spec.ports", json!([{"port": port, "protocol": "TCP", "targetPort": port}]));
        service.object.put_empty_maps(&["status.loadBalancer"]);
        submit(service, "created", &mut writer, args, session)?;
        if args.text("output") == "yaml" && writer.dry_run != crate::writer::DryRun::None {
            // kubectl prints this separator as well as the printer's own.
            session.say("---");
        }
    }
    submit(pod, "created", &mut writer, args, session)?;
    Ok(None)
}

fn container(name: &str, words: &[String], args: &Args, session: &Session) -> Result<Value, Failure> {
    let image = args.required("image")?;
    // A registry's host and a tag may have capitals. The repository's own name may not.
    let repository = image.rsplit('/').next().and_then(|last| last.split([':', '@']).next()).unwrap_or_default();
    let is_allowed = |character: char| character.is_ascii_alphanumeric() || "._-/:@+[]".contains(character);
    if repository.is_empty()
        || repository.contains(|letter: char| letter.is_ascii_uppercase())
        || !image.chars().all(is_allowed)
    {
        let invalid = if session.has(changes::RUN_REWORDED_ERRORS) { "invalid" } else { "Invalid" };
        return Err(format!("{invalid} image name {}: invalid reference format", quoted(image)).into());
    }
    let mut container = json!({"name": name, "image": image, "resources": {}});
    container.put_items(if args.is_on("command") { "command" } else { "args" }, strings(words));
    container.put_items("env", args.all("env").into_iter().map(super::set::variable).collect::<Result<_, _>>()?);
    container.put_text("imagePullPolicy", args.text("image-pull-policy"));
    if let Some(port) = args.integer("port") {
        container.put("ports", json!([{"containerPort": port}]));
    }
    if args.is_on("privileged") {
        container.put("securityContext.privileged", true);
    }
    Ok(container)
}

/// Merges `--overrides` into a generated object.
pub fn apply_overrides(target: &mut Target, args: &Args, release: schedlab_api::Release) -> Result<(), Failure> {
    if args.text("overrides").is_empty() {
        return Ok(());
    }
    let overrides = serde_json::from_str(args.text("overrides")).map_err(|error| {
        Failure::new(format!("Invalid JSON Patch: {error}"))
            .hint("put --overrides in single quotes, and its keys in double quotes")
    })?;
    patch::apply(or(args.text("override-type"), "merge"), &target.kind, &mut target.object, &overrides)?;
    if let Err(error) = schedlab_api::decode::decode(&target.kind, target.object.clone(), false, release) {
        return Err(decoding_fault(&error).unwrap_or(&error.message).into());
    }
    // kubectl reads the result into its own types, which fills in the parts that are always written.
    let mut typed = target.object.clone();
    if schedlab_api::decode::normalize(&target.kind, &mut typed, release).is_empty() {
        target.object = typed;
    }
    Ok(())
}
