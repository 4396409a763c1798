# See docs/reference/cluster.md. No secret belongs in this file.

# Built from deploy/Dockerfile.
image: tiltyard:0.1.0
imagePullSecrets: []

# An existing Secret, whose keys become variables in the API servers and workers. It holds TILTYARD_DATABASE_URL,
# TILTYARD_SECRET_KEY, TILTYARD_KSERVE_API_KEY, TILTYARD_S3_ACCESS_KEY_ID and TILTYARD_S3_SECRET_ACCESS_KEY.
secret: tiltyard

# Any of tiltyard's settings. The first three are required.
settings:
  s3_url: ""
  kserve_gpu_type: ""
  kserve_gpu_memory_gb: ""
  log_format: json

api:
  replicas: 2
  scratch: 20Gi
  resources:
    requests: {cpu: "2", memory: 2Gi}
    limits: {memory: 4Gi}

worker:
  replicas: 2
  # Holds the downloads, and each artifact on its way to the bucket.
  scratch: 500Gi
  resources:
    requests: {cpu: "2", memory: 4Gi}
    limits: {memory: 8Gi}

# For a cloud role that stands in for the S3 keys.
serviceAccountAnnotations: {}

models:
  # An existing Secret with which KServe reads the bucket. Empty where a cloud role does that.
  s3Secret: tiltyard-models
  serviceAccountAnnotations: {}
  # Lets only tiltyard, and the pods of metricsNamespace, reach the models. vLLM's key doesn't cover all its routes.
  networkPolicy: true
  metricsNamespace: ""
