# Changes of behaviour and default in Kubernetes 1.27.
version: 1
rules:
  - id: behavior/memory-throttling-factor-default
    component: kubelet
    match:
      - field:
          in: [kubelet.config.k8s.io/* KubeletConfiguration]
          path: featureGates.MemoryQoS
          values: ["true"]
          unless: [{path: memoryThrottlingFactor}]
      - flag: {name: feature-gates, pattern: '(.*,)?\s*MemoryQoS=true(,.*)?'}
    lifecycle: {changed: "1.27"}
    message: >-
      With MemoryQoS on, the default memoryThrottlingFactor rises from 0.8 to 0.9 and memory.high is computed differently, so throttling
      starts later.
    help: Set memoryThrottlingFactor yourself if workloads depend on being slowed well before their limit.
    reference: https://github.com/kubernetes/kubernetes/pull/115371
    evidence: documented

  - id: behavior/kubelet-api-qps-defaults
    match:
      field:
        in: [kubelet.config.k8s.io/* KubeletConfiguration]
        path: kubeAPIQPS
        missing: true
    lifecycle: {changed: "1.27"}
    severity: info
    message: >-
      The kubelet's default API rate limits rise: kubeAPIQPS from 5 to 50, and kubeAPIBurst from 10 to 100.
    help: Pods start faster in bulk. If a large cluster's API server is near its limit, set kubeAPIQPS and kubeAPIBurst yourself.
    reference: https://github.com/kubernetes/kubernetes/pull/116121
    evidence: documented

  - id: behavior/parallel-image-pull-limit
    match:
      field:
        in: [kubelet.config.k8s.io/* KubeletConfiguration]
        path: serializeImagePulls
        values: ["false"]
        unless: [{path: maxParallelImagePulls}]
    lifecycle: {changed: "1.27"}
    severity: info
    message: The new maxParallelImagePulls can cap parallel image pulls, which are otherwise unlimited.
    help: Set it if bursts of pulls saturate a node's disk or network.
    reference: https://github.com/kubernetes/kubernetes/pull/115220
    evidence: documented

  - id: behavior/ecr-credential-provider
    component: kubelet
    match:
      flag:
        name: cloud-provider
        values: [aws]
        unless: [{flag: image-credential-provider-config}]
    lifecycle: {removed: "1.27"}
    message: The kubelet's built-in AWS credential provider is gone, so pulls from ECR with the node's role fail.
    help: Install ecr-credential-provider on each node, and set --image-credential-provider-config and --image-credential-provider-bin-dir.
    reference: https://github.com/kubernetes/kubernetes/pull/116329
    evidence: documented

  - id: behavior/ecr-credential-provider-external-cloud
    component: kubelet
    match:
      - flag:
          name: provider-id
          pattern: 'aws://.*'
          unless: [{flag: image-credential-provider-config}, {flag: cloud-provider, values: [aws]}]
      - flag:
          name: pod-infra-container-image
          pattern: '\d+\.dkr\.ecr[.-].*'
          unless: [{flag: image-credential-provider-config}, {flag: cloud-provider, values: [aws]}]
    lifecycle: {changed: "1.27"}
    message: This kubelet runs on AWS and names no credential provider; the built-in one for ECR is gone.
    help: >-
      If the node pulls from ECR with its role, install ecr-credential-provider, and set --image-credential-provider-config and
      --image-credential-provider-bin-dir.
    reference: https://github.com/kubernetes/kubernetes/pull/116329
    evidence: documented

  - id: behavior/cloud-provider-aws-kubelet
    component: kubelet
    match:
      flag: {name: cloud-provider, values: [aws]}
    lifecycle: {removed: "1.27"}
    message: The in-tree AWS cloud provider is gone, and the kubelet does not start with it.
    help: Deploy the cloud controller manager of cloud-provider-aws and the EBS CSI driver, then set --cloud-provider=external.
    reference: https://github.com/kubernetes/kubernetes/pull/115838
    evidence: documented

  - id: behavior/cloud-provider-aws-controller-manager
    component: kube-controller-manager
    match:
      flag: {name: cloud-provider, values: [aws]}
    lifecycle: {removed: "1.27"}
    message: The in-tree AWS cloud provider is gone, and kube-controller-manager does not start with it.
    help: Deploy the cloud controller manager of cloud-provider-aws and the EBS CSI driver, then set --cloud-provider=external.
    reference: https://github.com/kubernetes/kubernetes/pull/115838
    evidence: documented

  - id: behavior/deleted-pods-reach-terminal-phase
    lifecycle: {changed: "1.27"}
    message: A deleted pod always reaches a terminal phase, so one with restartPolicy Always can end as Succeeded or Failed.
    help: Check controllers and alerts that assume such a pod never finishes.
    reference: https://github.com/kubernetes/kubernetes/pull/115331
    evidence: documented

  - id: behavior/invalid-topology-spread-selector
    match:
      field:
        in: [pod]
        path:
          - spec.topologySpreadConstraints[].labelSelector.matchExpressions[].values[]
          - spec.topologySpreadConstraints[].labelSelector.matchLabels.*
        not_pattern: '(([A-Za-z0-9][A-Za-z0-9_.-]{0,61})?[A-Za-z0-9])?|.*\$[A-Za-z({].*'
    lifecycle: {removed: "1.27"}
    message: A new pod is refused if the selector of a topology spread constraint holds a value that no label can have.
    help: Use at most 63 letters, digits, dashes, underscores and dots, with a letter or digit at each end.
    reference: https://github.com/kubernetes/kubernetes/pull/111802
    evidence: documented

  - id: behavior/match-label-keys-need-selector
    match:
      field:
        in: [pod]
        path: spec.topologySpreadConstraints[].matchLabelKeys
        empty: false
        unless: [{path: .labelSelector}]
    lifecycle: {removed: "1.27"}
    message: A topology spread constraint with matchLabelKeys and no labelSelector is refused.
    help: Add a labelSelector that picks the workload's pods.
    reference: https://github.com/kubernetes/kubernetes/pull/116535
    evidence: documented

  - id: behavior/statefulset-name-with-dots
    match:
      field: {in: [apps/* StatefulSet], path: metadata.name, pattern: '[a-z0-9-]+(\.[a-z0-9-]+)+'}
    lifecycle: {removed: "1.27"}
    message: A new StatefulSet is refused if its name has a dot.
    help: Use dashes. The name is part of each pod's hostname, so this StatefulSet could never create a pod.
    reference: https://github.com/kubernetes/kubernetes/pull/114172
    evidence: documented

  - id: behavior/kubelet-iptables-chains
    lifecycle: {changed: "1.27"}
    message: The kubelet no longer creates the iptables chains KUBE-MARK-MASQ, KUBE-MARK-DROP and KUBE-POSTROUTING.
    help: Upgrade network add-ons that jump to those chains, above all on nodes without kube-proxy.
    reference: https://github.com/kubernetes/kubernetes/pull/114472
    evidence: documented

  - id: behavior/legacy-token-warning
    lifecycle: {changed: "1.27"}
    severity: info
    message: Using an auto-generated service account token draws a warning, and labels its Secret kubernetes.io/legacy-token-last-used.
    help: Use the label to find the clients that still need such tokens, and move them to kubectl create token or a projected volume.
    reference: https://github.com/kubernetes/kubernetes/pull/114523
    evidence: documented

  - id: behavior/kms-v2-cache-size
    component: kube-apiserver
    match:
      field:
        in: [apiserver.config.k8s.io/* EncryptionConfiguration]
        path: resources[].providers[].kms.cachesize
        when: [{path: .apiVersion, values: [v2]}]
    lifecycle: {removed: "1.27"}
    message: kube-apiserver does not start if a KMS v2 provider has a cachesize.
    help: Delete it. Only KMS v1 has such a cache.
    reference: https://github.com/kubernetes/kubernetes/pull/113121
    evidence: documented

  - id: behavior/cloud-allocator-needs-provider
    component: kube-controller-manager
    match:
      flag:
        name: cidr-allocator-type
        values: [CloudAllocator]
        when: [{flag: allocate-node-cidrs, values: ["true"]}, {flag: cloud-provider, values: [external]}]
        unless: [{flag: controllers, pattern: '.*-(nodeipam|node-ipam-controller).*'}]
    lifecycle: {removed: "1.27"}
    message: kube-controller-manager does not start with CloudAllocator and no cloud provider of its own.
    help: Leave the allocation to the cloud controller manager, and set --allocate-node-cidrs=false here.
    reference: https://github.com/kubernetes/kubernetes/pull/114596
    evidence: documented
