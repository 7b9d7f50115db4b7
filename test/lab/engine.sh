# shellcheck shell=bash
# The Docker engine. "host" is the machine's own, with published images. "private" is one that
# the lab runs as root in a network namespace with no route out, with images that it builds.

netns=trellis-lab
private_socket=/run/$netns/docker.sock

up() {
  local tool path engine
  need jq "Install it with your package manager."
  need openssl "Install it with your package manager."
  engine=${LAB_ENGINE:-$(cat "$LAB_HOME/engine" 2>/dev/null || choose_engine)}
  [[ $engine == host ]] || check_private_engine
  for tool in kind clusterctl kubectl; do
    path=$("$root/hack/tool" $tool)
    ln -sf "$path" "$LAB_HOME/bin/$tool"
  done
  echo "$engine" >"$LAB_HOME/engine"
  use_engine
  [[ $engine == host ]] || start_private_engine
}

choose_engine() {
  if docker info &>/dev/null && docker pull -q "kindest/node:$management_version" &>/dev/null; then
    echo host
  else
    echo private
  fi
}

use_engine() {
  [[ -f $LAB_HOME/engine ]] || die "the lab $LAB is not up. Run 'make demo' or 'test/lab/lab up'."
  LAB_ENGINE=$(<"$LAB_HOME/engine")
  export LAB_ENGINE
  if is_private; then export DOCKER_BUILDKIT=0 DOCKER_HOST=unix://$private_socket; fi
}

is_private() { [[ $LAB_ENGINE == private ]]; }

# inside COMMAND... runs a command in the engine's network namespace.
inside() {
  if is_private; then nsenter --net=/run/netns/$netns "$@"; else "$@"; fi
}

check_private_engine() {
  local choice="Start a Docker engine that can pull kindest/node (https://docs.docker.com/engine/install/), or let the lab build its own images"
  [[ $(uname -sm) == "Linux x86_64" && $EUID == 0 ]] && command -v apt-get >/dev/null ||
    die "no usable Docker engine. $choice by running this as root on Debian 12 for x86-64."
  need micromamba "$choice by installing micromamba (https://mamba.readthedocs.io)."
  need gcc "$choice by installing gcc and libc6-dev."
}

# apt_install COMMAND PACKAGE
apt_install() {
  command -v "$1" >/dev/null && return
  step "Installing $2"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends "$2" >/dev/null
}

start_private_engine() {
  docker info &>/dev/null && return
  apt_install ip iproute2
  apt_install dockerd docker.io
  step "Starting a private Docker engine"
  [[ -e /run/netns/$netns ]] || ip netns add $netns
  ip -n $netns link set lo up
  # The engine outlives the checkout that started it.
  install -m 755 "$here/runc-held-caps" "$shared/"
  rm -f "$shared/docker.pid"
  # nsenter, because `ip netns exec` hides the cgroup mounts.
  setsid -f nsenter --net=/run/netns/$netns dockerd --host "$DOCKER_HOST" --pidfile "$shared/docker.pid" \
    --data-root "$shared/docker" --exec-root /run/$netns --oom-score-adjust 0 --dns 127.0.0.1 \
    --add-runtime held-caps="$shared/runc-held-caps" --default-runtime held-caps \
    </dev/null &>"$shared/docker.log"
  timeout 90 bash -c 'until docker info &>/dev/null; do sleep 1; done' || die "the engine did not start. See $shared/docker.log."
  remove_containers '' # left by an engine that was killed
  docker network inspect kind &>/dev/null || docker network create kind >/dev/null
}

# remove_containers PREFIX
remove_containers() {
  local id
  for id in $(docker ps -aq --no-trunc --filter "name=^/?$1"); do
    docker rm -fv "$id" >/dev/null || { thaw "$id"; docker rm -fv "$id" >/dev/null; } ||
      die "Docker cannot remove the container $id. End its processes, and try again."
  done
}

# thaw ID lets a killed node end. Under cgroup v1, a process that the node's own runc has left
# frozen takes no signal (https://github.com/opencontainers/runc/issues/2105).
thaw() {
  local cgroup=/sys/fs/cgroup/freezer/docker/$1 state
  [[ -w $cgroup ]] || return
  step "Thawing the cgroups of $1"
  grep -rlx --include freezer.state FROZEN "$cgroup" | while read -r state; do
    [[ ! -e $state ]] || echo THAWED >"$state"
  done
}

down() {
  if [[ -f $LAB_HOME/engine ]] && use_engine && ! is_private && ! docker info &>/dev/null; then
    die "the Docker engine that holds the lab $LAB does not answer. Start it, and try again."
  fi
  if [[ -f $LAB_HOME/engine ]] && use_engine && docker info &>/dev/null; then
    remove_containers "$LAB"
    if is_private && [[ -z $(docker ps -q --filter 'name=-management-control-plane$') ]]; then
      local pid
      pid=$(<"$shared/docker.pid")
      remove_containers ''
      kill "$pid" && timeout 60 tail --pid "$pid" -f /dev/null
      ip netns delete $netns
    fi
  fi
  rm -rf "$LAB_HOME"
}
