//! Roles that grant a resource only in a group that it has left.

use std::collections::BTreeMap;

use super::{base, last_to_go, names, outdated, tokens};
use crate::check::{Context, Site};
use crate::document::{Node, Token};
use crate::finding::Finding;
use crate::rules::{Severity, Status};

pub(super) fn check(cx: Context<'_>, rules: &[Node<'_>]) {
    for &rule in rules {
        for group in tokens(rule, "apiGroups") {
            let named = tokens(rule, "resources").map(|resource| resource.text);
            let meant = names(rule, "resources", "*").then(|| stranded_resources(cx, rules, group.text));
            for resource in named.chain(meant.into_iter().flatten()) {
                if let Some(finding) = lost_permission(cx, rules, rule, group, resource) {
                    // Adding a group to `*` would grant more than the role had.
                    let site = if names(rule, "resources", "*") { Site::Nearby } else { Site::RbacRule(rule) };
                    cx.report(finding, group, site);
                }
            }
        }
    }
}

/// What `*` stands for in a group whose resources have moved: one for each new group, unless the role knows any of them.
fn stranded_resources(cx: Context<'_>, rules: &[Node<'_>], group: &str) -> Vec<&'static str> {
    let apis = &cx.checker.apis;
    let moves =
        apis.of_group(group).filter_map(|api| Some((apis.replacement(api, cx.target())?.group, api.resource()?)));
    let moves: BTreeMap<_, _> = moves.collect();
    let is_known = moves.keys().any(|next| rules.iter().any(|rule| names(*rule, "apiGroups", next)));
    if is_known { Vec::new() } else { moves.into_values().collect() }
}

/// RBAC knows no versions: a permission is lost when the last version in its group goes.
fn lost_permission(
    cx: Context<'_>,
    rules: &[Node<'_>],
    rule: Node<'_>,
    group: Token<'_>,
    resource: &str,
) -> Option<Finding> {
    let versions = cx.checker.apis.of_group(group.text).filter(|api| api.resource() == Some(base(resource)));
    let last = last_to_go(versions)?;
    last.rule.lifecycle.removed?;
    let finding = outdated(cx, last, group)?;
    let gone = finding.status.is_missing();
    let state = match finding.status {
        Status::Removed(release) => format!("was removed in {release}"),
        _ => "is deprecated".to_owned(),
    };
    let lost = format!("{} in the group {} {state}", base(resource), group.text);
    let Some(next) = cx.checker.apis.replacement(last, cx.target()) else {
        let help = format!("Remove {} from this rule when nothing uses it any more.", base(resource));
        let finding = Finding { message: format!("The resource {lost}, and has no successor"), help, ..finding };
        return gone.then(|| finding.at_most(Severity::Warning));
    };
    let grants = |other: &&Node<'_>| names(**other, "apiGroups", next.group) && names_resource(**other, resource);
    let is_granted = |verb: &Token<'_>| rules.iter().filter(grants).any(|other| names(*other, "verbs", verb.text));
    if next.group == group.text || tokens(rule, "verbs").all(|verb| is_granted(&verb)) {
        return None;
    }
    let ceiling = if rules.iter().any(|other| grants(&other)) { Severity::Warning } else { Severity::Error };
    let finding = Finding {
        message: format!("The resource {lost}, and this role does not grant the same in {}", next.group),
        help: format!(
            "Add {} to this rule's apiGroups. Naming both groups works before and after the upgrade.",
            next.group
        ),
        replacement: Some(next.group.to_owned()),
        ..finding
    };
    Some(finding.at_most(ceiling))
}

fn names_resource(rule: Node<'_>, resource: &str) -> bool {
    let any_parent = resource.split_once('/').map(|(_, subresource)| format!("*/{subresource}"));
    names(rule, "resources", resource) || any_parent.is_some_and(|name| names(rule, "resources", &name))
}
