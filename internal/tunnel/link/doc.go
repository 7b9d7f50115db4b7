// Package link holds the virtual address on a node.
package link

// Name is the network interface that has the address.
const Name = "trellis0"
