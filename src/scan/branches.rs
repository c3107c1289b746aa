//! Whether a patch that suits what a template rendered also suits the branches that other values take.

use crate::finding::{Edit, Patch};

/// The patch's spans count in `template`.
pub(super) fn suits_all(patch: &Patch, template: &str) -> bool {
    let blocks_at = |offset: usize| open_blocks(&template[..offset]);
    let edits: Vec<_> = patch.edits.iter().map(|edit| (edit, blocks_at(edit.span.start))).collect();
    // What is added must be there whenever the text that it belongs to is.
    let depth = |added: bool| {
        edits.iter().filter(|(edit, _)| edit.span.is_empty() == added).map(|(_, blocks)| blocks.len()).max()
    };
    let is_added_in_sight = depth(false).is_none_or(|replaced| depth(true) <= Some(replaced));
    // What moves or is repeated must keep its conditions.
    let (deleted, written): (Vec<_>, Vec<_>) = edits.into_iter().partition(|(edit, _)| edit.text.trim().is_empty());
    let repeated = patch.reads.iter().map(|span| blocks_at(span.start));
    let mut sources = deleted.into_iter().map(|(_, blocks)| blocks).chain(repeated);
    let keeps_conditions =
        written.is_empty() || sources.all(|source| written.iter().any(|(_, blocks)| blocks.starts_with(&source)));
    is_added_in_sight && keeps_conditions && !patch.edits.iter().any(|edit| leaves_orphans(edit, template))
}

/// The `if`, `range` and `with` blocks that are open at the end of `source`, each by the offset of its current arm.
fn open_blocks(source: &str) -> Vec<usize> {
    let mut open = Vec::new();
    for (at, _) in source.match_indices("{{") {
        let keyword = keyword(&source[at..]);
        if matches!(keyword, "end" | "else") {
            open.pop();
        }
        if opens_block(keyword) {
            open.push(at);
        }
    }
    open
}

/// Whether the edit deletes a key below which another branch puts more.
fn leaves_orphans(edit: &Edit, template: &str) -> bool {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let is_parent = |line: &&str| line.split(" #").next().is_some_and(|code| code.trim_end().ends_with(':'));
    let mut deleted = template[edit.span.clone()].lines().skip(1).filter(|line| !edit.text.contains(line.trim()));
    let Some(parent) = deleted.find(is_parent) else { return false };
    let is_silent = |line: &&str| match line.trim_start() {
        action if action.starts_with("{{") => {
            action.matches("{{").count() == 1 && (opens_block(keyword(action)) || keyword(action) == "end")
        }
        text => text.is_empty() || text.starts_with('#'),
    };
    template[edit.span.end..].lines().skip(1).find(|line| !is_silent(line)).is_some_and(|next| {
        next.trim_start().starts_with("{{")
            || indent(next) > indent(parent)
            || (indent(next) == indent(parent) && next.trim_start().starts_with("- "))
    })
}

fn keyword(action: &str) -> &str {
    let words = action.trim_start_matches(['{', '-']).trim_start();
    words.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default()
}

fn opens_block(keyword: &str) -> bool {
    matches!(keyword, "if" | "else" | "range" | "with" | "define" | "block")
}
