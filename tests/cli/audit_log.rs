//! `--audit-log`.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use serde_json::json;

use crate::common::{Project, assert_contains, items, text};

fn event(user: &str, agent: &str, version: &str) -> String {
    let target = json!({"apiGroup": "batch", "apiVersion": version, "resource": "cronjobs"});
    format!("{}\n", json!({"kind": "Event", "user": {"username": user}, "userAgent": agent, "objectRef": target}))
}

fn log() -> String {
    let callers = [
        ("ci", "deployer/2.1", "v1beta1"),
        ("ci", "deployer/2.1", "v1beta1"),
        ("alice", "kubectl/v1.24", "v1"),
        ("system:kube-controller-manager", "kube-controller-manager/v1.24", "v1beta1"),
        ("auditor", "k8s-upgrade-check/0.1.0", "v1beta1"),
    ];
    callers.map(|(user, agent, version)| event(user, agent, version)).concat()
}

#[test]
fn each_caller_is_named_once_and_kubernetes_itself_never() {
    let mut gzipped = GzEncoder::new(Vec::new(), Compression::fast());
    gzipped.write_all(log().as_bytes()).unwrap();
    for bytes in [log().into_bytes(), gzipped.finish().unwrap()] {
        let run = Project::new().with("audit.log", bytes).run("scan --audit-log audit.log -t 1.25 -o json");
        let report = run.json();
        let owners: Vec<_> = items(&report["findings"]).iter().map(|finding| text(&finding["owner"])).collect();
        assert_eq!((owners, run.code), (vec!["user ci with deployer/2.1"], 1));
    }
}

#[test]
fn a_damaged_or_empty_log_is_a_gap() {
    let run = Project::new().with("audit.log", format!("{{\"cut\n{}", log())).run("scan --audit-log audit.log -o json");
    assert_eq!(run.findings().len(), 1);
    assert_contains(&run.gaps().concat(), "audit.log: line 1");
    assert_eq!(Project::new().with("audit.log", "").run("scan --audit-log audit.log").code, 3);
}

#[test]
fn a_second_scheduler_is_a_caller_like_any_other() {
    let code = |user, agent| {
        let log = event(&format!("system:serviceaccount:{user}"), agent, "v1beta1");
        Project::new().with("audit.log", log).run("scan --audit-log audit.log -t 1.25").code
    };
    assert_eq!(code("kube-system:my-scheduler", "kube-scheduler/v1.20.3"), 1);
    assert_eq!(code("kube-system:generic-garbage-collector", "kube-controller-manager/v1.24.3"), 0);
}
