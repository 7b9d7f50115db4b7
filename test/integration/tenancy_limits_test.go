//go:build slow

package integration

import (
	"crypto/tls"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"

	"filippo.io/age"
	. "github.com/onsi/gomega"
	"golang.org/x/net/http2"
	corev1 "k8s.io/api/core/v1"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/testing/etcdtest"
	"github.com/capi-trellis/trellis/internal/testing/process"
	"github.com/capi-trellis/trellis/internal/testing/s3test"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

// reachesEveryLimit has the tenant hold all the routes, connections and snapshot slots that it can get, at the same time.
func (x tenant) reachesEveryLimit() {
	recipient, err := age.GenerateX25519Identity()
	x.Expect(err).NotTo(HaveOccurred())
	snapshots := func(bucket cpv1.Bucket) cpv1.Snapshots {
		return cpv1.Snapshots{Schedule: "@daily", S3: cpv1.SnapshotStorage{Bucket: bucket}, AgeRecipients: []string{recipient.Recipient().String()}}
	}
	hanging := x.fillSnapshotSlots(snapshots)
	x.fillRouteTable()
	x.fillConnections()

	owner := x.neighbour
	fresh := tenant{Cluster: owner, t: x.t, user: harness.Client(), neighbour: owner}.addCluster("fresh", func(*cpv1.TrellisControlPlaneSpec) {})
	x.Eventually(fresh).Should(harness.HaveCondition(endpointAvailable, yes, "Available"))
	owner.PutSecret(s3test.SecretName, s3test.Credentials())
	owner.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Etcd.Maintenance.Snapshots = snapshots(x.s3.Bucket) })
	owner.Await(cpv1.SnapshotCurrentCondition, yes, cpv1.SnapshotStoredReason)
	x.Expect(hanging()).To(BeNumerically(">=", 3), "the tenant still holds its share of the slots: four for first attempts, three for retries")
}

// fillSnapshotSlots gives ten control planes a store that accepts and never answers. They share one etcd.
func (x tenant) fillSnapshotSlots(snapshots func(cpv1.Bucket) cpv1.Snapshots) (hanging func() int32) {
	var count atomic.Int32
	front := x.s3.Front()
	front.SetFault(func(_ http.ResponseWriter, r *http.Request) bool {
		count.Add(1)
		defer count.Add(-1)
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
		return true
	})
	x.PutSecret(s3test.SecretName, front.Secret)
	store := etcdtest.Start(x.t, certs.NewCA("etcd"), 1)
	x.PutEtcdSecret(store.CA.PEM(), store.CA.Issue("client"))
	var all []func() *cpv1.TrellisControlPlane
	for i := range 10 {
		name := fmt.Sprint("backup-", i)
		all = append(all, x.addProvisioned(name, x.idleKubeconfig(), func(spec *cpv1.TrellisControlPlaneSpec) {
			harness.PointAtEtcd(spec, store.URLs(etcdtest.RoutedHost)...)
		}))
	}
	for _, cp := range all {
		x.Eventually(cp).Should(harness.HaveCondition(etcdHealthy, yes, cpv1.EtcdHealthyReason))
		// The record is the tenant's to edit, so it needs no host to have a cluster count as running.
		record := harness.Get[corev1.ConfigMap](x.Cluster, cp().Name+"-cluster-configuration")
		x.edit(record, func() { record.Data["initialized"] = "true" })
	}
	for _, cp := range all {
		object := cp()
		x.edit(object, func() { object.Spec.Etcd.Maintenance.Snapshots = snapshots(front.Bucket) })
	}
	x.Eventually(count.Load).Should(BeEquivalentTo(4))
	return count.Load
}

// fillRouteTable asks for as many long names as admission allows, until a control plane is refused.
func (x tenant) fillRouteTable() {
	withLongNames := func(i int) func(*cpv1.TrellisControlPlaneSpec) {
		return func(spec *cpv1.TrellisControlPlaneSpec) {
			for j := range 8 {
				named := cpv1.NamedCertificate{Certificate: fmt.Sprint("sni-", j)}
				for k := range 4 {
					named.Names = append(named.Names, fmt.Sprintf("n%d-%d-%d%s.%s.k8s.test", i, j, k, strings.Repeat("."+strings.Repeat("x", 53), 4), x.Namespace))
				}
				addCertificates(spec, issued(named.Certificate, configv1.ClusterCA, named.Names...))
				spec.NamedCertificates = append(spec.NamedCertificates, named)
			}
		}
	}
	const fillers = 52
	for i := range fillers {
		// Paused, they claim their names all the same, and keep no controller busy.
		cp, cluster := x.clusterOn(noInfrastructure, fmt.Sprintf("names-%02d", i), withLongNames(i))
		cluster.Spec.Paused = new(true)
		x.add(cp, cluster)
	}
	x.Eventually(theGateway(x.neighbour)).Should(HaveField("Status.NamespacesAtLimit", ConsistOf(x.Namespace)))
	x.Eventually(x.addCluster("names-last", withLongNames(fillers))).Should(harness.HaveCondition(endpointAvailable, no, cpv1.RouteTableFullReason, "share of the route table"))
}

// fillConnections opens idle tunnels, which need no backend, to each of the tenant's names until the gateway refuses.
func (x tenant) fillConnections() {
	held, address := 0, process.Address(int(theGateway(x.neighbour)().Spec.Port))
	for i := range 10 {
		//nolint:gosec // A tunnel needs no credential, so a tenant has no reason to verify the gateway.
		config := &tls.Config{ServerName: fmt.Sprintf("backup-%d.%s.k8s.test", i, x.Namespace), NextProtos: []string{routes.Protocol}, InsecureSkipVerify: true}
		for {
			conn, err := (&tls.Dialer{Config: config}).DialContext(x.t.Context(), "tcp", address)
			if err != nil {
				break
			}
			x.t.Cleanup(func() { _ = conn.Close() })
			x.Expect(io.WriteString(conn, http2.ClientPreface)).Error().NotTo(HaveOccurred())
			x.Expect(http2.NewFramer(conn, conn).WriteSettings()).To(Succeed())
			held++
		}
	}
	x.Expect(held).To(And(BeNumerically(">", 80), BeNumerically("<=", 100)), "half of what the neighbour leaves")
}
