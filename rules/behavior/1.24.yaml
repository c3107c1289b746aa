# Changes of behaviour and default in Kubernetes 1.24.
version: 1
rules:
  - id: behavior/dockershim-kubelet
    component: kubelet
    match:
      - flag: {name: container-runtime, values: [docker]}
      - flag: {name: network-plugin, values: [kubenet], unless: [{flag: container-runtime}, {flag: container-runtime-endpoint}]}
      - flag: {name: container-runtime-endpoint, pattern: '.*dockershim(\.sock)?'}
      - flag: {name: image-service-endpoint, pattern: '.*dockershim(\.sock)?'}
    lifecycle: {removed: "1.24"}
    message: dockershim is gone, so the kubelet cannot use Docker Engine directly.
    help: Install containerd, CRI-O or cri-dockerd, and point --container-runtime-endpoint at its socket.
    reference: https://github.com/kubernetes/kubernetes/pull/97252
    evidence: documented

  - id: behavior/dockershim-cri-socket
    match:
      - field:
          in: [kubeadm.k8s.io/* InitConfiguration, kubeadm.k8s.io/* JoinConfiguration]
          path: nodeRegistration.criSocket
          pattern: '.*dockershim(\.sock)?'
      - field:
          in: [controlplane.cluster.x-k8s.io/* KubeadmControlPlane]
          path: spec.kubeadmConfigSpec.*.nodeRegistration.criSocket
          pattern: '.*dockershim(\.sock)?'
      - field:
          in: [bootstrap.cluster.x-k8s.io/* KubeadmConfig, bootstrap.cluster.x-k8s.io/* KubeadmConfigTemplate]
          path: [spec.*.nodeRegistration.criSocket, spec.template.spec.*.nodeRegistration.criSocket]
          pattern: '.*dockershim(\.sock)?'
      - field:
          in: [v1 Node]
          path: metadata.annotations["kubeadm.alpha.kubernetes.io/cri-socket"]
          pattern: '.*dockershim(\.sock)?'
    lifecycle: {removed: "1.24"}
    message: kubeadm is told to use the dockershim socket, which the kubelet no longer serves.
    help: >-
      Move the node to another runtime and name its socket, such as unix:///var/run/containerd/containerd.sock or
      unix:///var/run/cri-dockerd.sock.
    reference: https://github.com/kubernetes/kubernetes/pull/107317
    evidence: documented

  - id: behavior/dockershim-eksctl
    match:
      field:
        in: [eksctl.io/* ClusterConfig]
        path: nodeGroups[].containerRuntime
        values: [dockerd]
    lifecycle: {removed: "1.24"}
    message: eksctl refuses a node group that runs Docker.
    help: Create the node group again with containerRuntime set to containerd.
    reference: https://github.com/eksctl-io/eksctl/blob/main/pkg/apis/eksctl.io/v1alpha5/validation.go
    evidence: documented

  - id: behavior/dockershim-socket-mount
    match:
      field: {in: [pod], path: 'spec.volumes[].hostPath.path', pattern: '.*dockershim(\.sock)?'}
    lifecycle: {removed: "1.24"}
    message: The dockershim socket no longer exists on nodes.
    help: Mount the socket of the node's runtime, such as /run/containerd/containerd.sock, and tell the program to use it.
    reference: https://github.com/kubernetes/kubernetes/pull/97252
    evidence: documented

  - id: behavior/docker-socket-mount
    match:
      field: {in: [pod], path: 'spec.volumes[].hostPath.path', pattern: '(/var)?/run/docker\.sock|.*pipe.docker_engine'}
    lifecycle: {removed: "1.24"}
    severity: warning
    message: With dockershim gone, the Docker socket is missing or sees no pods, unless the node uses cri-dockerd.
    help: Point agents at the CRI socket, and build images with a tool that needs no daemon on the node, such as BuildKit or Buildah.
    reference: https://kubernetes.io/docs/tasks/administer-cluster/migrating-from-dockershim/migrating-telemetry-and-security-agents/
    evidence: documented

  - id: behavior/docker-data-mount
    match:
      field: {in: [pod], path: 'spec.volumes[].hostPath.path', pattern: '/var/lib/docker(/.*)?'}
    lifecycle: {changed: "1.24"}
    message: With dockershim gone, /var/lib/docker holds no pod's logs or files, unless the node uses cri-dockerd.
    help: Read logs from /var/log/pods, with a parser for the CRI format in place of Docker's JSON.
    reference: https://kubernetes.io/docs/tasks/administer-cluster/migrating-from-dockershim/migrating-telemetry-and-security-agents/
    evidence: documented

  - id: behavior/service-account-token-secrets
    lifecycle: {changed: "1.24"}
    message: A new ServiceAccount no longer gets a token Secret. Existing Secrets stay.
    help: >-
      Use kubectl create token or a projected volume. For a lasting token, create a Secret of type kubernetes.io/service-account-token
      yourself.
    reference: https://github.com/kubernetes/kubernetes/pull/108309
    evidence: documented

  - id: behavior/service-account-token-lookup
    match:
      field:
        in: [container]
        path: ['command[]', 'args[]']
        pattern: '(?s).*\.secrets\[[0*]?\]\.name.*'
    lifecycle: {removed: "1.24"}
    severity: warning
    message: This command reads a ServiceAccount's first Secret, but new ServiceAccounts no longer get a token Secret.
    help: Call kubectl create token, or create a Secret of type kubernetes.io/service-account-token and read it by name.
    reference: https://github.com/kubernetes/kubernetes/pull/108309
    evidence: documented

  # Generated names end in five characters from an alphabet with no vowels. A stored pod is left out: admission gave it the volume.
  - id: behavior/service-account-token-secret-reference
    match:
      - field:
          in: [pod]
          path: spec.volumes[].secret.secretName
          pattern: '.+-token-[bcdfghj-np-tv-xz24-9]{5}'
          unless: [{path: metadata.uid}]
      - field:
          in: [container]
          path: ['env[].valueFrom.secretKeyRef.name', 'envFrom[].secretRef.name']
          pattern: '.+-token-[bcdfghj-np-tv-xz24-9]{5}'
    lifecycle: {changed: "1.24"}
    message: This names a generated service account token Secret, and those are no longer generated.
    help: Use a projected serviceAccountToken volume. The Secret will not come back if the ServiceAccount or the cluster is created again.
    reference: https://github.com/kubernetes/kubernetes/pull/108309
    evidence: documented

  - id: behavior/leader-election-lock-scheduler
    component: kube-scheduler
    match:
      - flag: {name: leader-elect-resource-lock, values: [endpoints, configmaps]}
      - field:
          in: [kubescheduler.config.k8s.io/* KubeSchedulerConfiguration]
          path: leaderElection.resourceLock
          values: [endpoints, configmaps]
    lifecycle: {removed: "1.24"}
    message: kube-scheduler does not start with the endpoints or configmaps leader election lock.
    help: Roll out endpointsleases or configmapsleases first, so that old and new replicas share a lock, and then leases.
    reference: https://github.com/kubernetes/client-go/blob/master/tools/leaderelection/resourcelock/interface.go
    evidence: verified

  - id: behavior/leader-election-lock-controller-manager
    component: kube-controller-manager
    match:
      flag: {name: leader-elect-resource-lock, values: [endpoints, configmaps]}
    lifecycle: {removed: "1.24"}
    message: kube-controller-manager does not start with the endpoints or configmaps leader election lock.
    help: Roll out endpointsleases or configmapsleases first, so that old and new replicas share a lock, and then leases.
    reference: https://github.com/kubernetes/client-go/blob/master/tools/leaderelection/resourcelock/interface.go
    evidence: documented

  - id: behavior/topology-spread-skips-excluded-nodes
    match:
      field:
        in: [pod]
        path: spec.topologySpreadConstraints[].whenUnsatisfiable
        values: [DoNotSchedule]
        when: [{path: spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution}]
    lifecycle: {changed: "1.24"}
    message: Topology spread no longer counts pods on nodes that this pod's node affinity excludes, which can leave it Pending.
    help: Check whether the constraint's selector matches pods on such nodes, and narrow it if so.
    reference: https://github.com/kubernetes/kubernetes/pull/107009
    evidence: documented

  - id: behavior/sha1-certificates
    lifecycle: {changed: "1.24"}
    message: Certificates signed with SHA-1 are no longer trusted.
    help: Reissue those of webhooks and aggregated API servers with SHA-256.
    reference: https://github.com/kubernetes/kubernetes/pull/109024
    evidence: documented

  - id: behavior/csi-staging-path
    lifecycle: {changed: "1.24"}
    message: The kubelet stages CSI volumes at a new path, so a node cannot be upgraded with volumes mounted.
    help: Drain each node before you upgrade its kubelet.
    reference: https://github.com/kubernetes/kubernetes/pull/107065
    evidence: documented

  - id: behavior/kubeadm-cri-socket-scheme
    component: kubeadm
    match:
      field:
        in: [kubeadm.k8s.io/* InitConfiguration, kubeadm.k8s.io/* JoinConfiguration]
        path: nodeRegistration.criSocket
        pattern: '/.*'
        unless: [{path: nodeRegistration.criSocket, pattern: '.*dockershim(\.sock)?'}]
    lifecycle: {deprecated: "1.24"}
    message: kubeadm warns about a criSocket with no URL scheme.
    help: Put unix:// before the path.
    reference: https://github.com/kubernetes/kubernetes/pull/107295
    evidence: documented

  - id: behavior/node-ports-not-held
    lifecycle: {changed: "1.24"}
    severity: info
    message: kube-proxy no longer holds node ports open, so nothing stops a host process from binding one.
    help: Keep host services out of the node port range.
    reference: https://github.com/kubernetes/kubernetes/pull/108496
    evidence: documented

  - id: behavior/audit-event-version
    component: kube-apiserver
    match:
      - flag: {name: audit-log-version, values: [audit.k8s.io/v1alpha1, audit.k8s.io/v1beta1]}
      - flag: {name: audit-webhook-version, values: [audit.k8s.io/v1alpha1, audit.k8s.io/v1beta1]}
    lifecycle: {deprecated: "1.21", removed: "1.24"}
    message: kube-apiserver writes audit events only as audit.k8s.io/v1, and does not start with another version.
    help: Make sure that whatever reads the events takes audit.k8s.io/v1, and then delete the flag.
    reference: https://github.com/kubernetes/kubernetes/pull/108092
    evidence: documented

  # skew/runtime/docker finds the nodes.
  - id: behavior/dockershim-node
    lifecycle: {changed: "1.24"}
    message: >-
      The kubelet's dockershim is gone: a node that runs Docker Engine needs cri-dockerd or another runtime.
    help: Unless the node already uses cri-dockerd, move it to containerd or CRI-O before you upgrade its kubelet.
    reference: https://github.com/kubernetes/kubernetes/pull/97252
    evidence: documented
