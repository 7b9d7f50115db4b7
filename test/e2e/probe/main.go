// Command probe runs in a Pod.
//
//	probe nodes KUBECONFIG   prints the Nodes of the cluster that a kubeconfig leads to
//	probe once               asks kubernetes.default, and prints whose certificate it verified
//	probe load               asks the kubernetes Service 20 times a second, and prints the counts each second
//	probe client             reads through client-go five times a second, and prints the counts after each
//	probe tick               prints a line each second
//	probe cat                copies its input
//	probe sidecar            stands in for Istio's proxy, and starts late
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/capi-trellis/trellis/test/e2e/load"
)

func main() {
	ctx := context.Background()
	switch os.Args[1] {
	case "nodes":
		config := must(clientcmd.BuildConfigFromFlags("", os.Args[2]))
		config.Timeout = 20 * time.Second
		nodes := must(corev1.NewForConfigOrDie(config).Nodes().List(ctx, metav1.ListOptions{}))
		fmt.Printf("%s verified=%t\n", config.Host, !config.Insecure)
		for _, node := range nodes.Items {
			fmt.Println(node.Name)
		}
	case "once":
		config := must(rest.InClusterConfig())
		config.Host = "https://kubernetes.default"
		fmt.Println(must(must(load.New(config)).Once(ctx)))
	case "load":
		l := must(load.New(must(rest.InClusterConfig())))
		go l.Run(ctx)
		for range time.Tick(time.Second) {
			fmt.Printf("%s\n", must(json.Marshal(l.Result())))
		}
	case "client":
		load.AsClient(ctx, must(rest.InClusterConfig()), func(r load.Result) { fmt.Printf("%s\n", must(json.Marshal(r))) })
	case "tick":
		for now := range time.Tick(time.Second) {
			fmt.Println(now.Unix())
		}
	case "sidecar":
		sidecar()
	case "cat":
		must(io.Copy(os.Stdout, os.Stdin))
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
