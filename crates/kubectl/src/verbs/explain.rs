//! `kubectl explain`. The fields are Kubernetes' own; the descriptions are ours, and cover what bears on scheduling.

use std::fmt::Write;

use schedlab_api::hints;
use schedlab_api::schema::{self, Field, Shape, Type};

use crate::args::Args;
use crate::command::Command;
use crate::failure::{Failure, quoted};
use crate::flags::Flag;
use crate::resource::kinds;
use crate::session::Session;
use crate::waiter::Outcome;

pub static COMMAND: Command = Command {
    path: "explain",
    summary: "Describe a field, and list those inside it",
    examples: "pod.spec.tolerations\npod.spec.affinity --recursive",
    flags: &[&[Flag::switch("recursive", "List every field below, without descriptions")]],
    run,
    ..Command::GROUP
};

const LINE_WIDTH: usize = 80;

fn run(args: &Args, session: &mut Session) -> Outcome {
    let path = match args.words.as_slice() {
        [path] => path,
        [] => return Err(Failure::new(kinds::none_given("explain")).hint("write kubectl explain pod.spec.tolerations")),
        _ => return Err("We accept only this format: explain RESOURCE".into()),
    };
    let mut names = path.trim_end_matches('.').split('.');
    let kind = kinds::resolve(names.next().unwrap_or_default(), session.cluster)?;
    let release = session.cluster.release();
    let mut value_type = schema::root_in(&kind, release).ok_or_else(|| {
        Failure::not_simulated(&format!("the schema of {}", kind.name), "it plays no part in scheduling")
    })?;
    let mut field = None;
    for name in names {
        let holder = value_type.element();
        let found = holder.field(name).ok_or_else(|| {
            let known: Vec<&str> = holder.fields().iter().map(|field| field.name).collect();
            let failure = Failure::new(format!("field {} does not exist", quoted(name)));
            match hints::release_with_field(name, holder, release) {
                Some(later) => {
                    failure.hint(&format!("it came with Kubernetes {}; {}", later.name(), later.how_to_use()))
                }
                None => failure.suggest(name, &known),
            }
        })?;
        (value_type, field) = (found.value_type, Some(found));
    }
    let out = &mut *session.stdout;
    if !kind.group.is_empty() {
        let _ = writeln!(out, "GROUP:      {}", kind.group);
    }
    let _ = writeln!(out, "KIND:       {}\nVERSION:    {}\n", kind.name, kind.version);
    if let Some(field) = field {
        let _ = writeln!(out, "FIELD: {} <{}>", field.name, type_name(value_type));
        if field.enum_values().next().is_some() {
            let _ = writeln!(out, "ENUM:\n    {}", field.enum_values().collect::<Vec<_>>().join("\n    "));
        }
        out.push('\n');
    }
    out.push_str("DESCRIPTION:\n");
    let description = field.and_then(Field::description).or(value_type.description());
    write_wrapped(description.unwrap_or("The simulator has no description of this field."), out);
    if !value_type.element().fields().is_empty() {
        out.push_str("\nFIELDS:\n");
        write_fields(value_type, 1, args.is_on("recursive"), out);
    }
    Ok(None)
}

fn type_name(value_type: Type) -> String {
    match value_type.shape() {
        Shape::Bool => "boolean".into(),
        Shape::Int32 | Shape::Int64 => "integer".into(),
        Shape::Time => "string".into(),
        Shape::List(item) => format!("[]{}", type_name(item)),
        Shape::Map(value) => format!("map[string]{}", type_name(value)),
        _ => value_type.name().into(),
    }
}

/// It recurses only as deep as the schema goes, which has no cycles.
fn write_fields(value_type: Type, depth: usize, recursive: bool, out: &mut String) {
    let indent = "  ".repeat(depth);
    for field in value_type.element().fields() {
        let required = if field.required { " -required-" } else { "" };
        let _ = writeln!(out, "{indent}{}\t<{}>{required}", field.name, type_name(field.value_type));
        if field.enum_values().next().is_some() {
            let _ = writeln!(out, "{indent}enum: {}", field.enum_values().collect::<Vec<_>>().join(", "));
        }
        if recursive {
            write_fields(field.value_type, depth + 1, true, out);
        } else {
            field.description().into_iter().for_each(|description| write_wrapped(description, out));
            out.push('\n');
        }
    }
}

fn write_wrapped(text: &str, out: &mut String) {
    let mut line = String::from("   ");
    for word in text.split(' ') {
        if line.len() + 1 + word.len() > LINE_WIDTH {
            let _ = writeln!(out, "{}", std::mem::replace(&mut line, "   ".into()));
        }
        line = line + " " + word;
    }
    let _ = writeln!(out, "{line}");
}
