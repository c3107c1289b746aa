# Changes of behaviour and default in Kubernetes 1.34.
version: 1
rules:
  # A static pod looks like any other pod; these are the marks of those that kubeadm writes.
  - id: behavior/static-pod-api-references
    match:
      field:
        in: [v1 Pod]
        path:
          - spec.serviceAccountName
          - spec.volumes[].configMap
          - spec.volumes[].secret
          - spec.volumes[].persistentVolumeClaim
          - spec.containers[].envFrom[].*.name
          - spec.containers[].env[].valueFrom.secretKeyRef
          - spec.containers[].env[].valueFrom.configMapKeyRef
        empty: false
        when:
          - {path: metadata.labels.tier, values: [control-plane]}
          - {path: metadata.labels.component, values: [etcd, kube-apiserver, kube-controller-manager, kube-scheduler]}
        unless: [{path: metadata.uid}]
    lifecycle: {removed: "1.34"}
    message: The kubelet refuses a static pod that refers to a ServiceAccount, ConfigMap, Secret, claim or other API object.
    help: Check every manifest in the kubelet's staticPodPath, and replace such references with files mounted from the host.
    reference: https://github.com/kubernetes/kubernetes/pull/131837
    evidence: documented

  - id: behavior/pod-security-probe-host
    match:
      field:
        in: [container]
        path:
          - livenessProbe.*.host
          - readinessProbe.*.host
          - startupProbe.*.host
          - lifecycle.*.*.host
        empty: false
        unless: [{path: image, pattern: '(.*/)?(etcd|kube-apiserver|kube-controller-manager|kube-scheduler)(-[a-z0-9]+)?[:@].*'}]
    lifecycle: {changed: "1.34"}
    message: The baseline and restricted Pod Security levels refuse a probe or hook that sets host.
    help: Remove host, so that the pod's own address is used, unless the pod's namespace is privileged.
    reference: https://github.com/kubernetes/kubernetes/pull/125271
    evidence: documented

  - id: behavior/user-namespace-with-block-device
    match:
      field:
        in: [pod]
        path: ['spec.containers[].volumeDevices', 'spec.initContainers[].volumeDevices']
        empty: false
        when: [{path: spec.hostUsers, values: ["false"]}]
    lifecycle: {removed: "1.34"}
    message: A pod with hostUsers false is refused if it has volumeDevices.
    help: Mount the volume as a file system, or run the pod in the host's user namespace.
    reference: https://github.com/kubernetes/kubernetes/pull/132868
    evidence: verified

  - id: behavior/topology-spread-match-label-keys
    match:
      field: {in: [pod], path: 'spec.topologySpreadConstraints[].matchLabelKeys', empty: false}
    lifecycle: {changed: "1.34"}
    severity: info
    message: The API server merges matchLabelKeys into a new pod's labelSelector; the scheduler used to apply them.
    help: Make sure that no such pod from 1.32 or earlier is still Pending when you reach 1.34.
    reference: https://github.com/kubernetes/kubernetes/pull/129874
    evidence: documented

  - id: behavior/apparmor-annotations-not-copied
    lifecycle: {changed: "1.34"}
    message: A pod's appArmorProfile fields are no longer copied to the beta AppArmor annotations.
    help: Make policies and scanners that read the annotations read securityContext.
    reference: https://github.com/kubernetes/kubernetes/pull/131989
    evidence: documented

  - id: behavior/leader-election-flow-schemas
    lifecycle: {changed: "1.34"}
    message: The FlowSchemas endpoint-controller and workload-leader-election are no longer built in.
    help: Move controllers that elect a leader through ConfigMaps or Endpoints to Leases.
    reference: https://github.com/kubernetes/kubernetes/pull/131215
    evidence: documented

  - id: behavior/credential-provider-cache-type
    component: kubelet
    match:
      field:
        in: [kubelet.config.k8s.io/* CredentialProviderConfig]
        path: providers[].tokenAttributes.cacheType
        missing: true
    lifecycle: {removed: "1.34"}
    message: A credential provider with tokenAttributes must set cacheType.
    help: Set it to Token if the registry credential lives only as long as the token, and otherwise to ServiceAccount.
    reference: https://github.com/kubernetes/kubernetes/pull/132617
    evidence: documented

  - id: behavior/kubeadm-probe-port
    lifecycle: {changed: "1.34"}
    message: kubeadm's static pods probe a port named probe-port.
    help: If a kubeadm patch changes a probe's port, patch the container port of that name too.
    reference: https://github.com/kubernetes/kubernetes/pull/132776
    evidence: documented

  - id: behavior/kubeadm-node-local-cri-socket
    lifecycle: {changed: "1.34"}
    message: kubeadm keeps a node's CRI socket in /var/lib/kubelet/instance-config.yaml, and removes the cri-socket annotation and the kubelet flag.
    help: Point tools that read the annotation or kubeadm-flags.env at that file.
    reference: https://github.com/kubernetes/kubernetes/pull/131981
    evidence: documented

  - id: behavior/list-cost-by-size
    lifecycle: {changed: "1.34"}
    severity: info
    message: Priority and Fairness charges a LIST by the size of its data, so large lists take more seats.
    help: Watch for 429s to clients that list large objects, and make them paginate.
    reference: https://github.com/kubernetes/kubernetes/pull/132932
    evidence: documented

  - id: behavior/pod-resources-active-only
    lifecycle: {changed: "1.34"}
    severity: info
    message: The kubelet's pod resources API lists active pods only.
    help: Check device exporters that expected finished pods there.
    reference: https://github.com/kubernetes/kubernetes/pull/132028
    evidence: documented

  - id: behavior/pod-resources-on-windows
    match:
      field: {in: [pod], path: spec.resources, empty: false, when: [{path: spec.os.name, values: [windows]}]}
    lifecycle: {removed: "1.34"}
    message: A Windows pod with resources of its own is refused.
    help: Set requests and limits on its containers.
    reference: https://github.com/kubernetes/kubernetes/pull/133046
    evidence: documented
