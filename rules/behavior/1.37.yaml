# Changes of behaviour and default in Kubernetes 1.37.
version: 1
rules:
  - id: behavior/selinux-mount
    lifecycle: {changed: "1.37"}
    message: On nodes with SELinux, volumes are mounted with one label, so pods with different labels can no longer share a volume there.
    help: >-
      Find conflicts on 1.36 with kube-controller-manager's selinux-warning-controller, and set securityContext.seLinuxChangePolicy to
      Recursive on those pods.
    reference: https://github.com/kubernetes/kubernetes/pull/139956
    evidence: documented

  - id: behavior/event-qps-zero-unlimited
    component: kubelet
    match:
      - flag: {name: event-qps, values: ["0"]}
      - field: {in: [kubelet.config.k8s.io/* KubeletConfiguration], path: eventRecordQPS, values: ["0"]}
    lifecycle: {changed: "1.37"}
    message: An event rate of 0 now means no limit.
    help: Set a number, such as 50, if you want the kubelet's events to stay limited.
    reference: https://github.com/kubernetes/kubernetes/pull/117119
    evidence: documented

  - id: behavior/kube-proxy-mode-unset
    component: kube-proxy
    match:
      - field: {in: [kubeproxy.config.k8s.io/* KubeProxyConfiguration], path: mode, missing: true}
      - field: {in: [kubeproxy.config.k8s.io/* KubeProxyConfiguration], path: mode, values: [""]}
    lifecycle: {changed: "1.37"}
    severity: info
    message: kube-proxy warns when no mode is set, because the default is due to change from iptables to nftables.
    help: Set mode to iptables to stay as you are, or move to nftables.
    reference: https://github.com/kubernetes/kubernetes/pull/139777
    evidence: documented

  - id: behavior/memory-throttling-opt-in
    component: kubelet
    match:
      field:
        in: [kubelet.config.k8s.io/* KubeletConfiguration]
        path: featureGates.MemoryQoS
        values: ["true"]
        unless: [{path: memoryThrottlingFactor}]
    lifecycle: {changed: "1.37"}
    message: memoryThrottlingFactor has no default, so MemoryQoS no longer sets memory.high on this node.
    help: Set memoryThrottlingFactor to 0.9 to keep throttling as it was.
    reference: https://github.com/kubernetes/kubernetes/pull/140007
    evidence: documented

  - id: behavior/webhooks-skip-review-resources
    match:
      field:
        in: [admissionregistration.k8s.io/* ValidatingWebhookConfiguration, admissionregistration.k8s.io/* MutatingWebhookConfiguration]
        path: webhooks[].rules[].resources[]
        values: [tokenreviews, subjectaccessreviews, localsubjectaccessreviews, selfsubjectaccessreviews, selfsubjectrulesreviews, selfsubjectreviews]
    lifecycle: {changed: "1.37"}
    message: Admission webhooks are no longer called for token and access reviews.
    help: Enforce this policy in an authorizer. Until then, kube-apiserver's ExcludeAdmissionWebhookVirtualResources=false gate keeps the calls.
    reference: https://github.com/kubernetes/kubernetes/pull/140019
    evidence: documented

  - id: behavior/image-volume-needs-reference
    match:
      - field: {in: [pod], path: 'spec.volumes[].image.reference', missing: true}
      - field: {in: [pod], path: 'spec.volumes[].image.reference', values: [""]}
    lifecycle: {removed: "1.37"}
    message: A pod template is refused if an image volume has no reference.
    help: Name the image in the template; a webhook can no longer add it to the pod later.
    reference: https://github.com/kubernetes/kubernetes/pull/135989
    evidence: documented

  - id: behavior/static-pod-references-final
    lifecycle: {changed: "1.37"}
    message: The gate that let static pods go on referring to API objects is gone.
    help: If kubelets ran with PreventStaticPodAPIReferences=false, replace those references with files mounted from the host.
    reference: https://github.com/kubernetes/kubernetes/pull/140226
    evidence: documented

  - id: behavior/kubelet-logs-its-configuration
    lifecycle: {changed: "1.37"}
    message: The kubelet logs its effective configuration when it starts.
    help: Grant nodes/log only to people who may see that configuration.
    reference: https://github.com/kubernetes/kubernetes/pull/139837
    evidence: documented

  - id: behavior/eviction-excludes-huge-pages
    lifecycle: {changed: "1.37"}
    message: memory.available no longer counts memory reserved for huge pages, so such nodes start to evict sooner.
    help: Review eviction thresholds and free memory on nodes with huge pages.
    reference: https://github.com/kubernetes/kubernetes/pull/138127
    evidence: documented

  - id: behavior/statefulset-max-unavailable
    match:
      field:
        in: [apps/v1 StatefulSet]
        path: spec.updateStrategy.rollingUpdate.maxUnavailable
        not_pattern: '1'
    lifecycle: {changed: "1.37"}
    message: A StatefulSet's maxUnavailable takes effect by default, so a rollout can stop several pods at once.
    help: Check that the application keeps its quorum with that many pods down.
    reference: https://github.com/kubernetes/kubernetes/pull/139466
    evidence: documented

  - id: behavior/webhook-load-balancing
    component: kube-apiserver
    match:
      flag: {name: enable-aggregator-routing, values: ["true"]}
    lifecycle: {changed: "1.37"}
    severity: info
    message: Calls to an admission webhook are spread over all its endpoints.
    help: Check that every replica of each webhook can serve, not only a leader.
    reference: https://github.com/kubernetes/kubernetes/pull/139237
    evidence: documented

  - id: behavior/advertise-address-not-local
    component: kube-apiserver
    match:
      flag:
        name: advertise-address
        pattern: '127\..*|169\.254\..*|::1|fe80:.*'
        unless: [{flag: endpoint-reconciler-type, values: [none]}]
    lifecycle: {removed: "1.37"}
    message: kube-apiserver does not start with a loopback or link-local --advertise-address.
    help: Give an address that pods can reach or, for a server with no pods, set --endpoint-reconciler-type=none.
    reference: https://github.com/kubernetes/kubernetes/pull/138102
    evidence: documented

  - id: behavior/throttling-needs-memory-qos
    component: kubelet
    match:
      field:
        in: [kubelet.config.k8s.io/* KubeletConfiguration]
        path: memoryThrottlingFactor
        not_pattern: '0\.90*'
        when: [{path: featureGates.MemoryQoS, values: ["false"]}]
    lifecycle: {removed: "1.37"}
    message: The kubelet does not start with a memoryThrottlingFactor of your own while MemoryQoS is off.
    help: Delete the field, or switch the gate on.
    reference: https://github.com/kubernetes/kubernetes/pull/140007
    evidence: documented
