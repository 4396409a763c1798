# From the repository's root:
#   docker build -f deploy/Dockerfile -t tiltyard:0.1.0 .              the cluster's API servers and workers
#   docker build -f deploy/Dockerfile --target gpu -t tiltyard-gpu .   one GPU server, with vLLM inside
ARG VLLM_IMAGE=vllm/vllm-openai:v0.35.0
ARG PYTHON_IMAGE=python:3.11-slim

FROM ${VLLM_IMAGE} AS gpu
USER root
# An environment of its own, since tiltyard and vLLM want different versions of their libraries.
RUN --mount=target=/source \
    python3 -m venv /opt/tiltyard && /opt/tiltyard/bin/pip install --no-cache-dir /source \
    && ln -s /opt/tiltyard/bin/tiltyard /usr/local/bin/tiltyard \
    && useradd --uid 10001 --home-dir /data --create-home tiltyard
USER 10001
WORKDIR /data
ENV HOME=/data HF_HOME=/data/hub HF_HUB_DISABLE_TELEMETRY=1 TILTYARD_HOME=/data/home TILTYARD_ENGINE=vllm
EXPOSE 8642
ENTRYPOINT ["tiltyard"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8642"]

FROM ${PYTHON_IMAGE} AS cluster
RUN --mount=target=/source \
    pip install --no-cache-dir '/source[kserve]' \
    && useradd --uid 10001 --home-dir /data --create-home tiltyard
USER 10001
WORKDIR /data
ENV HOME=/data HF_HOME=/data/hub HF_HUB_DISABLE_TELEMETRY=1 TILTYARD_HOME=/data/home
EXPOSE 8642
ENTRYPOINT ["tiltyard"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8642"]
