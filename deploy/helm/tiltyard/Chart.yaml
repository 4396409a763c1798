apiVersion: v2
name: tiltyard
description: API servers and workers that serve submitted models with vLLM under KServe.
version: 0.1.0
appVersion: 0.1.0
