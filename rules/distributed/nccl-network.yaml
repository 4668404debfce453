# NCCL between nodes: sockets, InfiniBand and RoCE.

- id: nccl-no-interface
  title: no usable network interface was found
  match:
    - 'Bootstrap : no socket interface found'
    - 'NET/(?:Socket|IB) : (?:no interface found|No IP interface found|No usable listening interface)'
    - 'gloo/transport/\w+/device\.cc:\d+\].{0,60}Unable to find address for'
    - family \d+ is neither AF_INET\(\d+\) nor AF_INET6
    - 'ss1\.ss_family == ss2\.ss_family'
  needs: log.gpu_context or not line ~ 'AF_INET'
  let:
    variable: if(line ~ 'gloo', 'GLOO_SOCKET_IFNAME', 'NCCL_SOCKET_IFNAME')
  causes:
    - summary: the unique id that this rank got is damaged, or comes from another NCCL version
      when: if(line ~ 'family (?!0 )\d+ is neither', 'yes', 'no')
      fix:
        text: >-
          Load the same NCCL version on every node, and check that rank 0 broadcasts the whole
          ncclUniqueId.
    - summary: one node chose an IPv4 address and another IPv6
      when: line ~ 'ss_family'
      fix:
        text: >-
          Set GLOO_SOCKET_IFNAME on every node to an interface of the same network, and give
          MASTER_ADDR as an IPv4 address.
    - summary: NCCL_SOCKET_IFNAME or GLOO_SOCKET_IFNAME names an interface that this node lacks
      check: if(not system().interfaces ~ join('\b\Q', extract(env(variable), '^=?([\w.-]+)$')), 'yes')
      observed: '{variable} is {env(variable)}, and the interfaces are {system().interfaces}'
      fix:
        text: Set it to one that is up and has an address (lo for a single machine), or unset it.
        commands:
          - linux: ip -brief address
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/bootstrap.cc
    - https://github.com/pytorch/gloo/blob/HEAD/gloo/transport/tcp/device.cc
    - https://github.com/pytorch/pytorch/issues/135355
    - https://github.com/NVIDIA/nccl-tests/issues/294
  examples:
    - 'NCCL WARN Bootstrap : no socket interface found'
    - log: 'NCCL WARN NET/Socket : no interface found'
      machine: {system.interfaces: lo ens5, env.NCCL_SOCKET_IFNAME: eth0}
    - 'RuntimeError: [enforce fail at gloo/transport/tcp/device.cc:83] ifa != nullptr. Unable to find address for: eth0'
    - 'ncclSocketInit: connecting to address  with family 4096 is neither AF_INET(2) nor AF_INET6(10)'
    - 'RuntimeError: [enforce fail at ../third_party/gloo/gloo/transport/tcp/device.cc:276] ss1.ss_family == ss2.ss_family. 2 vs 10'
  near_misses:
    - 'NCCL INFO Bootstrap : Using eth0:10.0.0.2<0>'
    - log: 'NCCL WARN NET/Socket : no interface found'
      machine: {system.interfaces: lo ens5, env.NCCL_SOCKET_IFNAME: ens}

- id: nccl-cannot-connect
  title: a rank cannot connect to another
  rank: symptom
  match:
    - '(?:socket(?:Start|Poll)Connect|ncclOsSocket\w+Connect):? .{0,100}?(?:failed|exceeded (?:error )?retr|exceeded timeouts)'
    - 'NCCL WARN (?:Net : )?(?:Call to connect|Connect to \S+) (?:failed|timeout)'
    - Gloo connectFullMesh failed
    - 'gloo/transport/tcp/pair\.cc:\d+\] connect \['
  unless: retrying
  causes:
    - summary: the rank advertises an address that others cannot reach, such as docker0 or loopback
      fix:
        text: >-
          Set NCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME on every node to the interface that they
          share. Run containers with --network=host.
        commands:
          - ip -brief address
    - summary: a firewall blocks the ports, which are chosen at random
      fix:
        text: Allow TCP between the nodes on the whole of net.ipv4.ip_local_port_range.
    - summary: the other rank has already died
      fix:
        text: Read its log for an earlier error.
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/docs/userguide/source/troubleshooting/networking_troubleshooting.rst
  examples:
    - 'socketStartConnect: Connect to 172.17.0.1<45511> failed : Software caused connection abort'
    - 'NCCL WARN Connect to 10.0.0.2<40001> failed : No route to host'
    - 'RuntimeError: Gloo connectFullMesh failed with [pair.cc:144] no error'
    - 'RuntimeError: [third_party/gloo/gloo/transport/tcp/pair.cc:769] connect [127.0.1.1]:5163: Connection refused'
  near_misses:
    - 'NCCL INFO socketStartConnect: connect returned Connection refused, retrying (1/34) after sleep'

- id: nccl-ib-memory-registration
  title: memory could not be registered for InfiniBand
  match:
    - Call to ibv_(?:reg_mr\w*|reg_dmabuf_mr|create_cq|create_qp) failed
    - Please set max locked memory \(ulimit -l\) to 'unlimited'
    - NET/OFI Unable to register memory
    - 'Mooncake memory registration failed|rdma_context\.cpp:\d+\] Failed to register memory'
    - 'UCX +ERROR +ibv_reg_mr\(.{0,120}?\) failed: Bad address'
  unless: NCCL\sINFO
  needs: >-
    not line ~ 'UCX.*Bad address' or log.gpu_context or has(near('mem_type bit 0x2'))
  causes:
    - summary: the EFA software is too old for this NCCL
      when: >-
        line ~ 'NET/OFI.*RC: -22'
      fix:
        text: >-
          Update it with AWS's EFA installer, together with aws-ofi-nccl. Until then set
          FI_EFA_SET_CUDA_SYNC_MEMOPS=0.
    - summary: the limit on locked memory is too low
      fix:
        text: >-
          Make ulimit -l unlimited inside the job: memlock in /etc/security/limits.conf, --ulimit
          memlock=-1 for Docker, the IPC_LOCK capability in Kubernetes.
    - summary: GPUDirect RDMA does not work, so GPU memory cannot be registered
      when: if(line ~ 'Bad address|Invalid argument|Mooncake', 'yes')
      fix:
        text: >-
          Load the nvidia-peermem module, or go through the host with NCCL_NET_GDR_LEVEL=LOC or
          UCX_IB_GPU_DIRECT_RDMA=no.
    - summary: the buffers exceed the GPU's BAR1 window
      when: if(not line ~ 'Bad address', 'no')
      fix:
        text: >-
          See its size with nvidia-smi -q -d MEMORY. Register less at a time, or enable Resizable
          BAR.
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/docs/userguide/source/troubleshooting/networking_troubleshooting.rst
    - https://github.com/openucx/ucx/blob/HEAD/src/uct/ib/base/ib_log.c
    - https://github.com/aws/aws-ofi-nccl/blob/HEAD/src/nccl_ofi_sendrecv.cpp
    - https://github.com/kvcache-ai/Mooncake/issues/281
    - https://github.com/awslabs/awsome-distributed-ai/issues/203
    - https://github.com/openucx/ucx/issues/8049
  examples:
    - 'NCCL WARN Call to ibv_reg_mr_iova2 failed with error Cannot allocate memory'
    - "UCX  ERROR ibv_reg_mr failed: Cannot allocate memory : Please set max locked memory (ulimit -l) to 'unlimited'"
    - 'NCCL WARN NET/OFI Unable to register memory (type = 2) for device 0. RC: -12, Error: Cannot allocate memory'
    - 'RuntimeError: Mooncake memory registration failed.'
    - log: |
        Using CUDA device 0
        UCX  ERROR ibv_reg_mr(address=0x7f2a40000000, length=4194304, access=0xf) failed: Bad address
      says: peermem
  near_misses:
    - 'NCCL INFO NET/IB : Using [0]mlx5_0:1/IB'

- id: nccl-ib-connection
  title: an InfiniBand or RoCE connection could not be set up
  match:
    - Call to ibv_modify_qp failed
    - 'NET/IB : (?:Attempted to (?:connect|merge) incompatible devices|Remote \w+ device is incompatible)'
  unless: NCCL\sINFO|retrying
  causes:
    - summary: the GID index is wrong for this RoCE network
      when: line ~ 'modify_qp'
      fix:
        text: >-
          With NCCL 2.21 or later unset NCCL_IB_GID_INDEX; before that, set it to the RoCE v2 entry
          of show_gids.
    - summary: NCCL uses adapters that are on different networks
      fix:
        text: List only those of one fabric in NCCL_IB_HCA. NCCL_IB_DISABLE=1 falls back to TCP.
        commands:
          - ibstat
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/docs/userguide/source/troubleshooting/networking_troubleshooting.rst
  examples:
    - 'NCCL WARN Call to ibv_modify_qp failed with error Invalid argument'
    - 'NCCL WARN NET/IB : Attempted to connect incompatible devices: [0]mlx5_0:1/IB and [1]mlx5_1:1/RoCE.'
  near_misses:
    - 'NCCL INFO Call to ibv_modify_qp failed with 110 Connection timed out, retrying 1/34'

- id: nccl-ib-transfer
  title: an InfiniBand or RoCE transfer failed
  match:
    - 'NET/IB ?: Got completion (?:from peer (?:\S+ )?)?with (?:error |status=)(?<status>\w+)'
    - 'mlx5: \S+: got completion with error'
  causes:
    - summary: the ranks disagree on the request, as when their NCCL versions or network plugins differ
      when: if(status ~ '^(?:1|9)$|LOC_LEN|REM_INV_REQ', 'yes', 'no')
      fix:
        text: >-
          Use one NCCL version, one network plugin and the same NCCL_ variables on all nodes, and
          give each rank the same message sizes.
    - summary: the peer stopped answering, because it died or a link is down or congested
      when: if(status ~ '^(?:4|11)$|PROT|REM_OP', 'no')
      fix:
        text: >-
          Read that node's log first, then check its ports with ibstat. On a large or busy fabric
          raise NCCL_IB_TIMEOUT to 22.
    - summary: the adapters have no route to each other, if it fails from the start
      fix:
        text: >-
          Choose connected ones in NCCL_IB_HCA, and on RoCE check NCCL_IB_GID_INDEX.
          NCCL_IB_DISABLE=1 falls back to TCP.
    - summary: ACS or the IOMMU blocks the adapter's access to GPU memory
      when: if(status ~ '^(?:4|11)$|PROT|REM_OP', 'yes')
      fix:
        text: Test with NCCL_NET_GDR_LEVEL=LOC; if that helps, switch ACS off on the PCI bridges.
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/transport/net_ib/p2p.cc
    - https://github.com/NVIDIA/nccl/blob/HEAD/docs/userguide/source/troubleshooting/gpu_troubleshooting.rst
    - https://github.com/OpenRLHF/OpenRLHF/issues/621
    - https://github.com/NVIDIA/nccl/issues/1710
  examples:
    - log: 'NCCL WARN NET/IB : Got completion from peer 10.0.0.2<4000> with error 12, opcode 0, len 0, vendor err 129'
      says: stopped answering
    - log: 'NCCL WARN NET/IB: Got completion from peer 10.0.0.2<4000> with status=IBV_WC_LOC_PROT_ERR(4)'
      says: ACS
    - 'mlx5: node7: got completion with error:'
    - 'net_ib.cc:1295 NCCL WARN NET/IB : Got completion from peer with error 4, opcode 0, len 0, vendor err 81 (Send)'
  near_misses:
    - 'NCCL WARN NET/IB : mlx5_0:1 Got non-fatal async event: client reregistration(17)'

- id: nccl-efa-transfer
  title: a transfer through libfabric (EFA or Slingshot) failed
  rank: symptom
  match:
    - NET/OFI Request \S+ (?:\(\w+\) )?completed with error
  causes:
    - summary: the peer died or cannot be reached
      fix:
        text: >-
          Read the other node's log first. On AWS, the security group must allow all traffic from
          and to itself, and the nodes must share an availability zone.
        commands:
          - fi_info -p efa
  sources:
    - https://github.com/aws/aws-ofi-nccl/blob/HEAD/src/platform-aws.cpp
  examples:
    - 'NCCL WARN NET/OFI Request 0x7f00 completed with error. RC: 103. Error: 4126 (Unresponsive receiver)'
  near_misses:
    - NCCL INFO NET/OFI Selected Provider is efa

- id: nccl-network-unavailable
  title: the network that NCCL was told to use is not available
  match:
    - 'Error: network \S+ not found'
    - Failed to initialize any NET plugin
  needs: near('(?i)nccl')
  causes:
    - summary: NCCL_NET names a plugin or fabric that this machine lacks
      fix:
        text: Unset NCCL_NET, or install that plugin and put it on LD_LIBRARY_PATH.
        env:
          NCCL_NET: null
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/plugin/net.cc
  examples:
    - 'NCCL WARN Error: network IB not found.'
    - 'NCCL WARN Failed to initialize any NET plugin'
  near_misses:
    - 'Error: network backend not found'

- id: nccl-optional-plugin
  title: NCCL found no optional plugin or InfiniBand library
  severity: note
  match:
    - 'NCCL INFO \w+/Plugin ?: (?:No plugin found|Plugin load|Could not find|Failed to find).{0,200}'
    - NCCL INFO Failed to open libibverbs
    - 'NCCL INFO NET/IB : No device found'
    - 'NCCL INFO (?:Failed to open libmlx5|dlvsym failed on mlx5dv)'
    - 'NCCL INFO Could not open libibverbs\.so\.1'
  causes:
    - summary: NCCL looks for these at every start, and uses its built-in transports without them
      fix:
        text: >-
          This is harmless on one machine. Between nodes with InfiniBand or EFA, install rdma-core
          or the vendor's plugin, or NCCL uses slower TCP.
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/plugin/plugin_open.cc
    - https://github.com/sgl-project/sglang/issues/3516
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/misc/mlx5dvsymbols.cc
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/misc/ibvsymbols.cc
  examples:
    - 'NCCL INFO NET/Plugin : Plugin load (libnccl-net.so) returned 2 : libnccl-net.so: cannot open shared object file'
    - 'NCCL INFO Failed to open libibverbs.so[.1]'
    - 'NCCL INFO NET/IB : No device found.'
    - 'NCCL INFO Failed to open libmlx5.so[.1]'
    - 'NCCL INFO Could not open libibverbs.so.1'
  near_misses:
    - 'NCCL INFO NET/Plugin: Loaded net plugin IBext (v8)'
