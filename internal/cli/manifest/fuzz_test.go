package manifest

import (
	"bytes"
	"strings"
	"testing"
)

func FuzzRead(f *testing.F) {
	f.Add([]byte("apiVersion: v1\nkind: Secret\nmetadata: &m {name: a}\nstringData:\n  <<: *m\n  k: |\n    text\n...\n---\napiVersion: v1\nkind: List\nitems: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: a}, spec: {paused: true}}]\n"))
	f.Add([]byte(`[{"apiVersion":"v1","kind":"Secret","metadata":{"name":"a"},"data":{"a":"YQ=="}}] {}`))
	f.Add([]byte("\xff\xfek\x00:\x00 \x001\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		objects, err := Read([]string{"-"}, bytes.NewReader(data))
		if err != nil {
			if strings.HasSuffix(err.Error(), "<nil>") {
				t.Fatal("the error says nothing: ", err)
			}
			return
		}
		_, _ = objects.InNamespace("default").Admit(t.Context())
	})
}
