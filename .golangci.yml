version: "2"
run:
  build-tags: [e2e, alerts, slow]
linters:
  default: standard
  enable:
    - bodyclose
    - containedctx
    - copyloopvar
    - depguard
    - durationcheck
    - errchkjson
    - errorlint
    - exhaustive
    - ginkgolinter
    - gocritic
    - gosec
    - intrange
    - misspell
    - nilerr
    - noctx
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    depguard:
      rules:
        # Imports run one way, and what decides does no I/O.
        api:
          files: ["**/api/**"]
          deny:
            - {pkg: github.com/capi-trellis/trellis/internal, desc: The API imports nothing else of ours.}
        below-controllers:
          files: ["**/internal/bootstrap/**", "**/internal/util/**", "**/internal/tunnel/**", "**/internal/launcher/**"]
          deny:
            - {pkg: github.com/capi-trellis/trellis/internal/controllers, desc: Controllers import these packages.}
        pure:
          files: ["**/internal/bootstrap/**", "**/plan/**", "**/assess/**", "**/desired/**", "**/status/**", "**/worker/**", "**/table/**", "**/maintain/**"]
          deny:
            - {pkg: sigs.k8s.io/controller-runtime/pkg/client, desc: This package does no I/O.}
    exhaustive:
      default-signifies-exhaustive: true
    staticcheck:
      dot-import-whitelist: [github.com/onsi/gomega, github.com/onsi/ginkgo/v2]
    revive:
      enable-default-rules: true
      rules:
        - name: dot-imports
          arguments: [{allowedPackages: [github.com/onsi/gomega, github.com/onsi/ginkgo/v2]}]
  exclusions:
    rules:
      # Tests and build tools run programs and open files that they name themselves, and seed their randomness.
      - path: (^|/)(test|hack|internal/testing)/|_test\.go$
        linters: [gosec]
        text: G(101|115|118|122|204|301|304|306|404|702|703)
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/capi-trellis/trellis]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
