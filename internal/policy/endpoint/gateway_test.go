package endpoint

import (
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

func TestRightsToNames(t *testing.T) {
	grants := []cpv1.NameGrant{{Domain: "corp.test", Namespace: "a"}, {Domain: "b.corp.test", Namespace: "b"}, {Domain: "b.k8s.test", Namespace: "a"}}
	for _, c := range []struct {
		domains         []string
		grants          []cpv1.NameGrant
		namespace, name string
		want            Right
	}{
		{nil, nil, "a", "prod.a.k8s.test", Granted},
		{nil, nil, "a", "prod.b.k8s.test", Forbidden},
		{nil, nil, "a", "prod.xa.k8s.test", Forbidden},
		{nil, nil, "edge", "prod.b.k8s.test", Forbidden},
		{nil, nil, "a", "prod.k8s.test", KeepOnly},
		{nil, nil, "a", "k8s.test", KeepOnly},
		{nil, nil, "a", "login.corp.test", KeepOnly},
		{nil, nil, "edge", "login.corp.test", Granted},
		{nil, nil, "edge", "prod.k8s.test", Granted},
		{[]string{"corp.test"}, nil, "a", "login.corp.test", Granted},
		{[]string{"corp.test"}, nil, "a", "login.xcorp.test", Forbidden},
		{[]string{"corp.test"}, nil, "edge", "other.test", Forbidden},
		{[]string{"corp.test"}, nil, "a", "prod.k8s.test", KeepOnly},
		{[]string{"k8s.test"}, nil, "a", "prod.k8s.test", Granted},
		{nil, grants, "a", "login.corp.test", Granted},
		{nil, grants, "a", "api.b.corp.test", KeepOnly},
		{nil, grants, "b", "b.corp.test", Granted},
		{nil, grants, "edge", "login.corp.test", KeepOnly},
		{nil, grants, "a", "prod.b.k8s.test", Forbidden},
		{[]string{"corp.test"}, grants, "b", "login.corp.test", KeepOnly},
		{[]string{"other.test"}, grants, "a", "login.corp.test", Granted},
	} {
		gateway := &cpv1.TrellisGateway{
			ObjectMeta: metav1.ObjectMeta{Namespace: "edge"}, Spec: cpv1.TrellisGatewaySpec{Domain: "k8s.test", AllowedDomains: c.domains, NameGrants: c.grants},
		}
		NewWithT(t).Expect(RightTo(gateway, c.namespace, c.name)).To(Equal(c.want), "%+v", c)
	}
}
