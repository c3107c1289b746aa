# Changes of behaviour and default in Kubernetes 1.16.
version: 1
rules:
  - id: behavior/dual-stack-cloud-allocator
    component: kube-controller-manager
    match:
      flag:
        name: cidr-allocator-type
        values: [CloudAllocator]
        when: [{flag: cluster-cidr, pattern: '.+,.+'}]
    lifecycle: {changed: "1.16"}
    severity: error
    message: Dual-stack pod ranges do not work with --cidr-allocator-type=CloudAllocator.
    help: Use RangeAllocator, the default, or give --cluster-cidr a single range.
    reference: https://github.com/kubernetes/kubernetes/pull/73977
    evidence: documented

  - id: behavior/cluster-cidr-over-two
    component: kube-controller-manager
    match:
      flag:
        name: cluster-cidr
        pattern: '[^,]+,[^,]+,.+'
        when: [{flag: allocate-node-cidrs, values: ["true"]}]
    lifecycle: {removed: "1.16"}
    message: kube-controller-manager exits when it has to allocate node ranges from more than two --cluster-cidr entries.
    help: Give --cluster-cidr one range, or one IPv4 and one IPv6 range.
    reference: https://github.com/kubernetes/kubernetes/pull/73977
    evidence: documented

  - id: behavior/cluster-cidr-extra-ranges
    component: kube-controller-manager
    match:
      flag:
        name: cluster-cidr
        pattern: '[^,]+,[^,]+,.+'
        unless: [{flag: allocate-node-cidrs, values: ["true"]}]
    lifecycle: {removed: "1.16"}
    severity: warning
    message: Dual-stack takes two ranges from --cluster-cidr at most; the others are never used.
    help: Keep one IPv4 and one IPv6 range. With --allocate-node-cidrs, a third range stops kube-controller-manager.
    reference: https://github.com/kubernetes/kubernetes/pull/73977
    evidence: documented

  - id: behavior/load-balancer-finalizer
    lifecycle: {changed: "1.16"}
    severity: info
    message: A LoadBalancer Service is deleted only after its cloud load balancer is gone.
    help: Allow for slower deletes in teardown scripts. If a Service stays in Terminating, read its events for the cloud's error.
    reference: https://github.com/kubernetes/kubernetes/pull/81691
    evidence: documented

  - id: behavior/node-exclusion-labels
    match:
      field:
        in: [v1 Node]
        path:
          - metadata.labels["node.kubernetes.io/exclude-balancer"]
          - metadata.labels["node.kubernetes.io/exclude-disruption"]
    lifecycle: {changed: "1.16"}
    severity: info
    message: >-
      The alpha labels node.kubernetes.io/exclude-balancer and node.kubernetes.io/exclude-disruption start to replace reliance on node-role
      labels.
    help: >-
      Label the nodes to leave out of load balancing or disruption counts. From 1.21 node roles no longer do it, and the load balancer label
      to use is node.kubernetes.io/exclude-from-external-load-balancers.
    reference: https://github.com/kubernetes/kubernetes/pull/80238
    evidence: documented

  - id: behavior/kube-proxy-cleanup-exit-code
    component: kube-proxy
    match:
      flag: {name: cleanup, values: ["true"]}
    lifecycle: {changed: "1.16"}
    severity: info
    message: kube-proxy --cleanup exits 0 when it succeeds, where it used to exit 255.
    help: Drop any workaround that ignores its exit code, so that a failed cleanup shows.
    reference: https://github.com/kubernetes/kubernetes/pull/78775
    evidence: documented

  # The pattern names the refused keys that are seen in practice, not every one.
  - id: behavior/kubelet-reserved-node-labels
    component: kubelet
    match:
      flag:
        name: node-labels
        pattern: '(.*,)?\s*(node-role\.kubernetes\.io/[^,=]+|node-restriction\.kubernetes\.io/[^,=]+|kubernetes\.io/role)([=,].*)?'
    lifecycle: {removed: "1.16"}
    message: The kubelet does not start when --node-labels sets a node role or another reserved kubernetes.io label.
    help: Use a key under node.kubernetes.io/ or your own domain, or set the label through the API after the node has joined.
    reference: https://github.com/kubernetes/kubernetes/pull/79305
    evidence: verified

  - id: behavior/cpu-manager-unknown-policy
    component: kubelet
    match:
      - flag: {name: cpu-manager-policy, not_pattern: 'none|static||.*\$.*'}
      - field: {in: [kubelet.config.k8s.io/* KubeletConfiguration], path: cpuManagerPolicy, not_pattern: 'none|static||.*\$.*'}
    lifecycle: {removed: "1.16"}
    message: The kubelet fails on an unknown CPU manager policy, where it used to fall back to none.
    help: Set the policy to none or static, in lower case.
    reference: https://github.com/kubernetes/kubernetes/pull/80294
    evidence: documented

  - id: behavior/container-hash-changed
    lifecycle: {changed: "1.16"}
    message: The kubelet hashes container specs differently, so upgrading it in place can restart the node's containers.
    help: Drain each node before you upgrade its kubelet.
    reference: https://github.com/kubernetes/kubernetes/pull/57741
    evidence: documented

  - id: behavior/kubeadm-deletes-bootstrap-kubeconfig
    lifecycle: {changed: "1.16"}
    message: kubeadm deletes bootstrap-kubelet.conf once the node has its own certificate.
    help: Point scripts that read that file at /etc/kubernetes/kubelet.conf.
    reference: https://github.com/kubernetes/kubernetes/pull/80676
    evidence: documented

  - id: behavior/coredns-proxy-plugin
    match:
      field:
        in: [v1 ConfigMap]
        path: data.Corefile
        pattern: '(?s)(.*\n)?[ \t]*proxy[ \t]+\S.*'
    lifecycle: {changed: "1.16"}
    message: The CoreDNS that kubeadm installs moves from the proxy plugin to forward.
    help: Replace proxy with forward in the Corefile, and add the ready plugin, which the readiness probe now calls.
    reference: https://github.com/kubernetes/kubernetes/pull/82127
    evidence: documented

  - id: behavior/oidc-not-before
    component: kube-apiserver
    match:
      flag: {name: oidc-issuer-url}
    lifecycle: {changed: "1.16"}
    severity: info
    message: kube-apiserver refuses an ID token until the time in its nbf claim.
    help: Keep the clocks of the identity provider and the control plane in step.
    reference: https://github.com/kubernetes/kubernetes/pull/81413
    evidence: documented
