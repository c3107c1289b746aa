# Changes of behaviour and default in Kubernetes 1.22.
version: 1
rules:
  - id: behavior/endpoints-truncated
    match:
      check: endpoints-over-capacity
    lifecycle: {changed: "1.22"}
    message: Endpoints are cut off at 1,000 addresses, so a client that reads them misses the other backends.
    help: Move whatever reads these Endpoints to EndpointSlices.
    reference: https://github.com/kubernetes/kubernetes/pull/103520
    evidence: documented

  - id: behavior/controller-manager-insecure-port
    match:
      field:
        in: [container]
        path: [livenessProbe.httpGet.port, readinessProbe.httpGet.port, startupProbe.httpGet.port]
        values: ["10252"]
        when: [{path: image, pattern: '(.*/)?kube-controller-manager(-[a-z0-9]+)?[:@].*'}]
    lifecycle: {removed: "1.22"}
    message: kube-controller-manager no longer serves plain HTTP on port 10252, so this probe fails.
    help: Probe port 10257 with scheme HTTPS.
    reference: https://github.com/kubernetes/kubernetes/pull/104157
    evidence: documented

  - id: behavior/controller-manager-insecure-metrics
    match:
      field:
        in: [v1 Service]
        path: spec.ports[].targetPort
        values: ["10252"]
        when: [{path: metadata.name, pattern: '.*controller-manager.*'}, {path: metadata.namespace, values: [kube-system]}]
    lifecycle: {removed: "1.22"}
    severity: warning
    message: kube-controller-manager no longer serves metrics on port 10252.
    help: Scrape port 10257 over HTTPS, with a token that may get /metrics.
    reference: https://github.com/kubernetes/kubernetes/pull/104157
    evidence: documented

  - id: behavior/cluster-critical-oom-score
    match:
      field: {in: [pod], path: spec.priorityClassName, values: [system-cluster-critical]}
    lifecycle: {changed: "1.22"}
    severity: info
    message: A system-cluster-critical pod is no longer among the last that the kernel kills when a node runs out of memory.
    help: Give it equal memory requests and limits, or use system-node-critical if it cannot move to another node.
    reference: https://github.com/kubernetes/kubernetes/pull/99729
    evidence: documented

  - id: behavior/memory-empty-dir-sized
    match:
      field: {in: [pod], path: 'spec.volumes[].emptyDir.medium', values: [Memory]}
    lifecycle: {changed: "1.22"}
    severity: info
    message: A memory-backed emptyDir is sized to the smaller of its sizeLimit and the memory that the pod may use.
    help: Check that both leave room for what the pod writes there.
    reference: https://github.com/kubernetes/kubernetes/pull/101048
    evidence: documented

  - id: behavior/kubeadm-cgroup-driver
    component: kubeadm
    lifecycle: {changed: "1.22"}
    message: kubeadm no longer detects Docker's cgroup driver, and uses systemd if cgroupDriver is unset; a mismatch stops the kubelet.
    help: Set cgroupDriver in the KubeletConfiguration to the driver that the runtime uses.
    reference: https://github.com/kubernetes/kubernetes/pull/99647
    evidence: documented

  - id: behavior/edit-role-loses-endpoints
    lifecycle: {changed: "1.22"}
    message: In a new cluster the edit and admin roles cannot write Endpoints. An upgraded cluster keeps the permission.
    help: If you upgrade by replacing clusters, grant it in a role of your own to those who need it.
    reference: https://github.com/kubernetes/kubernetes/pull/103704
    evidence: documented

  - id: behavior/audit-log-mode
    component: kube-apiserver
    match:
      flag: {name: audit-log-path, not_pattern: '-|'}
    lifecycle: {changed: "1.22"}
    severity: info
    message: New audit log files get mode 0600.
    help: If the log shipper does not run as root, create the file beforehand with the mode that it needs.
    reference: https://github.com/kubernetes/kubernetes/pull/95387
    evidence: documented

  - id: behavior/dynamic-kubelet-config-off
    match:
      field: {in: [v1 Node], path: spec.configSource, empty: false}
    lifecycle: {changed: "1.22"}
    message: Dynamic kubelet configuration is off by default, and goes in 1.24, so this node falls back to its local file.
    help: Copy the ConfigMap's settings into the file that the kubelet's --config names.
    reference: https://github.com/kubernetes/kubernetes/pull/102966
    evidence: documented

  - id: behavior/kubeadm-coredns-image-path
    component: kubeadm
    match:
      field:
        in: [kubeadm.k8s.io/* ClusterConfiguration]
        path: imageRepository
        not_pattern: 'k8s\.gcr\.io|registry\.k8s\.io|'
        unless: [{path: dns.imageRepository}]
    lifecycle: {changed: "1.22"}
    severity: info
    message: From a custom repository kubeadm pulls coredns again, not coredns/coredns as 1.21 did.
    help: Mirror the image under that name, or set dns.imageRepository to the nested path.
    reference: https://github.com/kubernetes/kubernetes/pull/102502
    evidence: documented

  - id: behavior/hidden-metrics-release-apiserver
    component: kube-apiserver
    match:
      flag: {name: show-hidden-metrics-for-version, not_behind: [1, 1]}
    lifecycle: {removed: "1.22"}
    message: kube-apiserver does not start unless --show-hidden-metrics-for-version names the minor before its own.
    help: Change the value together with the upgrade, or move your queries off the hidden metrics and delete the flag.
    reference: https://github.com/kubernetes/kubernetes/pull/84292
    evidence: verified

  - id: behavior/hidden-metrics-release-controller-manager
    component: kube-controller-manager
    match:
      flag: {name: show-hidden-metrics-for-version, not_behind: [1, 1]}
    lifecycle: {removed: "1.22"}
    message: kube-controller-manager does not start unless --show-hidden-metrics-for-version names the minor before its own.
    help: Change the value together with the upgrade, or move your queries off the hidden metrics and delete the flag.
    reference: https://github.com/kubernetes/kubernetes/pull/84292
    evidence: verified

  - id: behavior/hidden-metrics-release-scheduler
    component: kube-scheduler
    match:
      flag: {name: show-hidden-metrics-for-version, not_behind: [1, 1]}
    lifecycle: {removed: "1.22"}
    message: kube-scheduler does not start unless --show-hidden-metrics-for-version names the minor before its own.
    help: Change the value together with the upgrade, or move your queries off the hidden metrics and delete the flag.
    reference: https://github.com/kubernetes/kubernetes/pull/84292
    evidence: verified

  - id: behavior/dynamic-config-needs-gate
    component: kubelet
    match:
      flag: {name: dynamic-config-dir, empty: false, unless: [{gate: DynamicKubeletConfig, values: ["true"]}]}
    lifecycle: {removed: "1.22"}
    message: The kubelet does not start with --dynamic-config-dir unless DynamicKubeletConfig is switched on, which works through 1.23.
    help: Put the settings in the file that --config names, and delete the flag.
    reference: https://github.com/kubernetes/kubernetes/pull/102966
    evidence: verified
