// Command probe runs in a Pod, and prints the Nodes of the cluster that a kubeconfig leads to.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/clientcmd"
)

func main() {
	config, err := clientcmd.BuildConfigFromFlags("", os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	config.Timeout = 20 * time.Second
	nodes, err := corev1.NewForConfigOrDie(config).Nodes().List(context.Background(), metav1.ListOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s verified=%t\n", config.Host, !config.Insecure)
	for _, node := range nodes.Items {
		fmt.Println(node.Name)
	}
}
