//! Documents and scripts inside strings: a ConfigMap's files, user data, a script's here-documents.

use super::{Context, extract, settings, walk};
use crate::document::{Node, Span, is_computed, is_multipart, map_embedded, multipart_bodies};

/// No shorter string holds a document or a command line.
const SHORTEST: usize = 20;

/// Any string of a document.
pub(super) fn string(cx: Context<'_>, node: Node<'_>, text: &str) {
    if text.len() < SHORTEST
        || !(text.starts_with(['{', '[']) || text.starts_with("KUBE") || text.contains(['\n', ' ']))
    {
        return;
    }
    if is_multipart(text) || !(may_hold_document(text) && documents(cx, node, 0..text.len())) {
        script(cx, node);
    }
}

/// Helm values in a string, which has no key that every such document holds.
pub(super) fn values(cx: Context<'_>, node: Node<'_>, text: &str) {
    if !documents(cx, node, 0..text.len()) {
        script(cx, node);
    }
}

pub(super) fn script(cx: Context<'_>, node: Node<'_>) {
    if let Some(text) = node.token() {
        settings::check_all(cx, extract::from_script(text));
        heredocs(cx, node);
    }
}

pub(super) fn heredocs(cx: Context<'_>, node: Node<'_>) {
    let text = node.scalar().unwrap_or_default();
    for body in extract::heredoc_bodies(text).into_iter().chain(multipart_bodies(text)) {
        if may_hold_document(&text[body.clone()]) {
            documents(cx, node, body);
        }
    }
}

fn may_hold_document(text: &str) -> bool {
    let has_key = |key: &str| text.match_indices(key).any(|(at, _)| text[at + key.len()..].starts_with([':', '"']));
    ["kind", "expr", "-arg", "write_files", "- op"].into_iter().any(has_key)
}

/// Whether the stretch is YAML or JSON with a structure.
fn documents(cx: Context<'_>, host: Node<'_>, stretch: Span) -> bool {
    let Some(cx) = cx.deeper() else { return false };
    let mut is_structured = false;
    for parsed in map_embedded(host, stretch) {
        match parsed {
            Ok(tree) if tree.root().scalar().is_none() => {
                is_structured = true;
                walk::document(cx, tree.root());
            }
            Ok(_) => {}
            Err(broken) => {
                let text = host.scalar().and_then(|text| text.get(broken.span)).unwrap_or_default();
                if is_meant_as_manifest(cx, text) {
                    let offset = host.in_file(host.span_of(broken.error.offset..broken.error.offset)).start;
                    cx.observer.gap(offset, format!("an embedded document does not parse: {}", broken.error.message));
                }
            }
        }
    }
    is_structured
}

/// Prose and other programs' templates mention manifests too; they are not ours to parse.
fn is_meant_as_manifest(cx: Context<'_>, text: &str) -> bool {
    let top_level = |key: &str| text.lines().find_map(|line| line.strip_prefix(key)).map(|value| value.trim());
    let starts_with_key = text.trim_start().split_once(':').is_some_and(|(key, _)| !key.contains([' ', '\n']));
    let api = top_level("apiVersion:").zip(top_level("kind:"));
    starts_with_key
        && !is_computed(text)
        && !text.contains("```")
        && api.is_some_and(|(version, kind)| cx.checker.apis.get(version, kind).is_some())
}
