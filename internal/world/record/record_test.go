package record

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
)

func TestRecordRoundTripsAndRefusesWhatItCannotRead(t *testing.T) {
	g := NewWithT(t)
	r := Record{
		ClusterConfiguration: "a: b\n", HadMachine: true, Initialized: true, Identities: map[string]string{"ca": "sha256:1"},
		EtcdClusterID: 1<<63 + 1, EtcdEndpoints: []string{"https://a", "https://b"},
	}
	stored := &corev1.ConfigMap{Data: r.Data(map[string]string{"future": "kept"})}
	g.Expect(Read(stored)).To(Equal(r))
	g.Expect(stored.Data).To(HaveKeyWithValue("future", "kept"))

	stored.Data[EtcdClusterIDKey] = "not hex"
	g.Expect(Read(stored)).Error().To(MatchError(ContainSubstring("remove that key")))
	stored.Data[formatKey] = "3"
	g.Expect(Read(stored)).Error().To(MatchError(ContainSubstring("upgrade Trellis")))
}

func TestRemovingTheClusterIDAcceptsALoss(t *testing.T) {
	g := NewWithT(t)
	lost := Record{EtcdClusterID: 1, EtcdRevision: 66, EtcdDataLost: true, EtcdEpoch: 1}.Data(nil)
	g.Expect(Read(&corev1.ConfigMap{Data: lost})).To(And(HaveField("EtcdDataLost", true), HaveField("EtcdRevision", int64(66))))
	delete(lost, EtcdClusterIDKey)
	accepted, err := Read(&corev1.ConfigMap{Data: lost})
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(accepted.Data(lost)).To(And(HaveKeyWithValue(etcdEpochKey, "1"), Not(HaveKey(etcdDataLostKey)), Not(HaveKey(etcdRevisionKey))))
}
