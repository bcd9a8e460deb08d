# From the repository's root:  docker build --file deploy/Dockerfile --tag windlass .
ARG NODE_IMAGE=node:24.16.0-bookworm-slim

FROM ${NODE_IMAGE} AS package
WORKDIR /source
COPY . .
RUN npm pack && mkdir /package && tar --extract --file windlass-*.tgz --strip-components 1 --directory /package
# api-server would start without the web UI, and nobody would know until they opened it.
RUN test -s /package/apps/web/dist/index.html

# The builds that the tests run on. Both are linked statically. On another processor than amd64, pass its checksums.
FROM mambaorg/micromamba:2.9.0 AS renderers
ARG HELM_SHA256=8101057a541c4e16ef20c83f0f4422ee36b4675219a3284125c28af66bec03ba
ARG KUSTOMIZE_SHA256=b594a1f1ea70447691e0d879a0e109efb79f1a1a088209cba31aed42db6ad7cf
RUN micromamba create --yes --prefix /tmp/env --override-channels --channel conda-forge \
      kubernetes-helm=4.2.0 kustomize=5.8.1 \
    && printf '%s  %s\n' "$HELM_SHA256" /tmp/env/bin/helm "$KUSTOMIZE_SHA256" /tmp/env/bin/kustomize \
      | sha256sum --check --strict

# Argo CD renders with this implementation. Debian's is too old to have the whole standard library.
FROM golang:1.26.8-bookworm AS jsonnet
ARG JSONNET_SUM=h1:o0bOAIE+9SIfRZ7FXQPuta0mHLLE0AwbY/L5GTH5CH8=
RUN CGO_ENABLED=0 go install github.com/google/go-jsonnet/cmd/jsonnet@v0.22.0 \
    && go version -m /go/bin/jsonnet | grep --fixed-strings "$JSONNET_SUM"

FROM ${NODE_IMAGE}
# ssh refuses to run for a user who has no account.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates connect-proxy git git-lfs gnupg openssh-client tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /tmp --no-create-home windlass
COPY --from=renderers --chown=0:0 /tmp/env/bin/helm /tmp/env/bin/kustomize /usr/local/bin/
COPY --from=jsonnet /go/bin/jsonnet /usr/local/bin/
COPY --from=package /package /opt/windlass
RUN ln --symbolic /opt/windlass/apps/cli/dist/main.js /usr/local/bin/windlass

ENV NODE_ENV=production
USER 10001:10001
WORKDIR /opt/windlass
# tini reaps what a killed git or helm leaves behind.
ENTRYPOINT ["tini", "--"]
CMD ["windlass", "--help"]
