SHELL := bash
.SHELLFLAGS := -euo pipefail -c
.DEFAULT_GOAL := help

VERSION ?= v0.2.0
IMAGE ?= localhost/trellis/manager
TUNNEL_IMAGE ?= $(dir $(IMAGE))tunnel
ARCH ?= $(shell go env GOARCH)
ARCHES ?= amd64 arm64
PLATFORMS ?= $(shell go env GOOS)/$(shell go env GOARCH)
LABEL ?=
SEEDS ?= 10000
FIRST_SEED ?= 1
ONLY ?=
RUNS ?= 3

# Every recipe builds with the same flags, so that all share compiled packages.
ENV := source hack/env;

.PHONY: help demo demo-down test test-slow test-alerts sim sim-disasters sim-rotations sim-mutants e2e bench lint generate verify release

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / {printf "  make %-14s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

demo: ## Bring up a management cluster, and a workload cluster on an external etcd
	@hack/demo

demo-down: ## Remove the demo
	@LAB=trellis-demo test/lab/lab down

# The lint target runs all of go vet. The longest package is named first, so that the others run beside it.
test: ## Run the unit and integration tests, without Docker or root
	@$(ENV) go test -vet off -timeout 30m ./test/integration ./...

test-slow: ## Run the tests that take long, or need SeaweedFS or user namespaces
	@$(ENV) go test -vet off -timeout 30m -tags slow -run "$$(hack/slow-tests)" ./test/integration ./test/tunnel ./util/snapshot ./internal/tunnel/link

test-alerts: ## Test the shipped alerts with promtool
	@$(ENV) go test -vet off -tags alerts ./test/alerts

sim: ## Simulate faults against a control plane's pass; SEEDS=n sets how many runs
	@$(ENV) go test -count 1 -timeout 0 -v ./test/sim -seeds $(SEEDS) -first-seed $(FIRST_SEED)

sim-disasters: ## Simulate recoveries and migrations; SEEDS=n sets how many runs
	@$(ENV) go test -count 1 -timeout 0 -v ./test/sim/disaster -run TestSimulation -seeds $(SEEDS) -first-seed $(FIRST_SEED)

sim-rotations: ## Simulate rotations of keys; SEEDS=n sets how many runs
	@$(ENV) go test -count 1 -timeout 0 -v ./test/sim/disaster -run TestRotations -seeds $(SEEDS) -first-seed $(FIRST_SEED)

sim-mutants: ## Disable each safety check in turn, and see the simulation fail
	@$(ENV) go run ./test/sim/mutate -seeds $(SEEDS)

e2e: ARCHES =
e2e: release ## Run the end-to-end tests on real nodes; LABEL=smoke picks some
	@test/e2e/run '$(LABEL)'

bench: ## Measure against KCP and HAProxy; ONLY=name picks some
	@test/bench/run '$(RUNS)' $(ONLY)

lint: ## Run go vet and golangci-lint, on tests too
	@$(ENV) go vet -tags e2e,alerts,slow ./...
	@$(ENV) linter=$$(hack/tool golangci-lint); "$$linter" run

generate: ## Write deep copies, CRDs, roles, webhook configurations and the API reference
	@hack/generate

verify: ## Fail if a generated file or go.mod is out of date
	@hack/verify

release: ## Write dist/: clusterctl repository, templates, images and the trellis command
	@$(ENV) step "Writing dist/"; go run ./hack/release -version '$(VERSION)' -image '$(IMAGE)' -tunnel-image '$(TUNNEL_IMAGE)' -arch '$(ARCH)' -arches '$(ARCHES)' -platforms '$(PLATFORMS)'
