//! What is found in objects, on both sides of each date.

use crate::common::{Project, text};
use crate::{NONE, findings_in};

fn check(document: &str, target: &str) -> Vec<String> {
    findings_in("a.yaml", &format!("---\n{document}\n"), target)
}

fn pod(spec: &str) -> String {
    format!(
        "{{apiVersion: v1, kind: Pod, metadata: {{name: a}}, spec: {{containers: [{{name: a, image: a}}], {spec}}}}}"
    )
}

#[test]
fn an_api_is_judged_over_its_whole_life() {
    let job = |version| format!("{{apiVersion: batch/{version}, kind: CronJob}}");
    assert_eq!(check(&job("v1beta1"), "1.20"), NONE);
    assert_eq!(check(&job("v1beta1"), "1.21"), ["warning 2 batch/v1beta1"]);
    assert_eq!(check(&job("v1beta1"), "1.25"), ["error 2 batch/v1beta1"]);
    assert_eq!(check(&job("v1"), "1.20"), ["error 2 batch/v1"]);
    assert_eq!(check(&job("v7"), "1.30"), ["error 2 batch/v7"]);
}

#[test]
fn the_replacement_is_one_that_the_target_serves() {
    let project = Project::new().with("a.yaml", "apiVersion: flowcontrol.apiserver.k8s.io/v1beta1\nkind: FlowSchema\n");
    for (target, version) in [("1.25", "v1beta2"), ("1.26", "v1beta3"), ("1.29", "v1")] {
        let report = project.run(&format!("scan -o json -t {target}")).json();
        assert_eq!(text(&report["findings"][0]["replacement"]), format!("flowcontrol.apiserver.k8s.io/{version}"));
    }
}

#[test]
fn another_groups_kind_of_the_same_name_is_no_finding() {
    assert_eq!(check("{apiVersion: example.com/v1beta1, kind: Ingress, spec: {backend: {}}}", "1.30"), NONE);
}

#[test]
fn old_fields_under_a_new_version_are_errors() {
    let ingress = "{apiVersion: networking.k8s.io/v1, kind: Ingress, spec: {defaultBackend: {serviceName: a}}}";
    assert_eq!(check(ingress, "1.30"), ["error 2 serviceName"]);
    let metric = "{type: Resource, resource: {name: cpu, targetAverageUtilization: 50}}";
    let autoscaler =
        format!("{{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {{metrics: [{metric}]}}}}");
    assert!(check(&autoscaler, "1.30").contains(&"error 2 targetAverageUtilization".to_owned()));
}

#[test]
fn a_reference_to_a_removed_api_is_found_unless_the_new_one_is_named_too() {
    let target = "scaleTargetRef: {apiVersion: extensions/v1beta1, kind: Deployment, name: a}";
    let autoscaler = format!("{{apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, spec: {{{target}}}}}");
    assert_eq!(check(&autoscaler, "1.16"), ["error 2 extensions/v1beta1"]);

    let role = |groups| {
        format!(
            "{{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, rules: [{{apiGroups: [{groups}], resources: [ingresses], verbs: [get]}}]}}"
        )
    };
    assert_eq!(check(&role("extensions"), "1.22"), ["error 2 extensions"]);
    assert_eq!(check(&role("extensions, networking.k8s.io"), "1.22"), NONE);

    let webhook = |versions| {
        let rule = format!("{{apiGroups: [batch], apiVersions: [{versions}], resources: [cronjobs]}}");
        let webhook = format!("{{sideEffects: None, admissionReviewVersions: [v1], rules: [{rule}]}}");
        format!(
            "{{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, webhooks: [{webhook}]}}"
        )
    };
    assert_eq!(check(&webhook("v1beta1"), "1.25"), ["error 2 v1beta1"]);
    assert_eq!(check(&webhook("v1beta1, v1"), "1.25"), NONE);
    let everything = webhook("'*'").replace("batch", "'*'").replace("cronjobs", "'*'");
    for target in ["1.21", "1.25", "1.37"] {
        assert_eq!(check(&everything, target), NONE);
    }
}

#[test]
fn writing_both_the_old_and_the_new_is_no_finding() {
    let (old, new) = ("{key: node-role.kubernetes.io/master}", "{key: node-role.kubernetes.io/control-plane}");
    assert_eq!(check(&pod(&format!("tolerations: [{old}]")), "1.25"), ["error 2 node-role.kubernetes.io/master"]);
    assert_eq!(check(&pod(&format!("tolerations: [{old}, {new}]")), "1.25"), NONE);

    let affinity = |terms: String| {
        pod(&format!(
            "affinity: {{nodeAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: {{nodeSelectorTerms: [{terms}]}}}}}}"
        ))
    };
    assert_eq!(check(&affinity(format!("{{matchExpressions: [{old}]}}")), "1.25").len(), 1);
    assert_eq!(check(&affinity(format!("{{matchExpressions: [{old}]}}, {{matchExpressions: [{new}]}}")), "1.25"), NONE);
}

#[test]
fn volumes_images_and_fields_that_are_too_new_are_found() {
    assert_eq!(check(&pod("volumes: [{name: a, glusterfs: {path: a}}]"), "1.26"), ["error 2 glusterfs"]);
    assert_eq!(check(&pod("initContainers: [{image: k8s.gcr.io/pause}]"), "1.27"), ["warning 2 k8s.gcr.io"]);
    assert_eq!(check(&pod("schedulingGates: [{name: a}]"), "1.25"), ["error 2 schedulingGates"]);
    assert_eq!(check(&pod("schedulingGates: [{name: a}]"), "1.30"), NONE);
}

#[test]
fn a_metric_is_found_in_a_query_and_not_in_its_strings() {
    let rules = |query| format!("groups:\n- name: a\n  rules:\n  - expr: {query}");
    assert_eq!(check(&rules("sum(etcd_object_counts) > 1"), "1.23"), ["error 5 etcd_object_counts"]);
    assert_eq!(check(&rules("up{job='etcd_object_counts'}"), "1.23"), NONE);
    let dashboard =
        r#"{"panels": [{"targets": [{"expr": "rate(etcd_object_counts{job=\"$job\"}[$__rate_interval])"}]}]}"#;
    assert_eq!(findings_in("a.json", dashboard, "1.23"), ["error 1 etcd_object_counts"]);
}

#[test]
fn a_change_of_behaviour_counts_only_when_the_upgrade_crosses_it() {
    let project = Project::new()
        .with("a.yaml", "apiVersion: kubeproxy.config.k8s.io/v1alpha1\nkind: KubeProxyConfiguration\nmode: ipvs\n");
    assert_eq!(project.findings("-t 1.26"), ["warning a.yaml:3 mode=ipvs"]);
    assert_eq!(project.findings("-t 1.27"), NONE);
    assert_eq!(project.findings("--from 1.25 -t 1.27"), ["warning a.yaml:3 mode=ipvs"]);
}

#[test]
fn the_last_applied_annotation_of_an_export_is_no_finding() {
    let annotation = r#"'{"apiVersion":"batch/v1beta1","kind":"CronJob","metadata":{"name":"a"}}'"#;
    let job = format!(
        "{{apiVersion: batch/v1, kind: CronJob, metadata: {{annotations: {{kubectl.kubernetes.io/last-applied-configuration: {annotation}}}}}}}"
    );
    assert_eq!(check(&job, "1.25"), NONE);
}

#[test]
fn a_terraform_type_stands_for_its_version() {
    let block = |name| format!("resource \"{name}\" \"a\" {{\n}}\n");
    assert_eq!(findings_in("a.tf", &block("kubernetes_ingress"), "1.22"), ["error 1 kubernetes_ingress"]);
    assert_eq!(findings_in("a.tf", &block("kubernetes_ingress_v1"), "1.22"), NONE);
    assert_eq!(findings_in("a.tf", &block("kubernetes_cron_job_v1"), "1.20"), ["error 1 kubernetes_cron_job_v1"]);
}

#[test]
fn what_a_policy_generates_is_checked() {
    let policy = "{apiVersion: kyverno.io/v1, kind: Policy, spec: {rules: [{generate: {apiVersion: policy/v1beta1, kind: PodDisruptionBudget}}]}}";
    assert_eq!(findings_in("a.yaml", policy, "1.25"), ["error 1 policy/v1beta1"]);
}

#[test]
fn a_lost_metric_label_is_found_only_on_the_metrics_that_had_it() {
    let query = |query| check(&format!("groups:\n- rules:\n  - expr: {query}"), "1.16");
    assert_eq!(query("sum by (pod_name) (container_memory_rss{container_name='a'})").len(), 2);
    assert_eq!(query("container_memory_rss{pod_name='a'} / own{pod_name='a'}"), ["error 4 pod_name"]);
    assert_eq!(query("sum by (pod_name) (container_memory_rss * on (pod) own)"), NONE);
    assert_eq!(query("sum by (pod_name) (label_replace(container_memory_rss, 'pod_name', '$1', 'pod', '(.*)'))"), NONE);
}

#[test]
fn a_role_for_all_of_a_group_that_is_gone_grants_nothing() {
    let role = |groups| {
        let rule = format!("{{apiGroups: [{groups}], resources: ['*'], verbs: [get]}}");
        check(&format!("{{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, rules: [{rule}]}}"), "1.25")
    };
    assert_eq!(role("extensions"), ["error 2 extensions"; 2]);
    let text = "kind: Role\napiVersion: rbac.authorization.k8s.io/v1\nrules: [{apiGroups: [extensions], resources: ['*'], verbs: [get]}]";
    assert_eq!(Project::new().with("a.yaml", text).run("fix . --unsafe --diff").stdout, "");
    for groups in ["extensions, apps", "batch", "policy", "''", "'*'"] {
        assert_eq!(role(groups), NONE, "{groups}");
    }
}

#[test]
fn a_node_label_is_found_under_any_key_that_selects_nodes() {
    let (old, new) = ("node-role.kubernetes.io/master", "node-role.kubernetes.io/control-plane");
    let custom = |spec: &str| format!("{{apiVersion: example.com/v1, kind: A, spec: {spec}}}");
    for document in [
        custom("{nodeSelectors: [{matchLabels: {OLD: ''}}]}"),
        custom("{controlPlaneNodeSelector: {OLD: ''}}"),
        custom("{controlPlaneTolerations: [{key: OLD}]}"),
        custom("{nodeSelector: 'a=b,OLD='}"),
        custom("{helm: {values: 'nodeSelector: {OLD: x}'}}"),
        "{apiVersion: v1, kind: Namespace, metadata: {annotations: {scheduler.alpha.kubernetes.io/node-selector: OLD=}}}".into(),
        "{controller: {nodeSelector: {OLD: ''}}}".into(),
        "[{op: add, path: /spec/template/spec/tolerations, value: [{key: OLD}]}]".into(),
    ] {
        assert_eq!(check(&document.replace("OLD", old), "1.25"), [format!("error 2 {old}")], "{document}");
    }
    for document in [
        custom(&format!("{{nodeSelectors: [{{matchLabels: {{{old}: ''}}}}, {{matchLabels: {{{new}: ''}}}}]}}")),
        custom(&format!("{{selector: {old}}}")),
        custom(&format!("[{{op: test, path: /spec/nodeSelector, value: {{{old}: ''}}}}]")),
        format!("{{controller: {{nodeSelector: {{{new}: ''}}}}}}"),
    ] {
        assert_eq!(check(&document, "1.25"), NONE, "{document}");
    }
}

#[test]
fn a_type_that_a_controller_watches_is_a_warning_unless_the_new_one_is_named_too() {
    let spec = |spec: &str| check(&format!("{{apiVersion: example.com/v1, kind: A, spec: {{{spec}}}}}"), "1.25");
    assert_eq!(spec("kinds: [Pod, batch/v1beta1/CronJob]"), ["warning 2 batch/v1beta1"]);
    assert_eq!(spec("kinds: [batch/v1/CronJob, batch/v1beta1/CronJob]"), NONE);
    assert_eq!(spec("kinds: [{apiGroups: [extensions], kinds: [Ingress]}]"), ["warning 2 extensions"]);
    assert_eq!(spec("kinds: [{apiGroups: [extensions, networking.k8s.io], kinds: [Ingress]}]"), NONE);
    assert_eq!(spec("kinds: [{apiGroups: [batch, '*'], kinds: [CronJob, Ingress]}]"), NONE);
    assert_eq!(spec("syncOnly: [{group: batch, version: v1beta1, kind: CronJob}]"), ["warning 2 v1beta1"]);
    let job = |version, name| format!("{{apiVersion: batch/{version}, kind: CronJob, name: {name}}}");
    assert_eq!(
        spec(&format!("healthChecks: [{}, {}]", job("v1beta1", "a"), job("v1", "b"))),
        ["warning 2 batch/v1beta1"]
    );
}

#[test]
fn a_seccomp_field_stands_in_only_for_the_containers_that_it_covers() {
    let pod = |annotation: &str, of_pod: &str| {
        let field = "securityContext: {seccompProfile: {type: RuntimeDefault}}";
        let text = format!(
            "apiVersion: v1\nkind: Pod\nmetadata: {{name: a, annotations: {{{annotation}}}}}\n\
             spec: {{containers: [{{name: new, {field}}}, {{name: old}}], {}}}\n",
            of_pod.replace("FIELD", field)
        );
        findings_in("pod.yaml", &text, "1.27").len()
    };
    let of = |container: &str, profile: &str| {
        format!("container.seccomp.security.alpha.kubernetes.io/{container}: {profile}")
    };
    assert_eq!(pod(&of("new", "runtime/default"), ""), 0);
    assert_eq!(pod(&of("old", "runtime/default"), ""), 1);
    assert_eq!(pod(&of("old", "runtime/default"), "FIELD"), 0);
    assert_eq!(pod(&of("old", "unconfined"), "FIELD"), 1);
    assert_eq!(pod(&of("old", "localhost/strict"), ""), 1);
    assert_eq!(pod("seccomp.security.alpha.kubernetes.io/pod: runtime/default", ""), 1);
    assert_eq!(pod("seccomp.security.alpha.kubernetes.io/pod: runtime/default", "FIELD"), 0);
}

#[test]
fn a_patch_of_one_label_or_toleration_is_read() {
    let label = "- {op: add, path: /spec/nodeSelector/node-role.kubernetes.io~1master, value: ''}\n";
    assert_eq!(findings_in("a.yaml", label, "1.25"), ["error 1 node-role.kubernetes.io/master"]);
    let tolerate =
        |role| format!("- {{op: add, path: /spec/tolerations/-, value: {{key: node-role.kubernetes.io/{role}}}}}\n");
    assert_eq!(findings_in("a.yaml", &tolerate("master"), "1.25").len(), 1);
    assert_eq!(findings_in("a.yaml", &(tolerate("master") + &tolerate("control-plane")), "1.25"), NONE);
}

#[test]
fn what_deals_with_a_removal_is_no_error() {
    let deletion = "$patch: delete\napiVersion: policy/v1beta1\nkind: PodSecurityPolicy\n";
    assert_eq!(findings_in("a.yaml", deletion, "1.25"), ["info 2 policy/v1beta1"]);
    let neither =
        "nodeSelector: '!(has(node-role.kubernetes.io/master) || has(node-role.kubernetes.io/control-plane))'\n";
    assert_eq!(findings_in("a.yaml", neither, "1.25"), NONE);
    let recorded =
        "- {record: etcd_object_counts, expr: apiserver_storage_objects}\n- {expr: etcd_object_counts > 1}\n";
    assert_eq!(findings_in("a.yaml", recorded, "1.25"), NONE);
}
