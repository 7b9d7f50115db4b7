package harness

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/testing/etcdtest"
	"github.com/capi-trellis/trellis/internal/testing/process"
	"github.com/capi-trellis/trellis/internal/testing/tool"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd"
)

// Pods stands in for the StatefulSet controller, a volume provisioner, DNS and the kubelet. It runs the real
// launcher and the real etcd with the Pod's own command. A Pod at 100.a.b.c listens on 127.a.b.c, and its
// peers see it come from 127.0.0.1, as they would see 127.0.0.6 behind Istio.
type Pods struct {
	c       *Cluster
	dir     string
	network int

	mu      sync.Mutex
	sets    []string
	running map[types.UID]*container
}

type container struct {
	command *exec.Cmd
	exited  chan struct{}
}

func (k *container) isRunning() bool {
	select {
	case <-k.exited:
		return false
	default:
		return true
	}
}

func (k *container) stop() {
	if k != nil {
		_ = k.command.Process.Kill()
		<-k.exited
	}
}

// dialEtcd never leaves loopback.
func dialEtcd(ctx context.Context, address string) (net.Conn, error) {
	if rest, isPod := strings.CutPrefix(address, "100."); isPod {
		return (&net.Dialer{}).DialContext(ctx, "tcp", "127."+rest)
	}
	return etcdtest.Dial(ctx, address)
}

// rerouteEtcd leaves only other loopback addresses to the manager's own dialer.
func rerouteEtcd(direct etcd.DialFunc) etcd.DialFunc {
	return func(ctx context.Context, address string) (net.Conn, error) {
		if strings.HasPrefix(address, "127.") && !strings.HasPrefix(address, "127.0.0.1:") {
			return direct(ctx, address)
		}
		return dialEtcd(ctx, address)
	}
}

func onLoopback(podIP string) string { return "127." + strings.TrimPrefix(podIP, "100.") }

func (p *Pods) address(set string, ordinal int) string {
	if !slices.Contains(p.sets, set) {
		p.sets = append(p.sets, set)
	}
	return fmt.Sprintf("100.%d.%d.%d", p.network/256, p.network%256, 10*slices.Index(p.sets, set)+ordinal+1)
}

func (p *Pods) run(ctx context.Context) {
	for ticks := time.Tick(200 * time.Millisecond); ctx.Err() == nil; <-ticks {
		p.mu.Lock()
		if err := p.sync(ctx); err != nil && ctx.Err() == nil {
			_, _ = fmt.Fprintln(p.c.Trellis.log, "the stand-in for Pods:", err)
		}
		p.mu.Unlock()
	}
	for _, k := range p.running {
		k.stop()
	}
}

func (p *Pods) sync(ctx context.Context) error {
	var (
		sets   appsv1.StatefulSetList
		pods   corev1.PodList
		claims corev1.PersistentVolumeClaimList
		errs   []error
	)
	for _, list := range []client.ObjectList{&sets, &pods, &claims} {
		if err := Client().List(ctx, list, client.InNamespace(p.c.Namespace)); err != nil {
			return err
		}
	}
	hasPod := func(name string) bool {
		return slices.ContainsFunc(pods.Items, func(pod corev1.Pod) bool { return pod.Name == name })
	}
	wanted := map[string]bool{}
	for _, set := range sets.Items {
		if revision := world.Hash(set.Spec.Template); set.Status.ObservedGeneration != set.Generation {
			set.Status.ObservedGeneration, set.Status.UpdateRevision = set.Generation, revision
			errs = append(errs, Client().Status().Update(ctx, &set))
		}
		for i := range int(*set.Spec.Replicas) {
			name := fmt.Sprint(set.Name, "-", i)
			wanted[name] = true
			if !hasPod(name) {
				errs = append(errs, p.create(ctx, &set, i))
			}
		}
	}
	for _, pod := range pods.Items {
		switch {
		case !pod.DeletionTimestamp.IsZero() || !wanted[pod.Name]:
			p.running[pod.UID].stop()
			errs = append(errs, Client().Delete(ctx, &pod, client.GracePeriodSeconds(0)))
		default:
			errs = append(errs, p.keepRunning(ctx, &pod))
		}
	}
	for _, claim := range claims.Items {
		if name := strings.TrimPrefix(claim.Name, "data-"); !claim.DeletionTimestamp.IsZero() && !hasPod(name) {
			claim.Finalizers = nil
			errs = append(errs, os.RemoveAll(p.volume(name)), Client().Update(ctx, &claim))
		}
	}
	return errors.Join(errs...)
}

func (p *Pods) volume(pod string) string { return filepath.Join(p.dir, pod, "volume") }

func (p *Pods) create(ctx context.Context, set *appsv1.StatefulSet, ordinal int) error {
	name, claim := fmt.Sprint(set.Name, "-", ordinal), set.Spec.VolumeClaimTemplates[0].DeepCopy()
	claim.Namespace, claim.Name = set.Namespace, "data-"+name
	if found, err := objects.Find(ctx, client.ObjectKeyFromObject(claim), claim, Client()); err != nil || !claim.DeletionTimestamp.IsZero() {
		return err
	} else if !found {
		if err := Client().Create(ctx, claim); err != nil {
			return err
		}
		claim.Status.Phase, claim.Status.Capacity = corev1.ClaimBound, claim.Spec.Resources.Requests
		if err := Client().Status().Update(ctx, claim); err != nil {
			return err
		}
	}
	template := set.Spec.Template.DeepCopy()
	pod := &corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec}
	pod.Namespace, pod.Name, pod.Spec.NodeName, pod.Spec.PriorityClassName = set.Namespace, name, "stand-in", ""
	pod.Labels[appsv1.ControllerRevisionHashLabelKey] = set.Status.UpdateRevision
	pod.Spec.Volumes = append(pod.Spec.Volumes, corev1.Volume{Name: "data", VolumeSource: corev1.VolumeSource{
		PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: claim.Name},
	}})
	var hosts string
	for i := range 5 {
		hosts += fmt.Sprintf("%s %s-%d.%s.%s.svc\n", onLoopback(p.address(set.Name, i)), set.Name, i, set.Spec.ServiceName, set.Namespace)
	}
	if err := errors.Join(os.MkdirAll(p.volume(name), 0o700), process.WriteFiles(filepath.Join(p.dir, name), map[string][]byte{"hosts": []byte(hosts)})); err != nil {
		return err
	}
	return Client().Create(ctx, pod)
}

func (p *Pods) keepRunning(ctx context.Context, pod *corev1.Pod) error {
	cut := strings.LastIndex(pod.Name, "-")
	set, dir := pod.Name[:cut], filepath.Join(p.dir, pod.Name)
	address := p.address(set, int(pod.Name[cut+1]-'0'))
	if err := p.mountSecret(ctx, set, dir); err != nil {
		return err
	}
	if k := p.running[pod.UID]; k == nil || !k.isRunning() {
		if err := p.start(pod, dir, address); err != nil {
			return err
		}
	}
	ready := corev1.ConditionFalse
	if isReady(ctx, onLoopback(address)) {
		ready = corev1.ConditionTrue
	}
	if len(pod.Status.Conditions) > 0 && pod.Status.Conditions[0].Status == ready {
		return nil
	}
	pod.Status.PodIP, pod.Status.Conditions = address, []corev1.PodCondition{{Type: corev1.PodReady, Status: ready}}
	pod.Status.ContainerStatuses = []corev1.ContainerStatus{{Name: "etcd", State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: metav1.Now()}}}}
	return Client().Status().Update(ctx, pod)
}

// mountSecret swaps the files as one, as the kubelet does.
func (p *Pods) mountSecret(ctx context.Context, name, dir string) error {
	var secret corev1.Secret
	if err := Client().Get(ctx, p.c.Key(name), &secret); err != nil {
		return err
	}
	version := filepath.Join(dir, "pki-"+secret.ResourceVersion)
	if err := os.Mkdir(version, 0o700); err != nil {
		return nil //nolint:nilerr // It is mounted.
	}
	return errors.Join(process.WriteFiles(version, secret.Data), os.Symlink(version, version+".link"), os.Rename(version+".link", filepath.Join(dir, "pki")))
}

// start gives the process a hosts file of its own, in a user namespace.
func (p *Pods) start(pod *corev1.Pod, dir, address string) error {
	local := strings.NewReplacer("$(POD_NAME)", pod.Name, "0.0.0.0", onLoopback(address), "/opt/trellis/launcher", tool.Path("launcher"),
		"/var/lib/etcd", p.volume(pod.Name), "/etc/etcd/pki", filepath.Join(dir, "pki"))
	args := []string{"--map-root-user", "--mount", "sh", "-c", `mount --bind "$0" /etc/hosts && exec "$@"`, filepath.Join(dir, "hosts")}
	for _, arg := range pod.Spec.Containers[0].Command {
		args = append(args, local.Replace(arg))
	}
	k := &container{command: exec.CommandContext(p.c.t.Context(), "unshare", append(args, "--log-level=error")...), exited: make(chan struct{})}
	k.command.Env = append(os.Environ(), "PATH="+filepath.Dir(tool.Path("etcd"))+":"+filepath.Dir(tool.Path("etcdutl"))+":"+os.Getenv("PATH"))
	k.command.Stderr = p.c.Trellis.log
	if err := k.command.Start(); err != nil {
		return err
	}
	p.running[pod.UID] = k
	go func() {
		defer close(k.exited)
		_ = k.command.Wait()
	}()
	return nil
}

func isReady(ctx context.Context, host string) bool {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+host+":2381/readyz", nil)
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
}
