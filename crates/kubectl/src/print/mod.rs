//! The formats of `-o`.

pub mod age;
pub mod columns;
mod go_template;
pub mod json;
mod kyaml;
pub mod sort;
pub mod table;
pub mod tabs;

use std::borrow::Cow;

use schedlab_api::limits::MAX_FILE_BYTES;
use schedlab_api::release::changes::kubectl as changes;
use schedlab_api::{Kind, Object, Release, Value, json, yaml};

use crate::args::Args;
use crate::failure::{Failure, quoted};
use crate::fields::{Fields, or};
use crate::jsonpath::JsonPath;
use crate::resource::{Target, manifest};
use crate::session::Session;
use go_template::GoTemplate;
use json::KeyOrder;

/// The formats that every verb with `-o` has.
pub const FORMATS: [&str; 8] =
    ["go-template", "go-template-file", "json", "jsonpath", "jsonpath-as-json", "jsonpath-file", "name", "yaml"];

#[derive(Clone)]
enum Format {
    Name,
    Yaml,
    Kyaml,
    Json,
    JsonPath(JsonPath),
    JsonPathAsJson(JsonPath),
    GoTemplate(GoTemplate),
}

/// Prints whole objects, or what a template takes from them.
#[derive(Clone)]
pub struct Printer {
    format: Format,
    /// The template as it was written, for errors.
    source: String,
    /// Whether a YAML document has been printed, so that the next needs a separator.
    has_printed: bool,
    release: Release,
}

/// The format's name in `-o`, and its template, read from a file where the name says so.
pub fn format_and_template<'a>(args: &'a Args, session: &Session<'a>) -> Result<(&'a str, &'a str), Failure> {
    let (format, template) =
        args.text("output").split_once('=').unwrap_or((args.text("output"), args.text("template")));
    if template.is_empty() {
        return Ok((format, template));
    }
    if format.ends_with("file") {
        let flag = if format.starts_with("custom-columns") { "template" } else { "--template" };
        let missing = format!("error reading {flag} {template}, open {template}: no such file or directory");
        return Ok((format, manifest::read(template, session).map_err(|failure| failure.saying(missing))?));
    }
    Ok((or(format, "go-template"), template))
}

impl Printer {
    /// The printer that `-o` asks for, if it asks for one. `also` names the verb's own formats, for the error.
    pub fn from_args(args: &Args, session: &Session, also: &[&str]) -> Result<Option<Printer>, Failure> {
        let (name, source) = format_and_template(args, session)?;
        let strict = args.is_off("allow-missing-template-keys");
        let template = || match source {
            "" => Err(Failure::new("template format specified but no template given")),
            _ => Ok(source),
        };
        let json_path = || {
            let template = template()?;
            let parsed = JsonPath::parse(template).map(|path| path.strict(strict));
            parsed.map_err(|error| Failure::new(format!("error parsing jsonpath {template}, {error}")))
        };
        let format = match name.to_ascii_lowercase().as_str() {
            "" => return Ok(None),
            "name" => Format::Name,
            "yaml" => Format::Yaml,
            "kyaml" if session.has(changes::KYAML) => Format::Kyaml,
            "json" => Format::Json,
            "jsonpath" | "jsonpath-file" => Format::JsonPath(json_path()?),
            "jsonpath-as-json" => Format::JsonPathAsJson(json_path()?),
            "go-template" | "go-template-file" | "template" | "templatefile" => {
                let parsed = GoTemplate::parse(template()?, strict);
                Format::GoTemplate(
                    parsed.map_err(|error| format!("error parsing template {source}, template: output: {error}"))?,
                )
            }
            _ => {
                let newer: &[&str] = if session.has(changes::KYAML) { &["kyaml"] } else { &[] };
                let formats = [&FORMATS, newer, also].concat();
                let message = format!(
                    "unable to match a printer suitable for the output format {}, allowed formats are: {}",
                    quoted(name),
                    formats.join(",")
                );
                return Err(Failure::new(message).suggest(name, &formats));
            }
        };
        Ok(Some(Printer { format, source: source.into(), has_printed: false, release: session.cluster.release() }))
    }

    pub fn prints_names(&self) -> bool {
        matches!(self.format, Format::Name)
    }

    pub fn print(&mut self, target: &Target, out: &mut String) -> Result<(), Failure> {
        self.print_value(&target.kind, &as_written(Cow::Borrowed(&target.object), self.release), out)
    }

    /// Prints an object that kubectl built itself, whose JSON keeps the order of the API's own fields.
    pub fn print_generated(&mut self, target: &Target, out: &mut String) -> Result<(), Failure> {
        let mut object = as_written(Cow::Borrowed(&target.object), self.release);
        if self.release.has(changes::NULL_CREATION_TIMESTAMP) {
            add_null_timestamp(object.to_mut());
        }
        match self.format {
            Format::Json => out.push_str(&json::in_api_order(&object)),
            Format::Kyaml => out.push_str(&kyaml::document(&object, KeyOrder::Api)),
            _ => self.print_value(&target.kind, &object, out)?,
        }
        Ok(())
    }

    /// Prints the objects as one List.
    pub fn print_list(&mut self, targets: Vec<Target>, out: &mut String) -> Result<(), Failure> {
        if self.prints_names() {
            return targets.iter().try_for_each(|target| self.print(target, out));
        }
        self.print_items(&mut targets.into_iter().map(|target| target.object), out)
    }

    /// Prints a List. YAML and JSON are written an item at a time, since a large cluster as values takes gigabytes.
    pub fn print_items(&mut self, items: &mut dyn Iterator<Item = Value>, out: &mut String) -> Result<(), Failure> {
        const GAP: &str = "ITEMS";
        let mut list = json!({"apiVersion": "v1", "kind": "List", "metadata": {"resourceVersion": ""}});
        let release = self.release;
        let items = items.map(|item| as_written(Cow::Owned(item), release).into_owned());
        let (kind, mut items) = (Kind::custom("v1", "List"), items.peekable());
        let (gap, separator, write): (_, _, fn(Value) -> String) = match (&self.format, items.peek()) {
            (Format::Yaml, Some(_)) => (format!("- {GAP}\n"), "", |item| yaml::to_string(&vec![item].into())),
            (Format::Json, Some(_)) => (quoted(GAP), ",\n        ", |item| json::at_depth(&item, 2)),
            _ => {
                list.put("items", items.collect::<Value>());
                return self.print_value(&kind, &list, out);
            }
        };
        let mut frame = String::new();
        list.put("items", json!([GAP]));
        self.print_value(&kind, &list, &mut frame)?;
        let (before, after) = frame.split_once(&gap).unwrap_or_default();
        for (index, item) in items.enumerate() {
            out.extend([if index == 0 { before } else { separator }, &write(item)]);
        }
        out.push_str(after);
        Ok(())
    }

    fn print_value(&mut self, kind: &Kind, object: &Value, out: &mut String) -> Result<(), Failure> {
        let json_path_failure =
            |error| format!("error executing jsonpath {}: Error executing template: {error}", quoted(&self.source));
        let text = match &self.format {
            Format::Name => format!("{}/{}\n", kind.qualified_name(), object.name()),
            Format::Yaml if self.has_printed => format!("---\n{}", yaml::to_string(object)),
            Format::Yaml => yaml::to_string(object),
            Format::Kyaml => kyaml::document(object, KeyOrder::Sorted),
            Format::Json => json::indented(object),
            Format::JsonPath(path) => path.render(object).map_err(json_path_failure)?,
            Format::JsonPathAsJson(path) => {
                let mut text = String::new();
                for values in path.find(object).map_err(json_path_failure)? {
                    let mut list = Vec::new();
                    let mut size = 0;
                    for value in values {
                        size += json::compact(value).len();
                        check_size(text.len() + size)?;
                        list.push(value.clone());
                    }
                    text.push_str(&json::indented(&list.into()));
                }
                text
            }
            Format::GoTemplate(template) => template.render(object).map_err(|error| {
                format!("error executing template {}: template: output: {error}", quoted(&self.source))
            })?,
        };
        out.push_str(&text);
        self.has_printed = true;
        Ok(())
    }
}

/// An object with the null timestamps that some releases write in its templates.
fn as_written(mut object: Cow<Value>, release: Release) -> Cow<Value> {
    let is_builtin = || Kind::builtin(object["apiVersion"].text(), object["kind"].text()).is_some();
    if release.has(changes::NULL_CREATION_TIMESTAMP) && is_builtin() {
        for path in ["/spec/template", "/spec/jobTemplate", "/spec/jobTemplate/spec/template"] {
            object.to_mut().pointer_mut(path).into_iter().for_each(add_null_timestamp);
        }
        let claims = object.to_mut().pointer_mut("/spec/volumeClaimTemplates").and_then(Value::as_array_mut);
        claims.into_iter().flatten().for_each(add_null_timestamp);
    }
    object
}

fn add_null_timestamp(holder: &mut Value) {
    let metadata = holder.as_object_mut().map(|fields| fields.entry("metadata").or_insert(json!({})));
    if let Some(Value::Object(fields)) = metadata {
        fields.entry("creationTimestamp").or_insert(Value::Null);
    }
}

/// Stops a template whose output has grown past what a file may hold.
pub fn check_size(bytes: usize) -> Result<(), String> {
    if bytes > MAX_FILE_BYTES {
        return Err(format!("the output is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20));
    }
    Ok(())
}

/// A value as Go's `%v` prints it, such as `map[effect:NoSchedule key:spot]`.
pub fn go_value(value: &Value) -> String {
    match value {
        Value::Null => "<nil>".into(),
        Value::Array(items) => format!("[{}]", crate::fields::joined(items, " ", &go_value)),
        Value::Object(map) => {
            let entries: Vec<String> = map.iter().map(|(key, value)| format!("{key}:{}", go_value(value))).collect();
            format!("map[{}]", entries.join(" "))
        }
        _ => crate::fields::plain(value),
    }
}
