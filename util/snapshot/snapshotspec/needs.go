package snapshotspec

// Needs is what an API server must be to serve a snapshot's data. It is stored in plaintext, and is zero where it is not known.
type Needs struct {
	// Version is that of the oldest API server that wrote the data.
	Version string
	// Keys are the fingerprints of the keys that they encrypted with.
	Keys []string
}
