package workload

import (
	"context"
	"fmt"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/cluster-api/controllers/clustercache"
	"sigs.k8s.io/cluster-api/util/kubeconfig"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Direct returns Clusters for a program without a manager. It serves only live reads and port-forwards.
func Direct(management client.Reader) *Clusters {
	return &Clusters{ClusterCache: direct{management: management}}
}

type direct struct {
	clustercache.ClusterCache
	management client.Reader
}

func (d direct) GetRESTConfig(ctx context.Context, cluster client.ObjectKey) (*rest.Config, error) {
	value, err := kubeconfig.FromSecret(ctx, d.management, cluster)
	if err != nil {
		return nil, err
	}
	if err := CheckKubeconfig(value); err != nil {
		return nil, fmt.Errorf("the kubeconfig of Cluster %s is refused: %w", cluster.Name, err)
	}
	config, err := clientcmd.RESTConfigFromKubeConfig(value)
	if err != nil {
		return nil, err
	}
	config.Timeout, config.WarningHandlerWithContext = 10*time.Second, rest.NoWarnings{}
	return config, nil
}

func (d direct) GetUncachedClient(ctx context.Context, cluster client.ObjectKey) (client.Client, error) {
	config, err := d.GetRESTConfig(ctx, cluster)
	if err != nil {
		return nil, err
	}
	return client.New(config, client.Options{})
}
