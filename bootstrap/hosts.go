package bootstrap

import (
	"fmt"
	"net/netip"

	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/network"
)

// hostsCommand also writes to cloud-init's templates, from which manage_etc_hosts makes the file anew at each boot.
// It is stored in KubeadmConfigs and compared, so changing it would replace Machines.
const hostsCommand = `for f in /etc/hosts /etc/cloud/templates/hosts.*.tmpl; do ` +
	`if [ "$f" = /etc/hosts ] || [ -f "$f" ]; then printf '\n%%s %%s\n' %s %s >>"$f"; fi; done`

// addHostsEntry comes after the user's commands, which often overwrite /etc/hosts.
// Only a valid address and a valid name reach the shell.
func addHostsEntry(spec *bootstrapv1.KubeadmConfigSpec, address netip.Addr, name string) {
	if address.IsValid() && address.Zone() == "" && network.IsName(name) {
		spec.PreKubeadmCommands = append(spec.PreKubeadmCommands, fmt.Sprintf(hostsCommand, address, name))
	}
}

// PublishedAddress returns what a Cluster's control plane has its nodes map the endpoint's host to. It may be invalid.
func PublishedAddress(cluster *clusterv1.Cluster) netip.Addr {
	return network.ParseAddress(cluster.Annotations[cpv1.EndpointAddressAnnotation])
}
