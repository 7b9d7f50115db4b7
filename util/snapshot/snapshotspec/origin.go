package snapshotspec

import (
	"fmt"
	"path"
	"strconv"
	"strings"
	"time"
)

// Origin is what a snapshot's key says of it. It is zero for a key that Trellis has not chosen.
type Origin struct {
	// Cluster is the namespace and the name, with a slash between them.
	Cluster string
	Time    time.Time
	// UID is the start of the Cluster's, and EtcdClusterID is in hexadecimal.
	UID, EtcdClusterID string
}

// OriginOf reads a key.
func OriginOf(key string) Origin {
	parts := strings.Split(key, "/")
	match := snapshotName.FindStringSubmatch(parts[len(parts)-1])
	if match == nil || len(parts) < 3 {
		return Origin{}
	}
	at, _ := time.Parse(timeLayout, match[1])
	uid, rest, _ := strings.Cut(match[2], "-")
	id, _, _ := strings.Cut(rest, "-")
	return Origin{Cluster: path.Join(parts[len(parts)-3 : len(parts)-1]...), Time: at, UID: uid, EtcdClusterID: id}
}

// IsOwn reports whether a snapshot was taken for the series' Cluster object, of whichever etcd.
func (s Series) IsOwn(o Origin) bool { return o.UID != "" && o.UID == fmt.Sprintf("%.8s", s.UID) }

// MayRestore also takes one of the series' etcd, since an imported or moved Cluster is another object.
func (s Series) MayRestore(o Origin) bool {
	return s.IsOwn(o) || o.EtcdClusterID == strconv.FormatUint(s.ClusterID, 16)
}

// Marks are texts by which a cluster's data is known, in a database that is read as a stream.
type Marks struct {
	// Key is in the data of every cluster with this etcd prefix.
	Key string
	// CA is in the data of this cluster. It is not asked of a snapshot whose key shows it to be the Cluster's own.
	CA string
}
