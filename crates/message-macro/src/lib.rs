//! The `message!` macro, which `schedlab-message` exports and documents. Internal: it may change in any release.
//!
//! It reads the English catalogue while the caller compiles. So a wrong code or argument does not build, and English
//! needs no Fluent parser at run time.

mod pattern;

use std::path::PathBuf;

use fluent_syntax::ast::Entry;
use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Expr, Ident, LitStr, Result, Token};

use pattern::Compiler;

/// `"code", name = value, name, …`
struct Call {
    code: LitStr,
    names: Vec<String>,
    values: Vec<Expr>,
}

impl Parse for Call {
    fn parse(input: ParseStream) -> Result<Call> {
        let mut call = Call { code: input.parse()?, names: Vec::new(), values: Vec::new() };
        while !input.is_empty() {
            input.parse::<Token![,]>()?;
            if input.is_empty() {
                break;
            }
            let name: Ident = input.parse()?;
            let has_value = input.parse::<Option<Token![=]>>()?.is_some();
            call.values.push(if has_value { input.parse()? } else { syn::parse_quote!(#name) });
            call.names.push(name.to_string());
        }
        Ok(call)
    }
}

#[proc_macro]
pub fn message(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let call = syn::parse_macro_input!(input as Call);
    expand(&call).unwrap_or_else(|problem| Error::new(call.code.span(), problem).to_compile_error()).into()
}

fn expand(call: &Call) -> std::result::Result<TokenStream, String> {
    let Call { code, names, values } = call;
    let id = code.value();
    let file = format!("messages/en/{}.ftl", id.split('-').next().unwrap_or_default());
    let path = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("../..").join(&file);
    let source = std::fs::read_to_string(&path).map_err(|error| format!("cannot read {file}: {error}"))?;
    let resource = fluent_syntax::parser::parse_runtime(source.as_str()).map_err(|(_, errors)| {
        let line = source.bytes().take(errors[0].pos.start).filter(|byte| *byte == b'\n').count() + 1;
        format!("{file}:{line}: {}", errors[0])
    })?;
    let pattern = resource.body.iter().find_map(|entry| match entry {
        Entry::Message(message) if message.id.name == id => message.value.as_ref(),
        _ => None,
    });
    let mut compiler = Compiler::new(names);
    let english = compiler.pattern(pattern.ok_or(format!("{file} has no message `{id}`"))?)?;
    if let Some(name) = compiler.unused() {
        return Err(format!("`{id}` has no use for `{name}`"));
    }
    let arguments = values.iter().enumerate().map(|(index, value)| {
        if compiler.is_count(index) {
            quote!(::schedlab_message::internal::count(&(#value)))
        } else {
            quote!(&(#value))
        }
    });
    let head = [std::slice::from_ref(&id), names].concat().join(" ");
    let (path, entry) = (path.to_string_lossy(), format!("{head}\n{english}"));
    let entry = quote!(const {
        // This tells Cargo to compile the caller again when the file changes.
        let _ = include_bytes!(#path);
        #entry
    });
    Ok(if values.is_empty() {
        quote!(::schedlab_message::internal::plain(#entry))
    } else {
        quote!(::schedlab_message::internal::fill(#entry, &[#(#arguments),*]))
    })
}
