//! The words for a kind: plural, singular or short, with or without its version and group.

use schedlab_api::{Kind, Object};
use schedlab_cluster::{Cluster, Query};

use crate::failure::{Failure, quoted};
use crate::fields::Fields;

/// The kinds that `all` stands for, in the order in which they are listed.
pub const ALL: [&str; 10] = ["po", "rc", "svc", "ds", "deploy", "rs", "sts", "hpa", "cj", "jobs"];

/// The kind that a word such as `po`, `Deployment` or `jobs.v1.batch` names.
pub fn resolve(word: &str, cluster: &Cluster) -> Result<Kind, Failure> {
    let lowercase = word.to_ascii_lowercase();
    let (resource, qualifier) = lowercase.split_once('.').unwrap_or((&lowercase, ""));
    let kinds = cluster.kinds();
    let is_named = |kind: &&Kind| {
        let group = qualifier.strip_prefix(&*kind.version).map_or(qualifier, |rest| rest.trim_start_matches('.'));
        (kind.plural == resource || kind.name.eq_ignore_ascii_case(resource) || kind.short_names.contains(&resource))
            && kind.group.starts_with(group)
    };
    // Events exist in two groups, and the bare word means the core one.
    kinds
        .iter()
        .filter(is_named)
        .min_by_key(|kind| !kind.group.is_empty())
        .cloned()
        .or_else(|| by_custom_short_name(resource, cluster))
        .ok_or_else(|| {
            let plurals: Vec<&str> = kinds.iter().map(|kind| &*kind.plural).collect();
            let failure = Failure::new(format!("the server doesn't have a resource type {}", quoted(resource)));
            match resource {
                "taint" | "taints" => {
                    failure.hint("taints are part of a node: kubectl describe nodes | grep -A3 Taints")
                }
                _ => failure.suggest(resource, &plurals),
            }
        })
}

fn by_custom_short_name(word: &str, cluster: &Cluster) -> Option<Kind> {
    let definitions = cluster.list(&Kind::CUSTOM_RESOURCE_DEFINITION, &Query::default()).ok()?;
    let definition =
        definitions.iter().find(|definition| definition.items_at("spec.names.shortNames").contains(&word.into()))?;
    cluster.kinds().into_iter().find(|kind| kind.qualified_plural() == definition.name())
}

/// The kinds in a list such as `deploy,pods` or `all`, each once.
pub fn resolve_list(words: &str, cluster: &Cluster) -> Result<Vec<Kind>, Failure> {
    let mut kinds = Vec::new();
    for word in words.split(',') {
        for word in if word == "all" { &ALL[..] } else { std::slice::from_ref(&word) } {
            let kind = resolve(word, cluster)?;
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
    }
    Ok(kinds)
}

/// What a verb such as `get` says when it is given no type.
pub fn none_given(verb: &str) -> String {
    format!(
        "You must specify the type of resource to {verb}. Use \"kubectl api-resources\" for a complete list of \
         supported resources."
    )
}

/// A kind as Go names its type, such as `*v1.Node`.
pub fn go_type(kind: &Kind) -> String {
    format!("*{}.{}", kind.version, kind.name)
}

/// A kind as kubectl's errors name its endpoint: `apps/v1, Resource=deployments`.
pub fn resource_text(kind: &Kind) -> String {
    format!("{}/{}, Resource={}", kind.group, kind.version, kind.plural)
}
