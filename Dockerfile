# The image of both providers, for builds with an engine. Run `make release` first:
# it compiles the binary, and writes the same image to dist/trellis-image.tar.
FROM scratch
ARG TARGETARCH=amd64
COPY bin/linux-${TARGETARCH}/manager /manager
USER 65532:65532
ENTRYPOINT ["/manager"]
