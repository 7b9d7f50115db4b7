// Package share holds the rule by which tenants divide anything that is limited.
package share

// Fits reports whether a namespace may hold this much of a capacity, of which all
// namespaces together, this one included, would then hold total.
//
// A namespace may hold no more than stays free. So one alone gets half, the next
// a quarter, and many that are alike get nearly all, without a setting for each.
func Fits(own, total, capacity int) bool { return own <= capacity-total }
