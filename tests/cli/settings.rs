//! Flags, gates and component configuration, wherever they live.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;

use crate::common::Project;
use crate::{NONE, findings_in};

fn container(container: &str, target: &str) -> Vec<String> {
    findings_in("a.yaml", &format!("apiVersion: v1\nkind: Pod\nspec:\n  containers: [{container}]\n"), target)
}

fn apiserver(flag: &str, target: &str) -> Vec<String> {
    container(&format!("{{command: [kube-apiserver, '{flag}']}}"), target)
}

#[test]
fn a_container_is_known_by_its_command_or_image() {
    for written in [
        "{command: [/usr/local/bin/kube-proxy, --proxy-mode=userspace]}",
        "{command: [kube-proxy], args: [--proxy-mode, userspace]}",
        "{image: 'registry.k8s.io/kube-proxy:v1.25.0', args: [--proxy-mode=userspace]}",
        "{command: [sh, -c, 'exec kube-proxy --proxy-mode=userspace >log']}",
    ] {
        assert_eq!(container(written, "1.26"), ["error 4 --proxy-mode=userspace"], "{written}");
    }
    assert_eq!(
        container("{image: csi-provisioner, args: [--logtostderr, --feature-gates=Topology=true]}", "1.30"),
        NONE
    );
}

#[test]
fn flags_are_dated_exactly_where_there_is_no_binary() {
    assert_eq!(apiserver("--logtostderr", "1.25"), ["warning 4 --logtostderr"]);
    assert_eq!(apiserver("--logtostderr", "1.26"), ["error 4 --logtostderr"]);
    let manager = "{command: [kube-controller-manager, --pod-eviction-timeout=1m]}";
    assert_eq!(container(manager, "1.26"), ["warning 4 --pod-eviction-timeout"]);
    assert_eq!(container(manager, "1.27"), ["error 4 --pod-eviction-timeout"]);
    let proxy = "{command: [kube-proxy, --iptables-localhost-nodeports=false]}";
    assert_eq!(container(proxy, "1.25"), ["error 4 --iptables-localhost-nodeports"]);
    assert_eq!(container(proxy, "1.26"), NONE);
}

#[test]
fn a_flag_can_come_back() {
    let counts = ["1.16", "1.17", "1.20", "1.21"]
        .map(|target| container("{command: [kube-proxy, --machine-id-file=a]}", target).len());
    assert_eq!(counts, [0, 1, 1, 0]);
}

#[test]
fn a_gate_is_judged_by_its_lock_and_its_setting() {
    let gate = |setting, target| apiserver(&format!("--feature-gates=EphemeralContainers={setting}"), target);
    assert_eq!(gate(false, "1.23"), ["info 4 EphemeralContainers"]);
    assert_eq!(gate(false, "1.25"), ["error 4 EphemeralContainers=false"]);
    assert_eq!(gate(true, "1.25"), ["warning 4 EphemeralContainers"]);
    assert_eq!(gate(true, "1.27"), ["error 4 EphemeralContainers"]);
    assert_eq!(apiserver("--feature-gates=NoSuchGate=true", "1.30"), ["error 4 NoSuchGate"]);
}

#[test]
fn plugins_and_runtime_config_are_read_from_their_lists() {
    assert_eq!(
        apiserver("--enable-admission-plugins=NodeRestriction,PodSecurityPolicy", "1.25"),
        ["error 4 PodSecurityPolicy"]
    );
    assert_eq!(apiserver("--runtime-config=api/all=true,batch/v2alpha1=true", "1.25"), ["error 4 batch/v2alpha1"]);
    assert_eq!(apiserver("--runtime-config=autoscaling/v2=true", "1.22"), ["error 4 autoscaling/v2"]);
}

#[test]
fn a_kubelet_flag_is_found_in_every_place_that_holds_one() {
    let kubeadm = "apiVersion: kubeadm.k8s.io/v1beta4\nkind: InitConfiguration\nnodeRegistration:\n  kubeletExtraArgs: [{name: network-plugin, value: cni}]\n";
    let cluster_api = "apiVersion: bootstrap.cluster.x-k8s.io/v1beta1\nkind: KubeadmConfig\nspec:\n  joinConfiguration: {nodeRegistration: {kubeletExtraArgs: {network-plugin: cni}}}\n";
    let eksctl = "apiVersion: eksctl.io/v1alpha5\nkind: ClusterConfig\nnodeGroups:\n- overrideBootstrapCommand: /etc/eks/bootstrap.sh a --kubelet-extra-args '--network-plugin=cni'\n";
    let places = [
        ("kubeadm.yaml", kubeadm, 4),
        ("cluster-api.yaml", cluster_api, 4),
        ("eksctl.yaml", eksctl, 4),
        ("kops.yaml", "apiVersion: kops.k8s.io/v1alpha2\nkind: Cluster\nspec:\n  kubelet: {networkPlugin: cni}\n", 4),
        (
            "kops-name.yaml",
            "apiVersion: kops.k8s.io/v1alpha2\nkind: Cluster\nspec:\n  kubelet: {networkPluginName: cni}\n",
            4,
        ),
        ("k3s.yaml", "kubelet-arg:\n- network-plugin=cni\n", 2),
        ("rke.yaml", "services:\n  kubelet:\n    extra_args: {network-plugin: cni}\n", 3),
        ("talos.yaml", "machine:\n  kubelet:\n    extraArgs: {network-plugin: cni}\n", 3),
        ("kubeadm-flags.env", "# --cni-bin-dir=/opt\nKUBELET_KUBEADM_ARGS=\"--network-plugin=cni\"\n", 2),
        ("default/kubelet", "KUBELET_EXTRA_ARGS=--v=2 --network-plugin=cni\n", 1),
        ("kubelet.service", "[Service]\nExecStart=/usr/bin/kubelet \\\n  --network-plugin=cni\n", 3),
        ("10-kubeadm.conf", "[Service]\nEnvironment=\"KUBELET_NETWORK_ARGS=--network-plugin=cni\"\n", 2),
        ("nodes.tf", "module \"eks\" {\n  kubelet_extra_args = \"--network-plugin=cni ${var.more}\"\n}\n", 2),
        (
            "data.tf",
            "locals {\n  data = base64encode(<<-EOT\n    #!/bin/sh\n    bootstrap.sh a --kubelet-extra-args '--network-plugin=cni'\n  EOT\n  )\n}\n",
            4,
        ),
    ];
    for (name, text, line) in places {
        let found = findings_in(name, text, "1.32");
        assert!(matches!(&found[..], [only] if only.starts_with(&format!("error {line} "))), "{name}: {found:?}");
    }
}

#[test]
fn a_gate_is_found_in_every_configuration_that_holds_one() {
    let places = [
        "apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\nfeatureGates: {TTLAfterFinished: true}\n",
        "apiVersion: kind.x-k8s.io/v1alpha4\nkind: Cluster\nfeatureGates: {TTLAfterFinished: true}\n",
        "apiVersion: kops.k8s.io/v1alpha2\nkind: Cluster\nspec: {kubeAPIServer: {featureGates: {TTLAfterFinished: 'true'}}}\n",
        "apiVersion: eksctl.io/v1alpha5\nkind: ClusterConfig\nnodeGroups: [{kubeletExtraConfig: {featureGates: {TTLAfterFinished: true}}}]\n",
        "machine:\n  kubelet:\n    extraConfig: {featureGates: {TTLAfterFinished: true}}\n",
        "apiVersion: v1\nkind: ConfigMap\ndata: {a: \"kind: KubeletConfiguration\\nfeatureGates: {TTLAfterFinished: true}\"}\n",
    ];
    for text in places {
        assert_eq!(findings_in("a.yaml", text, "1.25"), ["error 3 TTLAfterFinished"], "{text}");
    }
}

#[test]
fn a_configurations_version_is_dated_by_its_reader() {
    let scheduler = "apiVersion: kubescheduler.config.k8s.io/v1beta2\nkind: KubeSchedulerConfiguration\n";
    assert_eq!(findings_in("a.yaml", scheduler, "1.27"), ["warning 1 kubescheduler.config.k8s.io/v1beta2"]);
    assert_eq!(findings_in("a.yaml", scheduler, "1.28"), ["error 1 kubescheduler.config.k8s.io/v1beta2"]);
}

#[test]
fn k0s_k3d_and_kubespray_are_read() {
    for written in [
        "{apiVersion: k0s.k0sproject.io/v1beta1, kind: ClusterConfig, spec: {api: {extraArgs: {insecure-port: '0'}}}}",
        "{apiVersion: k3d.io/v1alpha5, kind: Simple, options: {k3s: {extraArgs: [{arg: --kube-apiserver-arg=insecure-port=0}]}}}",
        "kube_kubeadm_apiserver_extra_args: {insecure-port: 0}",
    ] {
        assert_eq!(findings_in("a.yaml", written, "1.24"), ["error 1 insecure-port"], "{written}");
    }
    let lists =
        "kube_feature_gates: [TTLAfterFinished=true]\nkube_apiserver_enable_admission_plugins: [PodSecurityPolicy]\n";
    assert_eq!(findings_in("a.yaml", lists, "1.25"), ["error 1 TTLAfterFinished", "error 2 PodSecurityPolicy"]);
    let others =
        "kube_router_feature_gates: [Own=true]\nkubelet_feature_gates: [RotateKubeletServerCertificate=true]\n";
    assert_eq!(findings_in("a.yaml", others, "1.25"), NONE);
}

#[test]
fn a_kubeconfig_is_checked_and_its_credentials_are_not_shown() {
    let user = |user| format!("apiVersion: v1\nkind: Config\nusers:\n- user: {user}\n");
    let exec = user("{exec: {apiVersion: client.authentication.k8s.io/v1alpha1}}");
    assert_eq!(findings_in("config", &exec, "1.23"), NONE);
    assert_eq!(findings_in("config", &exec, "1.24"), ["error 4 apiVersion=client.authentication.k8s.io/v1alpha1"]);
    let project = Project::new().with("config", user("{auth-provider: {name: gcp, config: {access-token: hunter2}}}"));
    let run = project.run("scan config -t 1.26");
    assert!(run.code == 1 && !run.stdout.contains("hunter2"), "{}", run.stdout);
}

#[test]
fn each_part_of_multipart_user_data_is_read() {
    let node = "apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec: {kubelet: {flags: [--logtostderr]}}";
    let data = format!(
        "MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=\"//\"\n\n--//\nContent-Type: application/node.eks.aws\n\n\
         {node}\n--//\nContent-Type: text/x-shellscript\n\nKUBELET_EXTRA_ARGS=--log-dir=/a\n--//--\n"
    );
    assert_eq!(findings_in("userdata", &data, "1.26"), ["error 9 --logtostderr", "error 13 --log-dir"]);
    let held = format!("userData: |\n  {}", data.replace('\n', "\n  "));
    assert_eq!(findings_in("a.yaml", &held, "1.26"), ["error 10 --logtostderr", "error 14 --log-dir"]);
}

#[test]
fn a_talos_patch_is_read() {
    let patch = "- {op: add, path: /cluster/apiServer/extraArgs, value: {insecure-port: 0}}\n\
                 - {op: add, path: /machine/kubelet/extraArgs/network-plugin, value: cni}\n";
    assert_eq!(findings_in("a.yaml", patch, "1.24"), ["error 1 insecure-port", "error 2 network-plugin"]);
}

#[test]
fn user_data_in_base64_is_read_but_never_shown_or_edited() {
    let encoded = STANDARD.encode("kubelet --network-plugin=cni --token=hunter2\n");
    for (name, text) in [
        ("a.tf", format!("resource \"a\" \"b\" {{ user_data = \"{encoded}\" }}\n")),
        ("a.yaml", format!("write_files: [{{encoding: b64, content: {encoded}}}]\n")),
        ("a.json", format!(r#"{{"contents": {{"source": "data:text/plain;base64,{encoded}"}}}}"#)),
    ] {
        let project = Project::new().with(name, &text);
        assert_eq!(project.findings("-t 1.24"), [format!("error {name}:1 --network-plugin")]);
        let shown = project.run("scan -t 1.24").stdout;
        assert!(!shown.contains("hunter2") && !shown.contains(&encoded[..8]), "{shown}");
        assert_eq!(project.run("fix . -t 1.24 --unsafe --diff").stdout, "");
    }
}

#[test]
fn a_variable_of_flags_is_read_as_a_string_of_its_own() {
    let task = "- lineinfile: {line: KUBELET_EXTRA_ARGS=--network-plugin=cni}\n";
    assert_eq!(findings_in("a.yaml", task, "1.24"), ["error 1 --network-plugin"]);
}

/// The subjects of the errors in one file.
fn errors_in(name: &str, text: &str, target: &str) -> Vec<String> {
    let findings = findings_in(name, text, target);
    findings.iter().filter_map(|finding| Some(finding.strip_prefix("error ")?.split_once(' ')?.1.to_owned())).collect()
}

#[test]
fn no_shell_or_template_syntax_hides_a_later_flag() {
    for script in [
        "kubelet --node-ip=`hostname -I | cut -f1` --network-plugin=cni\n",
        "kubelet --node-ip=$(echo $(hostname -I) | cut -f1) --network-plugin=cni\n",
        "KUBELET_ARGS=(\n  --v=2\n  --network-plugin=cni\n)\n",
        "KUBELET_NETWORK_PLUGIN=\"--network-plugin=cni\"\n",
        "kubelet \\\n{% if a %}\n  --v=2 \\\n{% endif %}\n{# why #}\n  --network-plugin=cni\n",
        "kubelet \\\n<% if @a -%>\n  --v=<%= @a %> \\\n<% end -%>\n  --network-plugin=cni\n",
        "kubelet \\\r\n{{- if .A }}\r\n  --v=2 \\\r\n{{- end }}\r\n  --network-plugin=cni\r\n",
    ] {
        assert_eq!(errors_in("a.sh", script, "1.24"), ["--network-plugin"], "{script}");
    }
    let shared =
        "KUBE_LOGTOSTDERR=--logtostderr=true\nKUBE_ADMISSION_CONTROL=--enable-admission-plugins=PodSecurityPolicy\n";
    assert_eq!(errors_in("a.env", shared, "1.26"), ["--logtostderr", "PodSecurityPolicy"]);
    assert_eq!(errors_in("a.sh", "kubeadm init --feature-gates=IPv6DualStack=true\n", "1.25"), ["IPv6DualStack"]);
}

#[test]
fn a_flag_behind_a_condition_on_a_version_is_only_a_warning() {
    let flag = "KUBELET_ARGS=--container-runtime=remote";
    for (open, close) in [("if vercmp $VERSION lt 1.27; then", "fi"), ("{% if kube_version < '1.27' %}", "{% endif %}")]
    {
        let script = format!("{open}\n{flag}\n{close}\n{flag}\n");
        assert_eq!(
            findings_in("a.sh", &script, "1.27"),
            ["warning 2 --container-runtime", "error 4 --container-runtime"]
        );
    }
}

#[test]
fn patches_and_the_corners_of_installers_are_read() {
    let operation = |rest| format!("- {{op: add, path: /spec/clusterConfiguration/scheduler/extraArgs{rest}}}\n");
    for text in [
        &*operation(", value: {port: 0}"),
        &operation("/port, value: 0"),
        &operation("/-, value: {name: port, value: 0}"),
        "patches:\n- |\n  cluster:\n    scheduler:\n      extraArgs: {port: 0}\n",
        "services: {scheduler: {extra_args: {port: 0}}}\n",
        "kube-controller-arg: [port=0]\n",
        "apiVersion: controlplane.cluster.x-k8s.io/v1beta1\nkind: RKE2ControlPlane\nspec: {serverConfig: {kubeScheduler: {extraArgs: [port=0]}}}\n",
    ] {
        assert_eq!(errors_in("a.yaml", text, "1.25"), ["port"], "{text}");
    }
    for text in [
        "kubelet_config_extra_args: {maxPods: 9, featureGates: {CSIMigrationAWS: true}}\n",
        "apiVersion: k0s.k0sproject.io/v1beta1\nkind: ClusterConfig\nspec: {workerProfiles: [{values: {featureGates: {CSIMigrationAWS: true}}}]}\n",
    ] {
        assert_eq!(findings_in("a.yaml", text, "1.29").len(), 1, "{text}");
        assert_eq!(errors_in("a.yaml", text, "1.29"), ["CSIMigrationAWS"]);
    }
    let kops = "apiVersion: kops.k8s.io/v1alpha2\nkind: Cluster\nspec: {kubeAPIServer: {appendAdmissionPlugins: [PodSecurityPolicy]}}\n";
    assert_eq!(errors_in("a.yaml", kops, "1.25"), ["PodSecurityPolicy"]);
}

#[test]
fn refused_values_are_errors_from_their_release_on() {
    for (command, before, from) in [
        ("kube-apiserver --cloud-provider=gce", "1.28", "1.29"),
        ("kube-apiserver --audit-log-version=audit.k8s.io/v1beta1", "1.23", "1.24"),
        ("kube-apiserver --cors-allowed-origins=^https://a$,.*", "1.30", "1.31"),
        ("kube-apiserver --advertise-address=127.0.0.1", "1.36", "1.37"),
        ("kube-scheduler --show-hidden-metrics-for-version=1.29", "1.30", "1.31"),
        ("kube-scheduler --emulated-version=1.31", "1.34", "1.35"),
        ("kubelet --dynamic-config-dir=/a", "1.21", "1.22"),
        ("kubelet --node-labels=node-role.kubernetes.io/worker", "1.15", "1.16"),
    ] {
        assert_eq!([before, from].map(|target| errors_in("a.sh", command, target).len()), [0, 1], "{command}");
    }
    let scheduler = "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n\
        profiles: [{pluginConfig: [{args: {apiVersion: kubescheduler.config.k8s.io/v1beta3}}]}]\n";
    assert_eq!(["1.28", "1.29"].map(|target| errors_in("a.yaml", scheduler, target).len()), [0, 1]);
}

#[test]
fn an_emulated_release_has_its_own_locks() {
    let command =
        |release| format!("kube-apiserver --emulated-version={release} --feature-gates=SidecarContainers=false");
    assert_eq!(["1.32", "1.33"].map(|release| errors_in("a.sh", &command(release), "1.34").len()), [0, 1]);
}
