# The images, for builds with an engine: the managers' by default, and the other with --target tunnel.
# Run `make release` first: it compiles the binaries, and writes the same images to dist/.
FROM scratch AS tunnel
ARG TARGETARCH=amd64
COPY bin/linux-${TARGETARCH}/tunnel /tunnel
COPY bin/linux-${TARGETARCH}/launcher /launcher
USER 65532:65532
ENTRYPOINT ["/tunnel"]

FROM scratch AS manager
ARG TARGETARCH=amd64
COPY bin/linux-${TARGETARCH}/manager /manager
USER 65532:65532
ENTRYPOINT ["/manager"]
