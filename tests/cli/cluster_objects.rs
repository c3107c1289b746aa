//! What `cluster` keeps of an object, and what it concludes from it.

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};

use crate::NONE;
use crate::common::Project;
use crate::mock_server::{MockServer, Reply, kubeconfig, path};

/// The findings at 1.25 of a server that has these objects, and its snapshot.
fn audit(objects: Vec<Value>) -> (Vec<String>, String) {
    let server = MockServer::start(move |head, _| {
        let version_of = |object: &Value| object["apiVersion"].as_str().unwrap().to_owned();
        let plural = |object: &Value| object["kind"].as_str().unwrap().to_lowercase() + "s";
        let asked = path(head).trim_start_matches("/apis").trim_start_matches("/api").trim_start_matches('/');
        let version = |object| json!({"groupVersion": version_of(object), "version": "v1"});
        let resource = |object: &Value| json!({"name": plural(object), "singularName": "", "kind": object["kind"], "namespaced": true, "verbs": ["list"]});
        let in_groups = objects.iter().filter(|object| version_of(object) != "v1");
        let in_version = objects.iter().filter(|object| version_of(object) == asked);
        let listed = objects.iter().filter(|object| format!("{}/{}", version_of(object), plural(object)) == asked);
        (asked != "version").then(|| {
            Reply::Json(json!({
                "groups": [{"name": "", "versions": in_groups.map(version).collect::<Value>()}],
                "groupVersion": asked,
                "resources": in_version.map(resource).collect::<Value>(),
                "items": listed.cloned().collect::<Value>(),
            }))
        })
    });
    let project = Project::new().with(".kube/config", kubeconfig(&[("test", &server.url)], json!({})));
    let run = project.run("cluster -o json -t 1.25 --save saved.json");
    assert_eq!(run.gaps(), NONE);
    (run.findings(), project.read("saved.json"))
}

fn object(api_version: &str, kind: &str, name: &str, rest: Value) -> Value {
    let mut object = rest;
    (object["apiVersion"], object["kind"], object["metadata"]["name"]) = (api_version.into(), kind.into(), name.into());
    object
}

#[test]
fn only_queries_configuration_and_flags_are_copied_out_of_files_and_commands() {
    let data = json!({
        "values.yaml": "apiKey: hunter2\nlabels: {env: prod}\nrules: [{expr: etcd_object_counts > 0}]\n",
        "kubeadm": "apiVersion: kubeadm.k8s.io/v1beta3\nkind: ClusterConfiguration\n\
            scheduler: {extraArgs: {port: '0'}}\nother: {extraEnvs: [{name: A, value: hunter2}]}\n\
            ---\napiVersion: v1\nkind: Secret\nstringData: {a: hunter2}\n",
    });
    let containers = json!([
        {"image": "a", "command": ["sh", "-c", "export KEY=hunter2; kubelet --network-plugin=cni; kube-proxy --cleanup-ipvs"]},
        {"image": "acme/kubelet-exporter", "args": ["--key=hunter2"]},
    ]);
    let (findings, saved) = audit(vec![
        object("v1", "ConfigMap", "a", json!({"data": data})),
        object("v1", "Pod", "a", json!({"spec": {"containers": containers}})),
        object("v1", "PersistentVolume", "a", json!({"spec": {"mountOptions": ["password=hunter2"]}})),
    ]);
    let subjects: Vec<_> = findings.iter().map(|finding| finding.rsplit(' ').next().unwrap()).collect();
    assert_eq!(subjects, ["port", "etcd_object_counts", "--cleanup-ipvs", "--network-plugin"]);
    assert!(!saved.contains("hunter2"), "{saved}");
}

#[test]
fn a_controller_stands_for_its_history_but_not_for_an_old_kube_proxy() {
    let owned = |api_version, kind, spec: Value| {
        let owner = json!({"apiVersion": api_version, "kind": kind, "name": "owner", "controller": true});
        json!({"metadata": {"namespace": "a", "ownerReferences": [owner]}, "spec": spec})
    };
    let proxy = owned("apps/v1", "DaemonSet", json!({"containers": [{"image": "kube-proxy:v1.21.2"}]}));
    let template = json!({"spec": {"containers": [{"image": "k8s.gcr.io/a"}]}});
    let history = owned("argoproj.io/v1alpha1", "Rollout", json!({"replicas": 0, "template": template}));
    let (findings, _) = audit(vec![
        object("v1", "Pod", "one", proxy.clone()),
        object("v1", "Pod", "two", proxy),
        object("apps/v1", "ReplicaSet", "old", history),
    ]);
    assert_eq!(findings, ["error DaemonSet/owner v1.21.2"]);
}

#[test]
fn a_helm_release_overrules_only_the_writes_before_it() {
    let errors = |manager: &str, time: &str| {
        let release = json!({"manifest": "apiVersion: batch/v1\nkind: CronJob\nmetadata: {name: a}\n"}).to_string();
        let labels = json!({"owner": "helm", "name": "shop", "status": "deployed"});
        let storage = json!({
            "metadata": {"namespace": "a", "labels": labels, "creationTimestamp": "2024-02-01T00:00:00Z"},
            "data": {"release": STANDARD.encode(release)},
        });
        let job = json!({"metadata": {
            "annotations": {"meta.helm.sh/release-name": "shop", "meta.helm.sh/release-namespace": "a"},
            "managedFields": [{"manager": manager, "operation": "Update", "apiVersion": "batch/v1beta1", "time": time}],
        }});
        audit(vec![object("v1", "ConfigMap", "shop.v1", storage), object("batch/v1", "CronJob", "a", job)]).0.len()
    };
    assert_eq!(errors("helm-controller", "2024-01-01T00:00:00Z"), 0);
    assert_eq!(errors("kubectl-client-side-apply", "2024-01-01T00:00:00Z"), 0);
    assert_eq!(errors("kubectl-client-side-apply", "2024-03-01T00:00:00Z"), 1);
}
