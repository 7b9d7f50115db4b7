//go:build slow

package integration

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

func addHealthCheck(c *harness.Cluster) {
	c.Add(&clusterv1.MachineHealthCheck{ObjectMeta: c.Meta(harness.Name), Spec: clusterv1.MachineHealthCheckSpec{
		ClusterName: harness.Name,
		Selector:    metav1.LabelSelector{MatchLabels: map[string]string{clusterv1.MachineControlPlaneLabel: ""}},
		Checks: clusterv1.MachineHealthCheckChecks{UnhealthyNodeConditions: []clusterv1.UnhealthyNodeCondition{
			{Type: corev1.NodeReady, Status: corev1.ConditionUnknown, TimeoutSeconds: new(int32(0))},
		}},
	}})
}

func TestDeadMachineOnExternalEtcdIsReplacedWithinTheRetryLimit(t *testing.T) {
	c := harness.New(t, 2).UseExternalEtcd(1)
	c.Spec.Remediation.MaxRetry = new(int32(0))
	c.Create().Settle()
	addHealthCheck(c)
	dead := newest(c)
	c.Hosts.Kill(dead)
	c.SettleWithout(dead)
	c.Expect(c.ControlPlane().Status.LastRemediation.Machine).To(Equal(dead))

	replacement := newest(c)
	c.Hosts.Kill(replacement)
	c.Await(settled, no, cpv1.RemediationLimitReason, replacement, "maxRetry")
	c.Consistently(machine(c, replacement)).Should(HaveField("DeletionTimestamp", BeNil()))

	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) {
		spec.Remediation.MaxRetry, spec.Remediation.RetryPeriodSeconds = new(int32(1)), new(int32(3000))
	})
	c.Await(settled, no, cpv1.RemediationLimitReason, replacement, "retryPeriodSeconds")
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Remediation.RetryPeriodSeconds = nil })
	c.SettleWithout(replacement)
	c.Expect(c.ControlPlane().Status.LastRemediation.RetryCount).To(HaveValue(BeEquivalentTo(1)))

	// A Machine that outlives minHealthyPeriodSeconds starts the count again.
	replacement = newest(c)
	c.Hosts.Kill(replacement)
	c.Await(settled, no, cpv1.RemediationLimitReason, replacement, "maxRetry")
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Remediation.MinHealthyPeriodSeconds = new(int32(1)) })
	c.SettleWithout(replacement)
	c.Expect(c.ControlPlane().Status.LastRemediation.RetryCount).To(HaveValue(BeZero()))
}

func TestRemediationFinishesAfterARestartBetweenMemberAndHost(t *testing.T) {
	c := harness.New(t, 3).Create().Settle()
	dead := newest(c)
	c.Trellis.SetFault(func(request *http.Request, send func() (*http.Response, error)) (*http.Response, error) {
		if request.Method == http.MethodPatch && strings.HasSuffix(request.URL.Path, "/machines/"+dead) {
			return nil, errInjected
		}
		return send()
	})
	addHealthCheck(c)
	c.Hosts.Kill(dead)
	c.Eventually(c.Hosts.Members).Should(HaveLen(2))
	c.Trellis.Stop()
	c.Expect(c.MachineNames()).To(ContainElement(dead))

	c.Trellis.SetFault(nil)
	c.Trellis.Start()
	c.SettleWithout(dead)
	c.Expect(c.Hosts.Members()).To(ConsistOf(c.MachineNames()))
}

func TestLearnerStaysWhileItsMachineJoinsAndGoesWithIt(t *testing.T) {
	c := harness.New(t, 1).Create().Settle()
	first := c.MachineNames()[0]
	c.Hosts.SetBoot(func(harness.Host) harness.Boot { return harness.StallAsLearner })
	c.EditSpec(scaleTo(3))
	c.Eventually(c.Hosts.Members).Should(ConsistOf(first, harness.Unstarted))
	c.Await(etcdHealthy, no, cpv1.EtcdDegradedReason, "has no Machine")
	c.Consistently(c.Hosts.Members, "6s").Should(ConsistOf(first, harness.Unstarted))

	stuck := newest(c)
	c.Hosts.SetBoot(func(host harness.Host) harness.Boot {
		if host.Name == stuck {
			return harness.Stall
		}
		return harness.Finish
	})
	addHealthCheck(c)
	requestRemediation(c, stuck)
	c.SettleWithout(stuck)
	c.Expect(c.Hosts.Members()).To(ConsistOf(c.MachineNames()))
}

// The stand-in fails a test in which a host goes before its member.
func TestEveryDeletionPathRemovesTheMemberFirst(t *testing.T) {
	c := harness.New(t, 3).Create().Settle()
	leader := c.Hosts.All()[0].Name
	c.Remove(machine(c, leader)())
	c.SettleWithout(leader)
	c.Expect(c.Hosts.Members()).To(And(HaveLen(3), ConsistOf(c.MachineNames())))

	kept := c.MachineNames()[0]
	for _, name := range c.MachineNames()[1:] {
		harness.Edit(c, name, func(m *clusterv1.Machine) { m.Annotations[clusterv1.DeleteMachineAnnotation] = "" })
	}
	c.EditSpec(scaleTo(1))
	c.Settle()
	c.Expect(c.Hosts.Members()).To(ConsistOf(kept))

	// Even the last Machine is held until its successor serves.
	c.Hosts.SetBoot(stall)
	c.Remove(machine(c, kept)())
	c.Await(settled, no, cpv1.LastAPIServerReason, kept)
	c.Hosts.SetBoot(nil)
	c.SettleWithout(kept)
	c.Expect(c.Hosts.Members()).To(And(HaveLen(1), ConsistOf(c.MachineNames())))
}

func TestWithoutAnAPIServerNothingIsCreatedOrDeleted(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create().Settle()
	before := c.MachineNames()
	c.Hosts.StopAPIServer()
	c.Remove(machine(c, before[0])())
	c.EditSpec(scaleTo(2))
	c.Await(settled, no, cpv1.NoAPIServerReason, "creates and deletes nothing")
	c.Consistently(c.MachineNames).Should(Equal(before))
}

// Each write in turn is the last that a process makes, or is never answered.
func TestCreationAndRolloutSurviveAFailureOfEachWrite(t *testing.T) {
	t.Parallel()
	for _, takesEffect := range []bool{false, true} {
		t.Run(map[bool]string{false: "before it takes effect", true: "after it takes effect"}[takesEffect], func(t *testing.T) {
			c := harness.New(t, 1)
			addCertificates(&c.Spec, issued("public", "ca"))
			var failures atomic.Int32
			c.Trellis.SetFault(harness.FailEachKindOnce(func(send func() (*http.Response, error)) error {
				failures.Add(1)
				if takesEffect {
					if response, err := send(); err == nil {
						_ = response.Body.Close()
					}
				}
				return errInjected
			}))
			old := c.Create().Settle().MachineNames()
			c.Trellis.SetFault(harness.FailEachKindOnce(func(func() (*http.Response, error)) error { return errInjected }))
			c.EditSpec(change)
			c.SettleWithout(old...)
			c.Expect(failures.Load()).To(BeNumerically(">", 10))

			c.Trellis.SetFault(nil)
			c.Trellis.Start()
			name := c.Settle().MachineNames()
			c.Eventually(func() []bootstrapv1.KubeadmConfig { return harness.List(c, &bootstrapv1.KubeadmConfigList{}).Items }).Should(ConsistOf(
				And(HaveField("Name", name[0]), HaveField("Spec.JoinConfiguration.ControlPlane", Not(BeNil())))))
			c.Expect(harness.List(c, &devv1.DevMachineList{}).Items).To(HaveLen(1))
			c.Consistently(c.MachineNames).Should(Equal(name))
		})
	}
}
