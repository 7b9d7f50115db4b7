# shellcheck shell=bash
# An external etcd: one container for each member, on the nodes' network.

# lab_etcd NAME [MEMBERS] leaves ca, server and client certificates, as .crt and .key, in $LAB_HOME/etcd/NAME.
lab_etcd() {
  local name=${1:?usage: lab etcd NAME [MEMBERS]} dir members=() member peers='' endpoints='' sans='' binary i
  dir=$LAB_HOME/etcd/$name
  for ((i = 1; i <= ${2:-1}; i++)); do
    member=$name-$i
    members+=("$member")
    peers+=,$member=https://$member:2380 endpoints+=,https://$member:2379 sans+=,DNS:$member
  done
  if ! docker container inspect "$name-1" &>/dev/null; then
    mkdir -p "$dir"
    etcd_certificate "$dir" ca 'basicConstraints=critical,CA:true' 'keyUsage=keyCertSign'
    etcd_certificate "$dir" server 'extendedKeyUsage=serverAuth,clientAuth' "subjectAltName=${sans#,}"
    etcd_certificate "$dir" client 'extendedKeyUsage=clientAuth'
    binary=$(linux_tool etcd)
    binary_image lab.test/etcd:latest "$binary" etcd
    for member in "${members[@]}"; do start_etcd_member "$dir" "$member" "${peers#,}"; done
  fi
  echo "${endpoints#,}"
}

# etcd_certificate DIR NAME EXTENSION...
etcd_certificate() {
  local out=$1/$2 signer=(-CA "$1/ca.crt" -CAkey "$1/ca.key" -set_serial "$RANDOM")
  [[ $2 != ca ]] || signer=(-signkey "$out.key")
  openssl ecparam -name prime256v1 -genkey -out "$out.key"
  openssl req -new -key "$out.key" -subj "/CN=etcd-$2" |
    openssl x509 -req -sha256 -days 365 "${signer[@]}" -extfile <(printf '%s\n' "${@:3}") -out "$out.crt" 2>/dev/null
}

# start_etcd_member DIR MEMBER PEERS
start_etcd_member() {
  local file
  # Peers' source addresses are not in the certificate, because Docker assigns them.
  docker create --name "$2" --network kind lab.test/etcd:latest --name "$2" --data-dir /data --log-level warn \
    --listen-client-urls https://0.0.0.0:2379 --advertise-client-urls "https://$2:2379" \
    --listen-peer-urls https://0.0.0.0:2380 --initial-advertise-peer-urls "https://$2:2380" --initial-cluster "$3" \
    --client-cert-auth --trusted-ca-file /ca.crt --cert-file /server.crt --key-file /server.key \
    --peer-client-cert-auth --peer-trusted-ca-file /ca.crt --peer-cert-file /server.crt --peer-key-file /server.key \
    --peer-skip-client-san-verification >/dev/null
  for file in ca.crt server.crt server.key; do docker cp "$1/$file" "$2:/" >/dev/null; done
  docker start "$2" >/dev/null
}

# lab_etcd_images loads lab.test/etcd:VERSION into the management cluster, for go.mod's etcd and for 3.5.
lab_etcd_images() {
  local tool etcd etcdutl dir image
  etcdutl=$(linux_tool etcdutl)
  for tool in etcd etcd-3.5; do
    etcd=$(linux_tool $tool)
    dir=$(mktemp -d)
    chmod 755 "$dir"
    cp "$etcd" "$dir/etcd" && cp "$etcdutl" "$dir/etcdutl"
    image=lab.test/etcd:v$("$etcd" --version | sed -n 's/^etcd Version: //p')
    tar -C "$dir" -c . | docker import -c 'ENV PATH=/' - "$image" >/dev/null
    rm -rf "$dir"
    kind load docker-image --name "$LAB-management" "$image" 2>/dev/null
  done
}
