package integration

import (
	"testing"

	. "github.com/onsi/gomega"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

const (
	controlPlanePrefix = "version: v1.34.3, " + machineTemplate + ", "
	tunneling          = "strategy: Tunneling, gatewayRef: {name: shared}"
)

func named(names string) string {
	return `certificates: [{name: public, secretRef: {name: s}, ` + paths + `}], namedCertificates: [{certificate: public, names: [` + names + `]}]`
}

func withArg(name string) string {
	return `kubeadmConfigSpec: {clusterConfiguration: {apiServer: {extraArgs: [{name: ` + name + `, value: x}]}}}`
}

func TestEndpointAdmission(t *testing.T) {
	c := harness.New(t, 1)
	all := verdicts{
		{`expose: {strategy: Infrastructure, nameResolution: DNS}, advertise: {mode: Node}`, ""},
		{`expose: {` + tunneling + `, host: "", nameResolution: DNS}, advertise: {mode: Virtual, address: "", port: 7443}`, ""},
		{`expose: {host: a.test}`, "need a strategy other than Infrastructure"},
		{`expose: {nameResolution: HostsFile}`, "need a strategy other than Infrastructure"},
		{`expose: {strategy: Tunneling}`, "set gatewayRef"},
		{`expose: {strategy: LoadBalancer, gatewayRef: {name: shared}}`, "set gatewayRef"},
		{`expose: {` + tunneling + `, port: 443}`, "the gateway's port"},
		{`expose: {` + tunneling + `, host: 192.0.2.1}`, "routes by SNI"},
		{`expose: {` + tunneling + `, host: "a.test; reboot"}`, "must be a DNS name"},
		{`expose: {` + tunneling + `, address: 192.0.2.1}`, "address needs nameResolution HostsFile"},
		{`expose: {` + tunneling + `}, advertise: {mode: Node}`, "must be Virtual"},
		{`expose: {` + tunneling + `}, kubeadmConfigSpec: {clusterConfiguration: {controlPlaneEndpoint: "a.test:1"}}`, "use spec.expose.host"},
		{`expose: {strategy: NodePort}`, "needs host"},
		{`expose: {strategy: NodePort, host: "2001:db8::1", port: 30443}`, ""},
		{`expose: {strategy: NodePort, host: "https://a.test:443"}`, "without a scheme"},
		{`expose: {strategy: NodePort, host: 192.0.2.300}`, "must be a DNS name"},
		{`expose: {strategy: NodePort, host: a.test, nameResolution: HostsFile}`, "needs the address"},
		{`expose: {strategy: NodePort, host: a.test, nameResolution: HostsFile, address: 192.0.2.1}`, ""},
		{`expose: {strategy: NodePort, host: a.test, loadBalancerClass: a}`, "needs the LoadBalancer strategy"},
		{`expose: {strategy: LoadBalancer, nameResolution: HostsFile}`, "for HostsFile to map"},
		{`advertise: {address: 192.0.2.1}`, "need mode Virtual"},
		{`advertise: {mode: Virtual, address: 127.0.0.2}`, "not loopback"},
		{`advertise: {mode: Virtual, address: "fe80::1"}`, "link-local"},
		{`advertise: {mode: Virtual, port: 6443}`, "the API server's own port"},
		{`advertise: {mode: Virtual}, ` + withArg("advertise-address"), "use spec.advertise"},
		{withArg("advertise-address"), ""},
		{named(`api.example.test, "*.example.org"`), ""},
		{named(`kubernetes.default`), "clashes with kubernetes.default"},
		{named(`"*.default.svc"`), "clashes with kubernetes.default.svc"},
		{named(`10.96.0.1`), `"10.96.0.1": is an IP address`},
		{named(`"*.test"`) + `, expose: {strategy: NodePort, host: a.test}`, "clashes with a.test, the endpoint's host"},
		{named(`"*.example.test"`) + `, expose: {` + tunneling + `}`, "cannot be a wildcard"},
		{named(`a.test`) + `, ` + withArg("tls-sni-cert-key"), "move this certificate"},
		{`namedCertificates: [{certificate: ca, names: [a.test]}]`, "has certFile and keyFile"},
		{`certificates: [{name: p, issue: {signer: ca, dnsNames: [a.test]}, ` + paths + `}], namedCertificates: [{certificate: p, names: [b.test]}]`, "not among the issue.dnsNames"},
	}
	all.check(t, c, cpv1.TrellisControlPlaneKind, controlPlanePrefix)
	all.check(t, c, "TrellisControlPlaneTemplate", "")

	verdicts{
		{``, ""},
		{`port: 30443, address: "2001:db8::1", service: {type: NodePort}`, ""},
		{`service: {type: NodePort}`, "set address"},
		{`tlsRoutes: {parentRefs: [{name: front}]}`, "set address"},
		{`address: "a.test:443"`, "without a scheme or a port"},
		{`service: {type: ClusterIP, loadBalancerClass: a}`, "needs the type LoadBalancer"},
		{`allowedNamespaces: {from: Selector}`, "set selector"},
		{`allowedNamespaces: {from: Selector, selector: {matchExpressions: [{key: a, operator: Like}]}}`, "not a valid selector operator"},
		{`limits: {connections: 100, connectionsPerCluster: 101}`, "must not exceed connections"},
		{`pods: {labels: {"a b": c}}`, "spec.pods.labels"},
	}.check(t, c, cpv1.TrellisGatewayKind, "domain: k8s.test, ")
	verdicts{{`domain: "*.k8s.test"`, "spec.domain"}}.check(t, c, cpv1.TrellisGatewayKind, "")
	gateway := c.UseGateway()
	c.Add(gateway)
	c.Expect(tryEdit(t, gateway, func() {
		gateway.Spec.Domain, gateway.Spec.Port = "other.test", 1
	})).To(
		MatchError(And(ContainSubstring("domain is immutable"), ContainSubstring("port is immutable"))))
	gateway = theGateway(c)()
	c.Expect(tryEdit(t, gateway, func() { gateway.Spec.Service.LoadBalancerClass = "a" })).To(MatchError(ContainSubstring("only together with service.type")))
}

// It holds whichever object comes first.
func TestAnAddressInsideTheClustersRangesIsRefused(t *testing.T) {
	c := harness.New(t, 1)
	cluster := &clusterv1.Cluster{ObjectMeta: c.Meta(harness.Name), Spec: clusterv1.ClusterSpec{
		Paused:          new(true),
		ControlPlaneRef: clusterv1.ContractVersionedObjectReference{APIGroup: cpv1.GroupVersion.Group, Kind: cpv1.TrellisControlPlaneKind, Name: harness.Name},
	}}
	network := &cluster.Spec.ClusterNetwork
	network.Services.CIDRBlocks, network.Pods.CIDRBlocks, network.ServiceDomain = []string{"10.96.0.0/16"}, []string{"192.168.0.0/16"}, "corp.test"
	first := manifest(c, cpv1.TrellisControlPlaneKind, controlPlanePrefix+`advertise: {mode: Virtual, address: 10.96.0.1}`)
	c.Add(first)
	c.Expect(harness.Client().Create(t.Context(), cluster, client.DryRunAll)).To(MatchError(And(
		ContainSubstring(`spec.advertise.address: Invalid value: "10.96.0.1"`), ContainSubstring("spec.clusterNetwork.services, 10.96.0.0/16"))))
	c.Remove(first)
	plain, inside := manifest(c, cpv1.TrellisControlPlaneKind, controlPlanePrefix), cluster.DeepCopy()
	inside.Spec.Paused, inside.Spec.ControlPlaneEndpoint = nil, clusterv1.APIEndpoint{Host: "10.96.0.1", Port: 6443}
	c.Add(plain)
	c.Expect(harness.Client().Create(t.Context(), inside, client.DryRunAll)).To(MatchError(
		ContainSubstring(`spec.controlPlaneEndpoint.host: Invalid value: "10.96.0.1": is inside spec.clusterNetwork.services`)))
	c.Remove(plain)

	c.Add(cluster)
	const inServices, inPods = `"10.96.0.1": is inside the Cluster's spec.clusterNetwork.services`, `"192.168.1.1": is inside the Cluster's spec.clusterNetwork.pods`
	verdicts{
		{`advertise: {mode: Virtual}`, ""},
		{`advertise: {mode: Virtual, address: 10.96.0.1}`, "spec.advertise.address: Invalid value: " + inServices},
		{`advertise: {mode: Virtual, address: 192.168.1.1}`, "spec.advertise.address: Invalid value: " + inPods},
		{`kubeadmConfigSpec: {initConfiguration: {localAPIEndpoint: {advertiseAddress: 10.96.0.1}}}`, "advertiseAddress: Invalid value: " + inServices},
		{`advertise: {mode: Virtual, address: "fd00::1"}`, "same family"},
		{`advertise: {mode: Virtual, address: 192.0.2.1}, expose: {strategy: NodePort, host: 192.0.2.1}`, "is the endpoint's address"},
		{`expose: {strategy: NodePort, host: 10.96.0.1}`, "spec.expose.host: Invalid value: " + inServices},
		{`expose: {` + tunneling + `, nameResolution: HostsFile, address: 192.168.1.1}`, "spec.expose.address: Invalid value: " + inPods},
		{named(`kubernetes.default.svc.corp.test`), "clashes with kubernetes.default.svc.corp.test"},
	}.check(t, c, cpv1.TrellisControlPlaneKind, controlPlanePrefix)
}

func TestTheEndpointIsFixedFromTheFirstMachineOn(t *testing.T) {
	c := harness.New(t, 1)
	c.Spec.Expose = cpv1.Expose{Strategy: cpv1.LoadBalancerStrategy}
	c.Spec.Advertise.Mode = cpv1.VirtualMode
	cp := &cpv1.TrellisControlPlane{ObjectMeta: c.Meta(harness.Name), Spec: c.Spec}
	c.Add(cp)
	type spec = cpv1.TrellisControlPlaneSpec
	edits := map[string]func(*spec){
		"expose.strategy":   func(s *spec) { s.Expose.Strategy, s.Expose.Host = cpv1.NodePortStrategy, "a.test" },
		"expose.host":       func(s *spec) { s.Expose.Host = "b.test" },
		"expose.port":       func(s *spec) { s.Expose.Port = 443 },
		"expose.gatewayRef": func(s *spec) { s.Expose.Strategy, s.Expose.GatewayRef.Name = cpv1.TunnelingStrategy, "shared" },
		"advertise.mode":    func(s *spec) { s.Advertise = cpv1.Advertise{} },
		"advertise.address": func(s *spec) { s.Advertise.Address = "10.112.0.1" },
		"advertise.port":    func(s *spec) { s.Advertise.Port = 8443 },
	}
	try := func(change func(*spec)) error {
		edited := cp.DeepCopy()
		change(&edited.Spec)
		return harness.Client().Update(t.Context(), edited, client.DryRunAll)
	}
	cp.Status.Endpoint, cp.Status.Advertise = cpv1.EndpointStatus{Host: "a.test", Port: 6443}, cpv1.AdvertiseStatus{Address: "10.112.0.0", Port: 7443}
	c.Expect(harness.Client().Status().Update(t.Context(), cp)).To(Succeed())
	for field, change := range edits {
		c.Expect(try(change)).To(Succeed(), field)
	}
	c.Expect(try(func(s *spec) { s.Expose = cpv1.Expose{} })).To(MatchError(ContainSubstring("cannot go back to Infrastructure")))
	c.Expect(try(func(s *spec) { s.Expose.LoadBalancerClass = "a" })).To(MatchError(ContainSubstring("is immutable")))

	cp.Status.Replicas = new(int32(1))
	c.Expect(harness.Client().Status().Update(t.Context(), cp)).To(Succeed())
	for field, change := range edits {
		c.Expect(try(change)).To(MatchError(ContainSubstring("spec." + field + ": Forbidden: is immutable")))
	}
	c.Expect(try(func(s *spec) {
		s.Expose.Host, s.Expose.Port, s.Expose.NameResolution = "a.test", 6443, cpv1.HostsFileResolution
		s.Advertise.Address, s.Advertise.Port = "10.112.0.0", 7443
	})).To(Succeed(), "what was chosen may be spelt out")
}

func TestANewHostMustFirstBeInTheCertificates(t *testing.T) {
	c := harness.New(t, 1)
	cp := &cpv1.TrellisControlPlane{ObjectMeta: c.Meta(harness.Name), Spec: c.Spec}
	cluster := &clusterv1.Cluster{ObjectMeta: c.Meta(harness.Name), Spec: clusterv1.ClusterSpec{
		Paused: new(true), ControlPlaneEndpoint: clusterv1.APIEndpoint{Host: "a.example.test", Port: 6443},
		ControlPlaneRef: clusterv1.ContractVersionedObjectReference{APIGroup: cpv1.GroupVersion.Group, Kind: cpv1.TrellisControlPlaneKind, Name: harness.Name},
	}}
	c.Add(cp, cluster)
	rename := func(upToDate int32) error {
		cp.Status = cpv1.TrellisControlPlaneStatus{Replicas: new(int32(1)), UpToDateReplicas: &upToDate, ObservedGeneration: cp.Generation}
		c.Expect(harness.Client().Status().Update(t.Context(), cp)).To(Succeed())
		edited := cluster.DeepCopy()
		return tryEdit(t, edited, func() { edited.Spec.ControlPlaneEndpoint.Host = "b.example.test" })
	}
	c.Expect(rename(1)).To(MatchError(ContainSubstring("add both a.example.test and b.example.test")))
	c.Expect(tryEdit(t, cp, func() {
		cp.Spec.KubeadmConfigSpec.ClusterConfiguration.APIServer.CertSANs = []string{"a.example.test", "b.example.test"}
	})).To(Succeed())
	c.Expect(rename(0)).To(MatchError(ContainSubstring("let that rollout finish")))
	c.Expect(rename(1)).To(Succeed())
}
