//! Holds back the fixes that are sound alone, but not beside something that stays as it is.

use std::collections::BTreeSet;
use std::ptr;

use crate::finding::{Finding, Outcome};

pub(super) type RuleIds = BTreeSet<&'static str>;

/// A path, with a line and column.
type Place = (String, (usize, usize));

pub(super) fn is_follower(finding: &Finding) -> bool {
    finding.patch().is_some_and(|patch| patch.follows)
}

/// The rules of those findings that an edit could mend.
pub(super) fn rules_of<'a>(findings: impl Iterator<Item = &'a Finding>) -> RuleIds {
    findings.filter(|finding| finding.fix.is_some()).map(|finding| finding.rule.id.as_str()).collect()
}

/// The findings that are not among `some`, which has the order of `all`.
pub(super) fn others<'a>(all: &'a [Finding], some: &[&Finding]) -> impl Iterator<Item = &'a Finding> {
    let mut some = some.iter().peekable();
    all.iter().filter(move |finding| some.next_if(|next| ptr::eq(**next, *finding)).is_none())
}

pub(super) fn places<'a>(findings: impl Iterator<Item = &'a Finding>) -> BTreeSet<Place> {
    let locations = findings.filter_map(|finding| finding.location.as_ref());
    locations.map(|location| (location.path.clone(), (location.line, location.column))).collect()
}

pub(super) fn followers(outcome: &mut Outcome, stuck: &RuleIds) {
    let reason = "An object of this type keeps its version for now, and a patch has to match its object.";
    outcome.refuse_fixes(reason, |finding, patch| patch.follows && stuck.contains(finding.rule.id.as_str()));
}

pub(super) fn objects(outcome: &mut Outcome, pinned: &RuleIds) {
    let reason = "A Kustomize patch of this type keeps its version for now, and has to match its object.";
    outcome.refuse_fixes(reason, |finding, patch| {
        let is_own_type = finding.object.as_ref().is_some_and(|object| object.api_version == finding.subject);
        is_own_type && !patch.follows && pinned.contains(finding.rule.id.as_str())
    });
}

/// One patch can mend several findings, of which some may be ignored.
pub(super) fn edits_of(outcome: &mut Outcome, ignored: &BTreeSet<Place>) {
    outcome.refuse_fixes("The edit would also change what an ignore covers.", |finding, patch| {
        let place = |position| (finding.path().unwrap_or_default().to_owned(), position);
        let mut regions = patch.edits.iter().map(|edit| edit.region).filter(|[start, end]| start < end);
        !ignored.is_empty() && regions.any(|[start, end]| ignored.range(place(start)..place(end)).next().is_some())
    });
}
