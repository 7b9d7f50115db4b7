version: "2"
run:
  build-tags: [e2e, alerts, slow]
linters:
  default: standard
  enable:
    - bodyclose
    - containedctx
    - copyloopvar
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
