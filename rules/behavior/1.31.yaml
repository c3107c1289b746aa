# Changes of behaviour and default in Kubernetes 1.31.
version: 1
rules:
  - id: behavior/cloud-provider-gce-kubelet
    component: kubelet
    match:
      flag:
        name: cloud-provider
        values: [gce]
        when: [{gate: DisableCloudProviders, values: ["false"]}]
    lifecycle: {removed: "1.31"}
    message: The in-tree GCE cloud provider and credential provider are gone; DisableCloudProviders=false no longer keeps them.
    help: Deploy the cloud controller manager and credential provider of cloud-provider-gcp, then set --cloud-provider=external.
    reference: https://github.com/kubernetes/kubernetes/pull/124519
    evidence: documented

  - id: behavior/cloud-provider-gce-controller-manager
    component: kube-controller-manager
    match:
      flag:
        name: cloud-provider
        values: [gce]
        when: [{gate: DisableCloudProviders, values: ["false"]}]
    lifecycle: {removed: "1.31"}
    message: The in-tree GCE cloud provider is gone; DisableCloudProviders=false no longer keeps it.
    help: Deploy the cloud controller manager of cloud-provider-gcp, then set --cloud-provider=external.
    reference: https://github.com/kubernetes/kubernetes/pull/124519
    evidence: documented

  - id: behavior/cgroup-v1-maintenance
    lifecycle: {changed: "1.31"}
    severity: info
    message: >-
      cgroup v1 is in maintenance: the kubelet warns on such a node, and from 1.35 refuses it by default.
    help: Find those nodes with stat -fc %T /sys/fs/cgroup, which prints tmpfs on v1, and move them to an image with cgroup v2.
    reference: https://github.com/kubernetes/kubernetes/pull/125328
    evidence: documented

  - id: behavior/kubeadm-etcd-health-endpoints
    component: kubeadm
    match:
      field:
        in: [kubeadm.k8s.io/* ClusterConfiguration]
        path: etcd.local.imageTag
        pattern: 'v?3\.([0-4]\.\d+|5\.(\d|10))([^0-9].*)?'
    lifecycle: {removed: "1.31"}
    message: kubeadm probes etcd at /livez and /readyz, which etcd has only from 3.5.11.
    help: Remove imageTag, or raise it to 3.5.11 or later.
    reference: https://github.com/kubernetes/kubernetes/pull/124465
    evidence: documented

  # Cg== is a lone newline, a placeholder that scaffolding tools leave for a CA injector.
  - id: behavior/crd-invalid-ca-bundle
    match:
      field:
        in: [apiextensions.k8s.io/v1 CustomResourceDefinition]
        path: spec.conversion.webhook.clientConfig.caBundle
        values: ["Cg=="]
    lifecycle: {removed: "1.31"}
    message: A CustomResourceDefinition is not served while its caBundle is invalid, and applying this placeholder over a valid bundle is refused.
    help: Remove caBundle from the manifest, and let the CA injector add it.
    reference: https://github.com/kubernetes/kubernetes/pull/124061
    evidence: documented

  - id: behavior/strict-encryption-configuration
    component: kube-apiserver
    match:
      flag: {name: encryption-provider-config}
    lifecycle: {changed: "1.31"}
    message: kube-apiserver does not start if the encryption configuration has an unknown or duplicate field.
    help: Check the file's spelling and indentation; note that cachesize is all lower case.
    reference: https://github.com/kubernetes/kubernetes/pull/124912
    evidence: documented

  - id: behavior/nftables-minimum-kernel
    component: kube-proxy
    match:
      - flag: {name: proxy-mode, values: [nftables]}
      - field: {in: [kubeproxy.config.k8s.io/* KubeProxyConfiguration], path: mode, values: [nftables]}
    lifecycle: {changed: "1.31"}
    message: The nftables mode needs Linux 5.13 and nft 1.0.1, or later.
    help: Upgrade older nodes first, or use iptables mode.
    reference: https://github.com/kubernetes/kubernetes/pull/124152
    evidence: documented

  - id: behavior/apparmor-needs-node-support
    lifecycle: {changed: "1.31"}
    message: The kubelet fails a pod that asks for an AppArmor profile on a node without AppArmor.
    help: Keep such pods on nodes that have it, with a node selector.
    reference: https://github.com/kubernetes/kubernetes/pull/125776
    evidence: documented

  - id: behavior/serving-certificate-waits-for-address
    component: kubelet
    match:
      - flag: {name: rotate-server-certificates, values: ["true"]}
      - field: {in: [kubelet.config.k8s.io/* KubeletConfiguration], path: serverTLSBootstrap, values: ["true"]}
    lifecycle: {changed: "1.31"}
    severity: info
    message: The kubelet asks for its serving certificate only once its node has an IP address.
    help: With an external cloud provider, expect logs and exec to fail until the node has been initialised.
    reference: https://github.com/kubernetes/kubernetes/pull/125813
    evidence: documented

  - id: behavior/reclaim-policy-honoured
    lifecycle: {changed: "1.31"}
    message: A volume whose reclaim policy is Delete loses its storage even if the PersistentVolume is deleted before its claim.
    help: Set the policy to Retain before you delete a PersistentVolume whose data you want to keep.
    reference: https://github.com/kubernetes/kubernetes/pull/124842
    evidence: documented

  - id: behavior/apiserver-logs-handler-off
    lifecycle: {changed: "1.31"}
    message: kube-apiserver no longer serves /logs by default.
    help: Collect control-plane logs on the host, or set --enable-logs-handler.
    reference: https://github.com/kubernetes/kubernetes/pull/125787
    evidence: documented

  - id: behavior/kubeadm-pki-mount
    lifecycle: {changed: "1.31"}
    message: kubeadm mounts only /etc/pki/ca-trust and /etc/pki/tls/certs into the control plane, not all of /etc/pki.
    help: Add extraVolumes for any other file under /etc/pki that a component's flags name.
    reference: https://github.com/kubernetes/kubernetes/pull/124361
    evidence: documented

  - id: behavior/emulated-release-apiserver
    component: kube-apiserver
    match:
      flag: {name: emulated-version, not_behind: [0, 3]}
    lifecycle: {removed: "1.31"}
    message: kube-apiserver does not start unless --emulated-version names its own minor, or one of the three before.
    help: Raise the emulated version before you upgrade the binary.
    reference: https://github.com/kubernetes/enhancements/tree/master/keps/sig-architecture/4330-compatibility-versions
    evidence: documented

  - id: behavior/emulated-release-controller-manager
    component: kube-controller-manager
    match:
      flag: {name: emulated-version, not_behind: [0, 3]}
    lifecycle: {removed: "1.31"}
    message: kube-controller-manager does not start unless --emulated-version names its own minor, or one of the three before.
    help: Raise the emulated version before you upgrade the binary.
    reference: https://github.com/kubernetes/enhancements/tree/master/keps/sig-architecture/4330-compatibility-versions
    evidence: documented

  - id: behavior/emulated-release-scheduler
    component: kube-scheduler
    match:
      flag: {name: emulated-version, not_behind: [0, 3]}
    lifecycle: {removed: "1.31"}
    message: kube-scheduler does not start unless --emulated-version names its own minor, or one of the three before.
    help: Raise the emulated version before you upgrade the binary.
    reference: https://github.com/kubernetes/enhancements/tree/master/keps/sig-architecture/4330-compatibility-versions
    evidence: documented

  - id: behavior/kms-cache-size-misspelt
    component: kube-apiserver
    match:
      field:
        in: [apiserver.config.k8s.io/* EncryptionConfiguration]
        path: resources[].providers[].kms.cacheSize
    lifecycle: {removed: "1.31"}
    message: kube-apiserver does not start with cacheSize, which it used to ignore.
    help: Delete it or, for KMS v1, write cachesize.
    reference: https://github.com/kubernetes/kubernetes/pull/124912
    evidence: verified

  - id: behavior/cors-origins-pinned
    component: kube-apiserver
    match:
      # An entry with neither ^ nor //, or with neither $ nor a colon.
      flag: {name: cors-allowed-origins, pattern: '(.*,)?([^,^/{}]+|[^,$:{}]+)(,.*)?'}
    lifecycle: {removed: "1.31"}
    message: kube-apiserver does not start unless each pattern in --cors-allowed-origins is pinned to both ends of the host.
    help: Start each with ^ or //, and end it with $ or a colon, as in //example\.com(:|$).
    reference: https://github.com/kubernetes/kubernetes/pull/112809
    evidence: verified
