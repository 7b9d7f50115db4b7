package plan

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

// node is the truth about one slot.
type node struct {
	volume Volume
	// data is the ID of the member whose data is on the volume, or zero.
	data                              uint64
	pod, terminating, outdated, stuck bool
	retired                           bool
	member                            uint64
	learner                           bool
}

func (n *node) runs() bool  { return n.pod && !n.terminating && !n.stuck && n.volume != NoVolume }
func (n *node) alive() bool { return n.runs() && n.member != 0 && n.data == n.member }
func (n *node) votes() bool { return n.member != 0 && !n.learner }

// world is a model of a StatefulSet and of etcd's membership.
type world struct {
	random         *rand.Rand
	nodes          [Slots]node
	replicas, size int
	leader         int
	lastID         uint64
	log            []string
}

func (w *world) count(test func(*node) bool) (n int) {
	for i := range w.nodes {
		if test(&w.nodes[i]) {
			n++
		}
	}
	return n
}

func (w *world) hasQuorum() bool {
	return w.count(func(n *node) bool { return n.votes() && n.alive() }) > w.count((*node).votes)/2
}

// isSafe reports whether a majority has its data on a volume.
func (w *world) isSafe() bool {
	return w.count(func(n *node) bool { return n.votes() && n.data == n.member }) > w.count((*node).votes)/2
}

// tick is Kubernetes and Raft, each slot taking its time.
func (w *world) tick() {
	for i := range w.nodes {
		switch n := &w.nodes[i]; {
		case w.random.IntN(2) == 0:
		case n.terminating:
			n.pod, n.terminating = false, false
			if n.volume == Going {
				n.volume, n.data, n.retired = NoVolume, 0, false
			}
		case n.pod:
			n.terminating = i >= w.size
		case n.volume == Going:
			n.volume, n.data, n.retired = NoVolume, 0, false
		case i < w.size:
			n.pod, n.outdated, n.volume = true, false, HasVolume
		}
	}
	for w.hasQuorum() && (!w.nodes[w.leader].votes() || !w.nodes[w.leader].alive()) {
		w.leader = w.random.IntN(Slots)
	}
}

func (w *world) state() State {
	s := State{Replicas: w.replicas, Size: w.size, Quorum: w.hasQuorum(), HadData: w.lastID > 0}
	for i, n := range w.nodes {
		serving := s.Quorum && n.alive()
		s.Slots[i] = Slot{Index: i, Name: fmt.Sprint(i), Volume: n.volume, Retired: n.retired, Empty: n.runs() && n.data == 0, Pod: Pod{
			Exists: n.pod, Scheduled: n.pod, Terminating: n.terminating, Outdated: n.pod && n.outdated, Ready: serving && n.votes(),
		}}
		if slot := &s.Slots[i]; s.Quorum {
			slot.Member, slot.Learner, slot.Answers, slot.Leader = n.member, n.learner, serving, serving && i == w.leader
		}
	}
	return s
}

// take returns what is wrong with a step, or "".
func (w *world) take(step Step) string {
	n, hadQuorum, wasSafe := &w.nodes[step.Slot], w.hasQuorum(), w.isSafe()
	alone := w.count((*node).votes) == 1 && w.replicas == 1
	switch step.Do {
	case Resize:
		w.size = step.Size
		if w.count(func(n *node) bool { return n.member != 0 }) > 0 {
			for _, cut := range w.nodes[w.size:] {
				if cut.member != 0 && hadQuorum {
					return "a member loses its Pod"
				}
			}
		}
	case Found, Join:
		if step.Do == Found && w.lastID > 0 || n.data != 0 || w.count(func(n *node) bool { return n.learner }) > 0 {
			return "a second cluster, a second learner, or a start on old data"
		}
		// The manager may crash between adding a learner and starting it.
		w.lastID++
		if step.Do == Found || w.random.IntN(5) > 0 {
			n.data = w.lastID
		}
		n.member, n.learner = w.lastID, step.Do == Join
	case Promote:
		n.learner = false
	case MoveLeader:
		w.leader = step.Slot
	case Remove:
		n.member, n.learner = 0, false
	case DeletePod:
		n.terminating = true
	case MarkVolume:
		n.retired = true
	case DeleteVolume:
		n.volume = Going
		if n.member != 0 {
			return "a member's volume is deleted"
		}
	default:
	}
	if hadQuorum && !w.hasQuorum() && (!alone || step.Do != DeletePod) || wasSafe && !w.isSafe() {
		return "quorum is lost"
	}
	return ""
}

// disturb makes one edit or fault, but none that would by itself destroy a majority's data.
func (w *world) disturb() string {
	i := w.random.IntN(Slots)
	before, n := *w, &w.nodes[i]
	kind := []string{"resize", "edit", "delete Pod", "wipe", "delete volume", "hang", "recover", "scale by hand"}[w.random.IntN(8)]
	switch kind {
	case "resize":
		w.replicas = 1 + 2*w.random.IntN(3)
	case "edit":
		for i := range w.nodes {
			w.nodes[i].outdated = true
		}
	case "delete Pod":
		n.terminating = n.pod
	case "wipe":
		n.data = 0
	case "delete volume":
		if n.volume == HasVolume {
			n.volume = Going
		}
	case "hang", "recover":
		n.stuck = kind == "hang"
	default:
		w.size = i
	}
	doomed := *w
	for i := range doomed.nodes {
		if doomed.nodes[i].volume == Going {
			doomed.nodes[i].data = 0
		}
	}
	if w.lastID > 0 && !doomed.isSafe() {
		*w = before
		return "nothing"
	}
	return fmt.Sprint(kind, " ", i, ", of ", w.replicas)
}

func TestNoStepLosesQuorumAndEtcdSettles(t *testing.T) {
	const stormy, calm = 150, 400
	stranded := 0
	for seed := range uint64(1000) {
		w := &world{random: rand.New(rand.NewPCG(seed, 0)), replicas: 3}
		fail := func(why string) {
			t.Fatalf("seed %d: %s\n%s\n%+v", seed, why, strings.Join(w.log[max(len(w.log)-25, 0):], "\n"), w.nodes)
		}
		var step Step
		for now := range stormy + calm {
			if now < stormy && w.random.IntN(6) == 0 {
				w.log = append(w.log, "FAULT "+w.disturb())
			}
			for i := range w.nodes {
				w.nodes[i].stuck = w.nodes[i].stuck && now < stormy
			}
			w.tick()
			step = Next(w.state())
			if step.Acts() {
				w.log = append(w.log, step.Message)
			}
			if wrong := w.take(step); wrong != "" {
				fail(wrong)
			}
		}
		current := w.count(func(n *node) bool { return n.votes() && n.alive() && !n.outdated && n.volume == HasVolume })
		switch {
		case !w.isSafe():
			fail("the data is lost")
		case w.replicas == 1 && w.nodes[0].volume == Going:
			// It waits for a person, and says so.
			stranded++
		case step.Do != None || current != w.replicas || w.count(func(n *node) bool { return n.pod || n.volume != NoVolume }) != w.replicas:
			fail("it has not settled: " + step.Message)
		}
	}
	t.Log(stranded, "runs end with the only member on a deleted volume")
}

func TestAStrangerStopsEveryStep(t *testing.T) {
	step := Next(State{Replicas: 3, Size: 1, Quorum: true, Strangers: []string{"ab"}})
	if step.Reason != cpv1.ForeignMembersReason || step.Acts() {
		t.Fatalf("got %+v", step)
	}
}
