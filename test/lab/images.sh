# shellcheck shell=bash
# Images: the published ones, or stand-ins built from Debian's, conda-forge's and Go's packages.

lab_image() {
  local version=${1:?usage: lab image VERSION}
  if is_private; then build_node_image "$version"; else docker pull -q "kindest/node:$version"; fi
}

# binary_image TAG BINARY NAME makes an image that holds only a static binary, at /NAME.
binary_image() {
  local dir
  dir=$(mktemp -d)
  cp "$2" "$dir/$3"
  tar -C "$dir" -c "$3" | docker import -c "ENTRYPOINT [\"/$3\"]" - "$1" >/dev/null
  rm -rf "$dir"
}

# linux_tool NAME prints the path of a tool that is built to run in a container.
linux_tool() { GOOS=linux "$root/hack/tool" "$1"; }

base_image() {
  local rootfs=$shared/rootfs sources=/etc/apt/sources.list.d/debian.sources table
  local packages=systemd,systemd-sysv,containerd,runc,containernetworking-plugins,conntrack,iptables,nftables,iproute2,ethtool,util-linux,mount,kmod,ca-certificates,curl,jq,procps,hostname,haproxy
  if [[ ! -d $rootfs ]]; then
    apt_install mmdebstrap mmdebstrap
    step "Building a Debian root file system"
    [[ -f $sources ]] || sources=/etc/apt/sources.list
    rm -rf "$rootfs.new"
    mmdebstrap --quiet --variant=minbase --include=$packages bookworm "$rootfs.new" "$sources"
    for table in iptables ip6tables; do chroot "$rootfs.new" update-alternatives --quiet --set $table /usr/sbin/$table-legacy; done
    mv "$rootfs.new" "$rootfs"
  fi
  docker image inspect lab-base &>/dev/null || tar -C "$rootfs" -c . | docker import - lab-base >/dev/null
}

build_node_image() (
  local version=$1 stage name names kube coredns etcd crictl inputs
  inputs=$( (cat "$here/images.sh" "$here"/node/* && module_version go.etcd.io/etcd/server/v3) | sha256sum | cut -c1-16)
  [[ $(docker image inspect -f '{{.Config.Labels.inputs}}' "kindest/node:$version" 2>/dev/null) == "$inputs" ]] && return
  kube=$("$root/hack/tool" kubernetes-node "${version#v}")
  coredns=$("$root/hack/tool" coredns)/coredns
  etcd=$(linux_tool etcd)
  crictl=$(linux_tool crictl)
  base_image

  step "Building kindest/node:$version"
  stage=$(mktemp -d)
  trap 'rm -rf "$stage"' EXIT
  cd "$stage"
  mkdir lab && cp -r "$here"/node/* .
  cp "$kube"/{kube-{apiserver,controller-manager,scheduler,proxy},kubeadm,kubelet,kubectl} "$coredns" "$etcd" lab/
  cp "$crictl" lab/crictl
  gcc -static -Os -o pause pause.c
  gcc -static -Os -o lab/start-coredns start-coredns.c

  mapfile -t names < <(lab/kubeadm config images list --kubernetes-version "$version"; echo registry.k8s.io/pause:3.10.1)
  for name in "${names[@]}"; do
    case $name in
      */pause:*) tar -c pause | component "$name" 'ENTRYPOINT ["/pause"]' ;;
      */coredns:*) loader | component "$name" 'ENTRYPOINT ["/opt/lab/start-coredns"]' ;;
      */kube-proxy:*) proxy_files | component "$name" ;;
      *) loader | component "$name" ;;
    esac
  done
  docker save -o images.tar "${names[@]}"
  docker build -q --network none -f haproxy.Dockerfile -t kindest/haproxy:v20230606-42a2262b . &>build.log || die "$(<build.log)"
  docker build -q --network none --build-arg VERSION="$version" --label inputs="$inputs" -t "kindest/node:$version" . &>build.log || die "$(<build.log)"
)

# component TAG [DOCKERFILE_INSTRUCTION] makes an image of standard input, a tar archive.
# Binaries are not copied in: every container sees the node's /opt/lab, so nodes start fast and share memory.
component() {
  docker import -c 'ENV PATH=/opt/lab:/usr/sbin:/usr/bin' ${2:+-c "$2"} - "$1" >/dev/null
}

# loader prints a tar archive of the dynamic loader, which position-independent binaries need.
loader() {
  chroot "$shared/rootfs" tar -C / -ch lib64/ld-linux-x86-64.so.2
}

# proxy_files prints a tar archive of what kube-proxy executes.
proxy_files() {
  local name
  mkdir -p proxy/usr/{sbin,local/bin}
  ln -s /opt/lab/kube-proxy proxy/usr/local/bin/kube-proxy
  for name in ip{,6}tables{,-save,-restore}; do ln -s xtables-legacy-multi "proxy/usr/sbin/$name"; done
  chroot "$shared/rootfs" bash -c 'files="/usr/sbin/xtables-legacy-multi $(ls /usr/lib/*/xtables/*.so)"
    tar -ch --hard-dereference $files /etc/protocols $(ldd $files | grep -o "/lib[^ :]* " | sort -u) 2>/dev/null' | tar -C proxy -x
  tar -C proxy -c .
}
