# Changes of behaviour and default in Kubernetes 1.36.
version: 1
rules:
  # An IPv4 octet with a leading zero, or an IPv4-mapped IPv6 address.
  - id: behavior/ambiguous-ip-address
    match:
      - field:
          in: [v1 Service]
          path: ['spec.externalIPs[]', 'spec.loadBalancerSourceRanges[]', spec.clusterIP]
          pattern: '([0-9]+\.)*0[0-9][0-9./]*|::ffff:[0-9]+\..*'
      - field:
          in: [networking.k8s.io/* NetworkPolicy]
          path:
            - spec.ingress[].from[].ipBlock.cidr
            - spec.ingress[].from[].ipBlock.except[]
            - spec.egress[].to[].ipBlock.cidr
            - spec.egress[].to[].ipBlock.except[]
          pattern: '([0-9]+\.)*0[0-9][0-9./]*|::ffff:[0-9]+\..*'
      - field: {in: [v1 Endpoints], path: 'subsets[].*[].ip', pattern: '([0-9]+\.)*0[0-9][0-9./]*|::ffff:[0-9]+\..*'}
      - field: {in: [pod], path: ['spec.hostAliases[].ip', 'spec.dnsConfig.nameservers[]'], pattern: '([0-9]+\.)*0[0-9][0-9./]*|::ffff:[0-9]+\..*'}
    lifecycle: {removed: "1.36"}
    message: An IP address with leading zeros, or an IPv4 address written as IPv6, is refused.
    help: Write it in plain form, such as 10.0.0.5.
    reference: https://github.com/kubernetes/kubernetes/pull/137053
    evidence: documented

  # An IPv4 range with a non-zero octet that lies wholly past the prefix.
  - id: behavior/cidr-with-host-bits
    match:
      - field:
          in: [v1 Service]
          path: spec.loadBalancerSourceRanges[]
          pattern: '[0-9.]+\.[1-9][0-9]*(/(1?[0-9]|2[0-4])|\.0/(1[0-6]|[0-9])|\.0\.0/[0-8])'
      - field:
          in: [networking.k8s.io/* NetworkPolicy]
          path:
            - spec.ingress[].from[].ipBlock.cidr
            - spec.ingress[].from[].ipBlock.except[]
            - spec.egress[].to[].ipBlock.cidr
            - spec.egress[].to[].ipBlock.except[]
          pattern: '[0-9.]+\.[1-9][0-9]*(/(1?[0-9]|2[0-4])|\.0/(1[0-6]|[0-9])|\.0\.0/[0-8])'
    lifecycle: {removed: "1.36"}
    message: A CIDR whose address has bits set past its prefix, such as 192.168.0.5/24, is refused.
    help: Write the network (192.168.0.0/24) or the one host (192.168.0.5/32), whichever you meant.
    reference: https://github.com/kubernetes/kubernetes/pull/137053
    evidence: documented

  - id: behavior/audit-log-retention-defaults
    component: kube-apiserver
    match:
      - flag: {name: audit-log-path, not_pattern: '-|', unless: [{flag: audit-log-maxage}]}
      - flag: {name: audit-log-path, not_pattern: '-|', when: [{flag: audit-log-maxage}], unless: [{flag: audit-log-maxbackup}]}
    lifecycle: {changed: "1.36"}
    message: Rotated audit logs are now deleted by default, after 366 days or beyond 100 files.
    help: Set both --audit-log-maxage and --audit-log-maxbackup to what you must retain; 0 keeps everything.
    reference: https://github.com/kubernetes/kubernetes/pull/136478
    evidence: documented

  - id: behavior/audit-log-max-size-zero
    component: kube-apiserver
    match:
      flag: {name: audit-log-maxsize, values: ["0"]}
    lifecycle: {changed: "1.36"}
    message: --audit-log-maxsize=0 turns rotation off, so the audit log can fill the disk.
    help: Remove the flag to rotate at 100 MB, unless another program rotates the file.
    reference: https://github.com/kubernetes/kubernetes/pull/136478
    evidence: documented

  - id: behavior/dra-status-permissions
    match:
      field:
        in: [rbac.authorization.k8s.io/* Role, rbac.authorization.k8s.io/* ClusterRole]
        path: rules[].resources[]
        values: [resourceclaims/status]
        when: [{path: '.verbs[]', values: [update, patch, "*"]}]
        unless: [{path: 'rules[].resources[]', values: [resourceclaims/binding, resourceclaims/driver]}]
    lifecycle: {changed: "1.36"}
    message: Writing a ResourceClaim's status needs further permissions, which this role does not grant.
    help: >-
      Give schedulers update and patch on resourceclaims/binding. Give drivers associated-node:update or arbitrary-node:update on
      resourceclaims/driver.
    reference: https://github.com/kubernetes/kubernetes/pull/134947
    evidence: documented

  - id: behavior/kubeadm-flex-volume-mount
    lifecycle: {changed: "1.36"}
    message: kubeadm no longer mounts the FlexVolume directory into kube-controller-manager.
    help: Move to a CSI driver, or add the directory with extraVolumes and set --flex-volume-plugin-dir.
    reference: https://github.com/kubernetes/kubernetes/pull/136423
    evidence: documented

  - id: behavior/kubeadm-etcd-3-6
    component: kubeadm
    match:
      field: {in: [kubeadm.k8s.io/* ClusterConfiguration], path: etcd.local.imageTag, pattern: 'v?3\.[0-5]\..*'}
    lifecycle: {changed: "1.36"}
    message: kubeadm no longer supports etcd before 3.6, and passes flags of 3.6 to it.
    help: Upgrade etcd to 3.6 first, and remove or raise imageTag.
    reference: https://github.com/kubernetes/kubernetes/pull/135701
    evidence: documented

  - id: behavior/init-container-resize-restart
    match:
      field:
        in: [pod]
        path: spec.initContainers[].resizePolicy[].restartPolicy
        values: [RestartContainer]
        unless: [{path: 'spec.initContainers[].restartPolicy', values: [Always]}]
    lifecycle: {removed: "1.36"}
    message: An init container that is not a sidecar may not have the resize policy RestartContainer.
    help: Remove its resizePolicy; such a container could never be resized.
    reference: https://github.com/kubernetes/kubernetes/pull/137458
    evidence: documented

  - id: behavior/conntrack-max-capped
    lifecycle: {changed: "1.36"}
    severity: info
    message: kube-proxy caps the nf_conntrack_max that it computes at 1,048,576.
    help: On large, busy nodes, compare nf_conntrack_count with that figure before the upgrade.
    reference: https://github.com/kubernetes/kubernetes/pull/137002
    evidence: documented

  - id: behavior/kubeadm-extra-args-order
    lifecycle: {changed: "1.36"}
    severity: info
    message: kubeadm keeps extraArgs in the order you wrote them, and no longer sorts them.
    help: Check the order of repeated flags, such as service-account-issuer.
    reference: https://github.com/kubernetes/kubernetes/pull/135400
    evidence: documented

  - id: behavior/negative-image-age
    component: kubelet
    match:
      field:
        in: [kubelet.config.k8s.io/* KubeletConfiguration]
        path: imageMinimumGCAge
        pattern: '-.*'
    lifecycle: {removed: "1.36"}
    message: The kubelet does not start with a negative imageMinimumGCAge.
    help: Set it to a positive time, or delete it.
    reference: https://github.com/kubernetes/kubernetes/pull/135997
    evidence: documented
