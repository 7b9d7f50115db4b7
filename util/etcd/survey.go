package etcd

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// surveyGrace is how long the other endpoints get once one has answered.
const surveyGrace = time.Second

// Survey probes each endpoint once, on a new connection. It also gives the revision of a member that has no quorum.
// A timeout of zero means the default.
func (t Target) Survey(ctx context.Context, timeout time.Duration) probe.Report {
	t = t.withClient()
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(timeout, DefaultProbeTimeout))
	defer cancel()
	report := probe.Report{Endpoints: make([]probe.Endpoint, len(t.Endpoints))}
	var group sync.WaitGroup
	for i, url := range t.Endpoints {
		group.Go(func() {
			c := &connection{url: url}
			defer c.close()
			found, _ := c.probe(ctx, t, false)
			found.Revision = c.revision
			report.Endpoints[i] = found
			if found.ClusterID != 0 {
				time.AfterFunc(surveyGrace, cancel)
			}
		})
	}
	group.Wait()
	return report
}

// withClient has the CA sign a certificate like the API server's, if a key is to be read and there is no Client.
func (t Target) withClient() Target {
	if t.Key != "" && t.Client.IsZero() && t.CA.Key != nil {
		t.Client, _ = IssueClient("kube-apiserver-etcd-client", t.CA)
	}
	return t
}
