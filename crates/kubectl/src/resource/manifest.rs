//! `-f`: the objects in files, directories and standard input, each able to say where it was written.

use std::rc::Rc;

use schedlab_api::yaml::{self, Document};
use schedlab_api::{ApiError, Kind, Object, Selector, StatusReason, Value};
use schedlab_cluster::scheduler::configuration::is_configuration;

use super::Target;
use crate::address;
use crate::args::Args;
use crate::failure::{Failure, quoted};
use crate::fields::{Fields, or};
use crate::session::Session;

const EXTENSIONS: [&str; 3] = [".json", ".yaml", ".yml"];

/// An object from a file.
#[derive(Clone)]
pub struct Manifest {
    pub target: Target,
    pub origin: Origin,
}

/// Where an object was written.
#[derive(Clone)]
pub struct Origin {
    pub file: Rc<str>,
    /// Only for its places: the value has been taken out.
    document: Rc<Document>,
    /// The path of the object in its document: `.items[2]` in a List, else nothing.
    prefix: String,
}

impl Origin {
    /// The place of a field, or of its nearest parent in the file, as `web.yaml:12:5`.
    fn place(&self, path: &str) -> String {
        let span = self.document.span_of(format!("{}.{path}", self.prefix).trim_matches('.'));
        format!("  at {}:{}:{}", self.file, span.line, span.column)
    }

    /// kubectl's own refusal of this object, with the place of the field at fault.
    pub fn refusal(&self, path: &str, message: String) -> Failure {
        Failure::new(message).note(&self.place(path))
    }

    /// The server's refusal of this object, with the place of each field at fault. `action` is such as `creating`.
    pub fn failure(&self, error: ApiError, action: &str) -> Failure {
        let mut paths: Vec<String> = error.causes.iter().map(|cause| cause.path.clone()).collect();
        paths.dedup();
        let mut places: Vec<String> = paths.iter().map(|path| format!("{} ({path})", self.place(path))).collect();
        if places.is_empty() {
            places.push(self.place("metadata.name"));
        }
        Failure::from_server(error, format!("error when {action} {}: ", quoted(&self.file))).note(&places.join("\n"))
    }
}

/// The objects that `-f` names and `-l` selects. A faulty object fails the command, and does not stop the others.
pub fn load(args: &Args, session: &mut Session) -> Result<Vec<Manifest>, Failure> {
    let selector = Selector::parse(args.text("selector"))?;
    let mut sources = Vec::new();
    for path in args.list("filename") {
        sources.extend(sources_at(path, args.is_on("recursive"), session)?);
    }
    let mut manifests = Vec::new();
    'files: for (file, text) in sources {
        let (documents, error, warnings) = yaml::load_with_warnings(text);
        warnings.iter().for_each(|warning| session.warn(&format!("{file}: {warning}")));
        for mut document in documents {
            let value = document.value.take();
            let origin = Origin { file: file.clone(), document: Rc::new(document), prefix: String::new() };
            // kubectl reads no further in a file once a document does not say what it is.
            if session.attempt(check_type(&value, &origin)).is_none() {
                continue 'files;
            }
            collect(value, origin, args, session, &mut manifests);
        }
        if let Some(error) = error {
            let (line, column, message) = (error.line, error.column, error.message);
            let failure = format!("error parsing {file}: error converting YAML to JSON: yaml: line {line}: {message}");
            session.fail(Failure::new(failure).note(&format!("  at {file}:{line}:{column}")));
        }
    }
    manifests.retain(|manifest| selector.is_everything() || selector.matches(&manifest.target.object.labels()));
    Ok(manifests)
}

/// As [`load`], for a verb that has nothing to do without objects.
pub fn load_some(args: &Args, session: &mut Session) -> Result<Vec<Manifest>, Failure> {
    args.refuse_words()?;
    if args.get("filename").is_none() {
        return Err(Failure::new("must specify one of -f and -k").hint("name a file with -f FILE"));
    }
    let manifests = load(args, session)?;
    if manifests.is_empty() && !session.has_failed() {
        return Err(format!("no objects passed to {}", args.command.name()).into());
    }
    Ok(manifests)
}

/// The text of one of the scenario's files.
pub fn read<'s>(path: &str, session: &Session<'s>) -> Result<&'s str, Failure> {
    match session.files.get(path.trim_start_matches("./")) {
        Some(text) => Ok(text),
        None => {
            let names: Vec<&str> = session.files.keys().map(String::as_str).collect();
            Err(Failure::new(format!("the path {} does not exist", quoted(path))).suggest(path, &names))
        }
    }
}

fn sources_at<'s>(path: &str, recursive: bool, session: &Session<'s>) -> Result<Vec<(Rc<str>, &'s str)>, Failure> {
    if path == "-" {
        return Ok(vec![("STDIN".into(), session.stdin.unwrap_or_default())]);
    }
    if let Some(name) = address::file_for_address(path) {
        let in_folder = || session.files.iter().find(|(known, _)| known.rsplit('/').next() == Some(name));
        let (file, text) =
            session.files.get_key_value(name).or_else(in_folder).ok_or_else(|| address::missing(path, name))?;
        return Ok(vec![(file.as_str().into(), text)]);
    }
    let directory = format!("{}/", path.trim_end_matches('/'));
    let directory = directory.trim_start_matches("./");
    let mut inside = session.files.iter().filter(|(name, _)| name.starts_with(directory)).peekable();
    if inside.peek().is_none() && !directory.is_empty() {
        return Ok(vec![(path.into(), read(path, session)?)]);
    }
    let sources: Vec<(Rc<str>, &str)> = inside
        .filter(|(name, _)| recursive || !name[directory.len()..].contains('/'))
        .filter(|(name, _)| EXTENSIONS.iter().any(|extension| name.ends_with(extension)))
        .map(|(name, text)| (name.as_str().into(), &**text))
        .collect();
    if sources.is_empty() {
        return Err(format!("error reading [{path}]: recognized file extensions are [.json .yaml .yml]").into());
    }
    Ok(sources)
}

/// Adds a document's object, or the items of a List. The loader limits how deep Lists can nest.
fn collect(mut value: Value, origin: Origin, args: &Args, session: &mut Session, manifests: &mut Vec<Manifest>) {
    if value.text_at("kind").ends_with("List") && value.get("items").is_some() {
        for (index, item) in value["items"].as_array_mut().into_iter().flatten().enumerate() {
            let prefix = format!("{}.items[{index}]", origin.prefix);
            collect(item.take(), Origin { prefix, ..origin.clone() }, args, session, manifests);
        }
        return;
    }
    match target(value, &origin, args, session) {
        Ok(target) => manifests.push(Manifest { target, origin }),
        Err(failure) => session.fail(failure),
    }
}

fn target(mut object: Value, origin: &Origin, args: &Args, session: &Session) -> Result<Target, Failure> {
    check_type(&object, origin)?;
    check_metadata(&object, origin)?;
    let (api_version, kind_name) = (object.text_at("apiVersion"), object.text_at("kind"));
    let kind = session.cluster.kind_of(api_version, kind_name).filter(|_| !is_configuration(&object));
    let kind = kind.ok_or_else(|| unknown_kind(&object, origin))?;
    let (own, asked) = (&*object.namespace().to_owned(), args.text("namespace"));
    if !kind.namespaced {
        object.remove_key("metadata", "namespace");
    } else if !own.is_empty() && !asked.is_empty() && own != asked {
        let message = format!(
            "the namespace from the provided object {} does not match the namespace {}. You must pass \
             '--namespace={own}' to perform this operation.",
            quoted(own),
            quoted(asked)
        );
        return Err(origin.refusal("metadata.namespace", message));
    } else if !args.is_on("local") {
        object.put("metadata.namespace", or(own, super::namespace(args, session.cluster)));
    }
    Ok(Target { kind, object })
}

fn check_type(value: &Value, origin: &Origin) -> Result<(), Failure> {
    let file = quoted(&origin.file);
    let unset = ["apiVersion", "kind"].into_iter().filter(|field| value.text_at(field).is_empty());
    let mut problems: Vec<String> = unset.map(|field| format!("{field} not set")).collect();
    if !value.is_object() {
        problems = vec!["invalid object to validate".into()];
    }
    if !problems.is_empty() {
        let message =
            format!("error validating {file}: error validating data: {}", crate::failure::aggregate(&problems));
        return Err(origin.refusal("", message).hint("a manifest starts with apiVersion, kind and metadata"));
    }
    Ok(())
}

/// Checks the parts that kubectl itself reads and writes, before the server sees the rest.
fn check_metadata(value: &Value, origin: &Origin) -> Result<(), Failure> {
    let file = quoted(&origin.file);
    let mistyped = |path: &str, found: &Value, field: &str, go_type: &str| {
        let found = match found {
            Value::Number(_) => "number",
            Value::Bool(_) => "bool",
            Value::String(_) => "string",
            Value::Array(_) => "array",
            Value::Object(_) | Value::Null => "object",
        };
        let holder = if field == "metadata" { "metadataOnlyObject" } else { "ObjectMeta" };
        let problem = format!("cannot unmarshal {found} into Go struct field {holder}.{field} of type {go_type}");
        origin.refusal(path, format!("unable to decode {file}: json: {problem}"))
    };
    let is_text = |value: &Value| value.is_string() || value.is_null();
    for path in ["metadata", "metadata.labels", "metadata.annotations"] {
        if !value.at(path).is_object() && !value.at(path).is_null() {
            let go_type = if path == "metadata" { "v1.ObjectMeta" } else { "map[string]string" };
            let failure = mistyped(path, value.at(path), path, go_type);
            return Err(failure.hint("this must be a map, with one `key: value` a line"));
        }
        let is_checked = |key: &str| path != "metadata" || ["name", "namespace", "generateName"].contains(&key);
        if let Some((key, found)) =
            value.entries_at(path).iter().find(|(key, value)| is_checked(key) && !is_text(value))
        {
            let entry = format!("{path}.{key}");
            let failure = mistyped(&entry, found, if path == "metadata" { &entry } else { path }, "string");
            return Err(failure.hint("put it in quotes: bare numbers, true, false, yes and no are not strings"));
        }
    }
    Ok(())
}

fn unknown_kind(value: &Value, origin: &Origin) -> Failure {
    let (api_version, kind) = (value.text_at("apiVersion"), value.text_at("kind"));
    // A kind that is written correctly is one that another release serves.
    let unserved = Kind::builtin(api_version, kind);
    let names = Kind::builtins().iter().map(|builtin| &*builtin.name);
    let meant = schedlab_api::names::nearest(kind, names).filter(|_| unserved.is_none());
    let meant = Kind::builtins().iter().find(|builtin| Some(&*builtin.name) == meant);
    let failure = match meant {
        // The client finds an endpoint whatever the case, and it is the server that refuses.
        Some(meant) if meant.api_version() == api_version && meant.name.eq_ignore_ascii_case(kind) => {
            let message = format!("{kind} in version \"{}\" cannot be handled as a {}", meant.version, meant.name);
            let error = ApiError::new(StatusReason::BadRequest, message);
            Failure::from_server(error, format!("error when creating {}: ", quoted(&origin.file)))
        }
        _ => Failure::new(format!(
            "resource mapping not found for name: {} namespace: {} from {}: no matches for kind {} in version {}",
            quoted(value.name()),
            quoted(value.namespace()),
            quoted(&origin.file),
            quoted(kind),
            quoted(api_version)
        )),
    };
    let failure = failure.note(&origin.place("kind"));
    match meant {
        Some(meant) => failure.hint(&format!("write apiVersion: {} and kind: {}", meant.api_version(), meant.name)),
        None if is_configuration(value) => {
            let file = if &*origin.file == "STDIN" { "-" } else { &origin.file };
            failure
                .hint(&format!("the scheduler reads this, and not the API server: run `lab set scheduler -f {file}`"))
        }
        None => {
            match unserved.and_then(|kind| schedlab_api::Release::all().find(|release| kind.is_served_in(*release))) {
                Some(first) => {
                    failure.hint(&format!("this kind came with Kubernetes {}; {}", first.name(), first.how_to_use()))
                }
                None => failure,
            }
        }
    }
}
