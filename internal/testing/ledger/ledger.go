// Package ledger writes to etcd without pause, and remembers which writes were acknowledged.
package ledger

import (
	"context"
	"fmt"
	"strconv"
	"sync"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
)

const prefix = "/ledger/"

// Ledger is one writer.
type Ledger struct {
	client *clientv3.Client
	stop   func()

	mu           sync.Mutex
	acknowledged []int
	failed       int
	longestGap   time.Duration
}

// Start writes one key after the other, at up to 100 a second, until ctx ends or Check is called.
func Start(ctx context.Context, client *clientv3.Client) *Ledger {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	l := &Ledger{client: client, stop: func() {
		cancel()
		running.Wait()
	}}
	running.Go(func() {
		ticks, last := time.Tick(10*time.Millisecond), time.Now()
		for i := 0; ctx.Err() == nil; i++ {
			attempt, cancel := context.WithTimeout(ctx, 2*time.Second)
			_, err := client.Put(attempt, prefix+strconv.Itoa(i), strconv.Itoa(i))
			cancel()
			l.mu.Lock()
			if err == nil {
				l.acknowledged, l.longestGap, last = append(l.acknowledged, i), max(l.longestGap, time.Since(last)), time.Now()
			} else if ctx.Err() == nil {
				l.failed++
			}
			l.mu.Unlock()
			<-ticks
		}
	})
	return l
}

// Count returns how many writes have been acknowledged.
func (l *Ledger) Count() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.acknowledged)
}

// Check stops the writer, and fails unless etcd has every acknowledged write. It returns the figures in words.
func (l *Ledger) Check(ctx context.Context) (string, error) {
	l.stop()
	stored, err := l.client.Get(ctx, prefix, clientv3.WithPrefix())
	if err != nil {
		return "", err
	}
	values := map[string]string{}
	for _, kv := range stored.Kvs {
		values[string(kv.Key)] = string(kv.Value)
	}
	for _, i := range l.acknowledged {
		if values[prefix+strconv.Itoa(i)] != strconv.Itoa(i) {
			return "", fmt.Errorf("write %d was acknowledged, and is lost", i)
		}
	}
	return fmt.Sprintf("all %d acknowledged writes are there; %d failed, and the longest gap was %s", len(l.acknowledged), l.failed, l.longestGap.Round(time.Millisecond)), nil
}
