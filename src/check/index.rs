//! The database, narrowed to one upgrade and arranged by what the checks look up.

use rustc_hash::FxHashMap;

use super::extract::squash;
use super::fields::FieldIndex;
use crate::release::Upgrade;
use crate::rules::{
    AddonApiMatcher, AddonMatcher, Database, FlagMatcher, GateMatcher, Matcher, NamedCheck, Rule, RuntimeMatcher,
    Severity, SkewMatcher, Status, Verdict,
};

/// A rule with its verdict at the target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Judged {
    pub rule: &'static Rule,
    pub verdict: Verdict,
}

pub(super) struct Lookup<T>(FxHashMap<String, Vec<T>>);

impl<T> Default for Lookup<T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<T: Copy> Lookup<T> {
    fn add(&mut self, name: impl Into<String>, value: T) {
        self.0.entry(name.into()).or_default().push(value);
    }

    pub fn get(&self, name: &str) -> impl Iterator<Item = T> + Clone + use<'_, T> {
        self.0.get(name).into_iter().flatten().copied()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

#[derive(Default)]
pub(super) struct Index {
    pub fields: FieldIndex,
    /// By [squashed](squash) name.
    pub flags: Lookup<(Judged, &'static FlagMatcher)>,
    /// Every gate, as its verdict depends on its setting.
    pub gates: Lookup<(&'static Rule, &'static GateMatcher)>,
    pub admission: Lookup<Judged>,
    pub node_labels: Lookup<Judged>,
    pub taints: Lookup<Judged>,
    pub metrics: Lookup<Judged>,
    /// With the metrics that had it.
    pub metric_labels: Lookup<(Judged, &'static [String])>,
    pub images: Vec<(Judged, &'static str)>,
    pub skews: Vec<(Judged, &'static SkewMatcher)>,
    pub runtimes: Vec<(Judged, &'static RuntimeMatcher)>,
    pub addons: Vec<(&'static Rule, &'static AddonMatcher)>,
    pub addon_apis: Vec<(&'static Rule, &'static AddonApiMatcher)>,
    named: Vec<(Judged, NamedCheck)>,
}

impl Index {
    pub fn new(database: &'static Database, upgrade: Upgrade) -> Self {
        let mut index = Self::default();
        for (rule, matcher) in database.matchers() {
            match matcher {
                Matcher::Gate(gate) => index.gates.add(&gate.name, (rule, gate)),
                Matcher::Addon(addon) => index.addons.push((rule, addon)),
                Matcher::AddonApi(api) => index.addon_apis.push((rule, api)),
                // A later release may well have what the database does not know.
                Matcher::Check(check @ (NamedCheck::UnknownApiVersion | NamedCheck::UnknownGate)) => {
                    let is_covered = upgrade.target <= database.calendar.newest();
                    let severity = if is_covered { Severity::Error } else { Severity::Warning };
                    index.named.push((Judged { rule, verdict: Verdict { status: Status::Unknown, severity } }, *check));
                }
                // The state of a cluster has no dates.
                Matcher::Check(check) if rule.lifecycle.events().is_empty() => {
                    let verdict =
                        Verdict { status: Status::Unknown, severity: rule.severity.unwrap_or(Severity::Error) };
                    index.named.push((Judged { rule, verdict }, *check));
                }
                _ => {
                    if let Some(verdict) = rule.verdict(upgrade, None) {
                        index.add(Judged { rule, verdict }, matcher);
                    }
                }
            }
        }
        index
    }

    fn add(&mut self, judged: Judged, matcher: &'static Matcher) {
        match matcher {
            Matcher::Field(field) => self.fields.add(judged, field),
            Matcher::Flag(flag) => self.flags.add(squash(&flag.name), (judged, flag)),
            Matcher::Admission { name } => self.admission.add(name, judged),
            Matcher::NodeLabel { key } => self.node_labels.add(key, judged),
            Matcher::Taint { key } => self.taints.add(key, judged),
            Matcher::Metric { name } => self.metrics.add(name, judged),
            Matcher::MetricLabel { name, of } => self.metric_labels.add(name, (judged, of)),
            Matcher::Image { prefix } => self.images.push((judged, prefix)),
            Matcher::Skew(skew) => self.skews.push((judged, skew)),
            Matcher::Runtime(runtime) => self.runtimes.push((judged, runtime)),
            Matcher::Check(check) => self.named.push((judged, *check)),
            Matcher::Api(_) | Matcher::Gate(_) | Matcher::Addon(_) | Matcher::AddonApi(_) => {}
        }
    }

    pub fn named(&self, check: NamedCheck) -> impl Iterator<Item = Judged> {
        self.named.iter().filter(move |(_, name)| *name == check).map(|(judged, _)| *judged)
    }
}
