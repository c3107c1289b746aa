# Changes of behaviour and default in Kubernetes 1.29.
version: 1
rules:
  - id: behavior/cloud-providers-off-kubelet
    component: kubelet
    match:
      flag:
        name: cloud-provider
        values: [azure, gce, vsphere]
        unless: [{gate: DisableCloudProviders, values: ["false"]}]
    lifecycle: {removed: "1.29"}
    message: In-tree cloud providers are switched off, and the kubelet does not start with one.
    help: >-
      Deploy the cloud's own cloud controller manager, then set --cloud-provider=external. DisableCloudProviders=false keeps Azure and
      vSphere through 1.29, and GCE through 1.30.
    reference: https://github.com/kubernetes/kubernetes/pull/117503
    evidence: documented

  - id: behavior/cloud-providers-off-controller-manager
    component: kube-controller-manager
    match:
      flag:
        name: cloud-provider
        values: [azure, gce, vsphere]
        unless: [{gate: DisableCloudProviders, values: ["false"]}]
    lifecycle: {removed: "1.29"}
    message: In-tree cloud providers are switched off, and kube-controller-manager does not start with one.
    help: >-
      Deploy the cloud's own cloud controller manager, then set --cloud-provider=external. DisableCloudProviders=false keeps Azure and
      vSphere through 1.29, and GCE through 1.30.
    reference: https://github.com/kubernetes/kubernetes/pull/117503
    evidence: documented

  - id: behavior/cloud-credential-providers-off
    lifecycle: {changed: "1.29"}
    message: The kubelet's built-in credential providers for Azure and Google registries are switched off.
    help: >-
      If nodes pull private images with their cloud identity, install the cloud's credential provider and set
      --image-credential-provider-config.
    reference: https://github.com/kubernetes/kubernetes/pull/117503
    evidence: documented

  - id: behavior/external-cloud-node-address
    component: kubelet
    match:
      flag:
        name: cloud-provider
        values: [external]
        unless: [{flag: node-ip}]
    lifecycle: {changed: "1.29"}
    severity: info
    message: With an external cloud provider and no --node-ip, a new node has no address until the cloud controller manager gives it one.
    help: Set --node-ip if pods that start before that, such as the cloud controller manager itself, need the node's address.
    reference: https://github.com/kubernetes/kubernetes/pull/121028
    evidence: documented

  - id: behavior/cronjob-time-zone-in-schedule
    match:
      field: {in: [batch/* CronJob], path: spec.schedule, pattern: '\s*(CRON_)?TZ=.*'}
    lifecycle: {removed: "1.29"}
    message: A new CronJob is refused if its schedule holds TZ or CRON_TZ.
    help: Move the zone to spec.timeZone.
    reference: https://github.com/kubernetes/kubernetes/pull/116252
    evidence: documented

  - id: behavior/kms-v1-off
    component: kube-apiserver
    match:
      field:
        in: [apiserver.config.k8s.io/* EncryptionConfiguration]
        path: resources[].providers[].kms
        unless: [{path: .kms.apiVersion, values: [v2]}]
    lifecycle: {removed: "1.29"}
    severity: warning
    message: kube-apiserver does not start with a KMS v1 provider, unless it is given --feature-gates=KMSv1=true.
    help: Set the gate for the upgrade. Then put a provider with apiVersion v2 first, rewrite every encrypted object, and remove this one.
    reference: https://github.com/kubernetes/kubernetes/pull/121485
    evidence: documented

  - id: behavior/sysctl-with-host-namespace
    match:
      - field:
          in: [pod]
          path: spec.securityContext.sysctls[].name
          pattern: 'net[./].*'
          when: [{path: spec.hostNetwork, values: ["true"]}]
      - field:
          in: [pod]
          path: spec.securityContext.sysctls[].name
          pattern: 'kernel[./](shm|msg|sem).*|fs[./]mqueue[./].*'
          when: [{path: spec.hostIPC, values: ["true"]}]
    lifecycle: {removed: "1.29"}
    message: The API server refuses a pod that sets a sysctl of a namespace that it shares with the host.
    help: Remove the sysctl from the pod, and set it on the node.
    reference: https://github.com/kubernetes/kubernetes/pull/118705
    evidence: documented

  - id: behavior/legacy-token-cleanup
    match:
      field: {in: [v1 ServiceAccount], path: 'secrets[].name', pattern: '.+-token-[bcdfghj-np-tv-xz24-9]{5}'}
    lifecycle: {changed: "1.29"}
    severity: info
    message: A generated token Secret that no pod mounts stops working after a year without use, and is later deleted.
    help: >-
      For a token that is used rarely, such as one for emergencies, create the Secret yourself and leave it out of the ServiceAccount's
      secrets.
    reference: https://github.com/kubernetes/kubernetes/pull/120682
    evidence: documented

  - id: behavior/kubeadm-super-admin
    lifecycle: {changed: "1.29"}
    message: kubeadm's admin.conf gets its rights through RBAC; the credential that bypasses RBAC moves to super-admin.conf.
    help: Keep super-admin.conf somewhere safe. Static pods that call the API before kubeadm init has finished cannot use admin.conf.
    reference: https://github.com/kubernetes/sig-release/blob/master/releases/release-1.29/release-notes/release-notes-draft.md
    evidence: documented

  - id: behavior/load-balancer-status-on-other-types
    lifecycle: {changed: "1.29"}
    message: status.loadBalancer can be set only on a Service of type LoadBalancer.
    help: Upgrade controllers that write it on other Services.
    reference: https://github.com/kubernetes/kubernetes/pull/119789
    evidence: documented

  - id: behavior/kube-proxy-lowers-sysctls
    component: kube-proxy
    lifecycle: {changed: "1.29"}
    message: kube-proxy sets its conntrack sysctls even where that lowers the node's value.
    help: Put the values you want in kube-proxy's conntrack settings, or set those to 0 to leave the node's alone.
    reference: https://github.com/kubernetes/kubernetes/pull/120448
    evidence: documented

  - id: behavior/cloud-providers-off-apiserver
    component: kube-apiserver
    match:
      - flag: {name: cloud-provider, values: [aws, openstack]}
      - flag: {name: cloud-provider, values: [azure, gce, vsphere], unless: [{gate: DisableCloudProviders, values: ["false"]}]}
    lifecycle: {removed: "1.29"}
    message: kube-apiserver does not start with an in-tree cloud provider.
    help: Delete --cloud-provider and --cloud-config from kube-apiserver, and deploy the cloud's own cloud controller manager.
    reference: https://github.com/kubernetes/kubernetes/pull/117503
    evidence: documented

  - id: behavior/storage-media-type
    component: kube-apiserver
    match:
      flag: {name: storage-media-type, not_pattern: 'application/(json|yaml|cbor|vnd\.kubernetes\.protobuf)'}
    lifecycle: {removed: "1.29"}
    message: kube-apiserver does not start with a --storage-media-type that it does not know.
    help: Use application/json, application/yaml or application/vnd.kubernetes.protobuf.
    reference: https://github.com/kubernetes/kubernetes/pull/121325
    evidence: documented
