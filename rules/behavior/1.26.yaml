# Changes of behaviour and default in Kubernetes 1.26.
version: 1
rules:
  - id: behavior/ipvs-no-fallback
    component: kube-proxy
    match:
      - flag: {name: proxy-mode, values: [ipvs]}
      - field: {in: [kubeproxy.config.k8s.io/* KubeProxyConfiguration], path: mode, values: [ipvs]}
    lifecycle: {changed: "1.26"}
    message: In ipvs mode kube-proxy exits on a node that is not set up for IPVS, where it used to fall back to iptables.
    help: Check that every node really runs ipvs today (curl localhost:10249/proxyMode), and load the ip_vs and nf_conntrack modules at boot.
    reference: https://github.com/kubernetes/kubernetes/pull/111806
    evidence: documented

  - id: behavior/lifecycle-hook-scheme
    match:
      field:
        in: [container]
        path: [lifecycle.preStop.httpGet.scheme, lifecycle.postStart.httpGet.scheme]
        values: [HTTPS]
    lifecycle: {changed: "1.26"}
    message: >-
      An httpGet hook now honours its scheme: this one was sent as plain HTTP, and will use HTTPS.
    help: Check that the port speaks TLS, or remove scheme. A LifecycleHTTPFallback event marks a hook that had to be retried over HTTP.
    reference: https://github.com/kubernetes/kubernetes/pull/86139
    evidence: documented

  - id: behavior/lifecycle-hook-headers
    match:
      field:
        in: [container]
        path: [lifecycle.preStop.httpGet.httpHeaders, lifecycle.postStart.httpGet.httpHeaders]
        empty: false
    lifecycle: {changed: "1.26"}
    message: An httpGet hook now sends its httpHeaders, which were ignored.
    help: Check that the handler accepts these headers, above all Host and Authorization, or remove them.
    reference: https://github.com/kubernetes/kubernetes/pull/86139
    evidence: documented

  # Each pattern is a valid label value, or a $VARIABLE that is filled in before the object is applied.
  - id: behavior/invalid-label-selector-value
    match:
      - field:
          in: [policy/* PodDisruptionBudget, v1 PersistentVolumeClaim, apps/* Deployment, apps/* DaemonSet, apps/* StatefulSet, apps/* ReplicaSet]
          path: spec.selector.matchExpressions[].values[]
          not_pattern: '(([A-Za-z0-9][A-Za-z0-9_.-]{0,61})?[A-Za-z0-9])?|.*\$[A-Za-z({].*'
      - field:
          in: [networking.k8s.io/* NetworkPolicy]
          path:
            - spec.podSelector.matchExpressions[].values[]
            - spec.ingress[].from[].*.matchExpressions[].values[]
            - spec.egress[].to[].*.matchExpressions[].values[]
          not_pattern: '(([A-Za-z0-9][A-Za-z0-9_.-]{0,61})?[A-Za-z0-9])?|.*\$[A-Za-z({].*'
      - field:
          in: [admissionregistration.k8s.io/* ValidatingWebhookConfiguration, admissionregistration.k8s.io/* MutatingWebhookConfiguration]
          path:
            - webhooks[].namespaceSelector.matchExpressions[].values[]
            - webhooks[].objectSelector.matchExpressions[].values[]
          not_pattern: '(([A-Za-z0-9][A-Za-z0-9_.-]{0,61})?[A-Za-z0-9])?|.*\$[A-Za-z({].*'
      - field:
          in: [rbac.authorization.k8s.io/* ClusterRole]
          path: aggregationRule.clusterRoleSelectors[].matchExpressions[].values[]
          not_pattern: '(([A-Za-z0-9][A-Za-z0-9_.-]{0,61})?[A-Za-z0-9])?|.*\$[A-Za-z({].*'
      - field:
          in: [pod]
          path:
            - spec.affinity.*.requiredDuringSchedulingIgnoredDuringExecution[].*.matchExpressions[].values[]
            - spec.affinity.*.preferredDuringSchedulingIgnoredDuringExecution[].podAffinityTerm.*.matchExpressions[].values[]
          not_pattern: '(([A-Za-z0-9][A-Za-z0-9_.-]{0,61})?[A-Za-z0-9])?|.*\$[A-Za-z({].*'
    lifecycle: {removed: "1.26"}
    message: A new object is refused if its label selector holds a value that no label can have.
    help: >-
      Use at most 63 letters, digits, dashes, underscores and dots, with a letter or digit at each end. Stored objects can still be updated,
      but not created again.
    reference: https://github.com/kubernetes/kubernetes/pull/113699
    evidence: documented

  - id: behavior/cloud-provider-openstack-kubelet
    component: kubelet
    match:
      flag: {name: cloud-provider, values: [openstack]}
    lifecycle: {removed: "1.26"}
    message: The in-tree OpenStack cloud provider is gone, and the kubelet does not start with it.
    help: Deploy the cloud controller manager and Cinder CSI driver of cloud-provider-openstack, then set --cloud-provider=external.
    reference: https://github.com/kubernetes/kubernetes/pull/67782
    evidence: documented

  - id: behavior/cloud-provider-openstack-controller-manager
    component: kube-controller-manager
    match:
      flag: {name: cloud-provider, values: [openstack]}
    lifecycle: {removed: "1.26"}
    message: The in-tree OpenStack cloud provider is gone, and kube-controller-manager does not start with it.
    help: Deploy the cloud controller manager and Cinder CSI driver of cloud-provider-openstack, then set --cloud-provider=external.
    reference: https://github.com/kubernetes/kubernetes/pull/67782
    evidence: documented

  - id: behavior/pod-security-warn-follows-enforce
    match:
      field:
        in: [v1 Namespace]
        path: metadata.labels["pod-security.kubernetes.io/enforce"]
        values: [baseline, restricted]
        unless: [{path: 'metadata.labels["pod-security.kubernetes.io/warn"]'}]
    lifecycle: {changed: "1.26"}
    severity: info
    message: Pod Security warns at the enforced level when no warn level is set, so applying a workload that breaks it prints a warning.
    help: >-
      Fix the workloads that it names: their pods are refused already.
    reference: https://github.com/kubernetes/kubernetes/pull/113491
    evidence: documented

  - id: behavior/aggregated-api-redirects
    lifecycle: {changed: "1.26"}
    message: kube-apiserver no longer passes on redirects from aggregated API servers.
    help: Make the extension server answer directly. Until it does, set --aggregator-reject-forwarding-redirect=false.
    reference: https://github.com/kubernetes/kubernetes/pull/112193
    evidence: documented

  - id: behavior/retroactive-default-storage-class
    lifecycle: {changed: "1.26"}
    severity: info
    message: An unbound claim with no storageClassName is given the default StorageClass as soon as there is one.
    help: Set storageClassName to "" on claims that must wait for a volume with no class.
    reference: https://github.com/kubernetes/kubernetes/pull/113329
    evidence: documented

  - id: behavior/feature-enabled-metric
    lifecycle: {changed: "1.26"}
    severity: info
    message: Components export the metric kubernetes_feature_enabled, with the name, stage and state of each feature gate.
    help: Read it from /metrics to see which gates are in force, also on a managed control plane.
    reference: https://github.com/kubernetes/kubernetes/pull/112690
    evidence: documented

  # skew/runtime/containerd-without-cri-v1 finds the nodes.
  - id: behavior/cri-v1alpha2-removed
    lifecycle: {changed: "1.26"}
    message: The kubelet speaks only CRI v1, so it cannot register a node that runs containerd 1.5 or older.
    help: >-
      Upgrade the container runtime before the kubelet: containerd needs 1.6 or later.
    reference: https://github.com/kubernetes/kubernetes/pull/110618
    evidence: documented
