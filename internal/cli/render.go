package cli

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/cli/manifest"
	"github.com/capi-trellis/trellis/internal/cli/render"
)

func (a *app) renderCommand() *cobra.Command {
	var (
		files []string
		role  string
	)
	c := &cobra.Command{
		Use: "render [CLUSTER] -f FILE", Short: "Print the KubeadmConfig and the certificates that a Machine would get",
		Long: `Print the KubeadmConfig and the certificate list that a control-plane Machine would get, without keys.

It needs no cluster: the files hold a Cluster, its TrellisControlPlane and any Secrets.
Whatever Trellis would refuse, or would wait on, is an error.`,
		Example: a.examples("render -f demo.yaml -f secrets.yaml --role join", "clusterctl generate cluster demo --from cluster-template.yaml | TRELLIS render -f -"),
		Args:    cobra.MaximumNArgs(1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(c *cobra.Command, args []string) error {
			if len(files) == 0 {
				return errors.New("give the manifest with -f FILE, or with -f - on standard input")
			}
			if role != string(bootstrap.Init) && role != string(bootstrap.Join) {
				return errors.New("--role must be init or join")
			}
			return a.render(c.Context(), files, append(args, "")[0], bootstrap.Role(role))
		},
	}
	addFiles(c, &files, "A manifest.")
	c.Flags().StringVar(&role, "role", string(bootstrap.Init), "init for the first Machine, or join for any other.")
	completeWith(c, "role", string(bootstrap.Init), string(bootstrap.Join))
	return c
}

type rendered struct{ render.Result }

func (rendered) text(*page) {}

func (a *app) render(ctx context.Context, files []string, cluster string, role bootstrap.Role) error {
	objects, err := manifest.Read(files, a.In)
	if err != nil {
		return err
	}
	namespace := metav1.NamespaceDefault
	if *a.kube.Namespace != "" {
		namespace = *a.kube.Namespace
	}
	out, err := render.Render(ctx, objects.InNamespace(namespace), cluster, role)
	for _, warning := range out.Warnings {
		a.warn(warning)
	}
	if err != nil {
		return err
	}
	if a.format == "json" {
		return a.print(rendered{out})
	}
	// Two documents, so that the first is a whole object.
	config, err := yaml.Marshal(out.KubeadmConfig)
	if err != nil {
		return err
	}
	list, err := yaml.Marshal(render.Result{Certificates: out.Certificates})
	if err == nil {
		_, err = io.WriteString(a.Out, string(config)+"---\n"+string(list))
	}
	return err
}
