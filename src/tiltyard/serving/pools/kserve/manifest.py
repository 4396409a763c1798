"""An artifact's InferenceService. No submission has a say in it, so every process writes the same one."""

import hashlib
import math

from tiltyard.serving.engines.vllm_program import ENVIRONMENT, serve_arguments
from tiltyard.serving.pools.machine import POD_MEMORY_SHARE
from tiltyard.settings import Settings
from tiltyard.weights.convert.recipes import vllm_mode_of
from tiltyard.weights.store.artifacts import Manifest

GROUP = "serving.kserve.io"
INSTALLATION, ARTIFACT = "tiltyard/installation", "tiltyard/artifact"
_PORT = 8080
_REQUESTS_FOR_A_REPLICA = 64  # Candidates that run or wait: eight chats at best-of-8.

Document = dict[str, object]


def service_name(installation_id: str, artifact_key: str) -> str:
    """KServe builds longer names on it, so it starts with a letter and stays within 32 characters."""
    return f"tiltyard-{hashlib.sha256(f'{installation_id} {artifact_key}'.encode()).hexdigest()[:20]}"


def inference_service(settings: Settings, installation_id: str, key: str, uri: str, artifact: Manifest) -> Document:
    scaler, scaling = _scaling(settings, key)
    predictor = {
        "containers": [_container(settings, key, uri, artifact)],
        "volumes": [{"name": "shm", "emptyDir": {"medium": "Memory"}}],
        "nodeSelector": {settings.kserve_gpu_label: settings.kserve_gpu_type},
        "tolerations": [{"key": "nvidia.com/gpu", "operator": "Exists", "effect": "NoSchedule"}],
        "automountServiceAccountToken": False,
        # A Service named vllm would otherwise set VLLM_PORT.
        "enableServiceLinks": False,
        **({"serviceAccountName": settings.kserve_service_account} if settings.kserve_service_account else {}),
        **scaling,
    }
    return {
        "apiVersion": f"{GROUP}/v1beta1",
        "kind": "InferenceService",
        "metadata": {
            "name": service_name(installation_id, key),
            "labels": {
                "app.kubernetes.io/managed-by": "tiltyard",
                "networking.kserve.io/visibility": "cluster-local",
                INSTALLATION: installation_id,
                ARTIFACT: key,
            },
            "annotations": {
                f"{GROUP}/deploymentMode": "Standard",
                f"{GROUP}/autoscalerClass": scaler,
                "prometheus.io/scrape": "true",
                "prometheus.io/port": str(_PORT),
            },
        },
        "spec": {"predictor": predictor},
    }


def _container(settings: Settings, key: str, uri: str, artifact: Manifest) -> Document:
    gpus, mode = settings.kserve_gpu_count, vllm_mode_of(artifact.recipe)
    arguments = serve_arguments("/mnt/models", key, mode, artifact.shape, gpus, POD_MEMORY_SHARE)
    secret = {"secretKeyRef": {"name": settings.kserve_secret, "key": "TILTYARD_KSERVE_API_KEY"}}
    # KServe would fill any gap in these with its default of 1 CPU and 2 GiB.
    needs = {"nvidia.com/gpu": str(gpus), "memory": f"{8 * gpus + math.ceil(artifact.size_bytes / 2**30)}Gi"}
    health = {"httpGet": {"path": "/health", "port": _PORT}, "periodSeconds": 10, "timeoutSeconds": 10}
    return {
        "name": "kserve-container",
        "image": settings.kserve_image,
        "command": ["vllm"],
        # The GPUs are the model's own, so it takes the longest context that they hold, which suits every submission.
        "args": [*arguments, "--max-model-len=auto", f"--port={_PORT}"],
        "env": [
            # This is the storageUri of a predictor that brings its own container.
            {"name": "STORAGE_URI", "value": uri},
            {"name": "VLLM_API_KEY", "valueFrom": secret},
            *({"name": name, "value": value} for name, value in ENVIRONMENT.items()),
        ],
        "ports": [{"containerPort": _PORT, "protocol": "TCP"}],
        "resources": {"requests": needs | {"cpu": str(2 * gpus)}, "limits": needs | {"cpu": str(8 * gpus)}},
        "volumeMounts": [{"name": "shm", "mountPath": "/dev/shm"}],
        "startupProbe": health | {"failureThreshold": math.ceil(settings.kserve_ready_seconds / 10)},
        "readinessProbe": health,
        "livenessProbe": health | {"failureThreshold": 6},
        "securityContext": {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}},
        # KServe copies this into the service's status, so tiltyard needs no right to read pods.
        "terminationMessagePolicy": "FallbackToLogsOnError",
    }


def _scaling(settings: Settings, key: str) -> tuple[str, Document]:
    least, most = settings.kserve_min_replicas, settings.kserve_max_replicas or settings.kserve_min_replicas
    replicas: Document = {"minReplicas": least, "maxReplicas": most}
    if least == most:
        return "none", replicas
    if not settings.kserve_prometheus_url:
        # A vLLM that is never idle keeps one core busy, of the two that it asks for.
        return "hpa", replicas | {"scaleMetric": "cpu", "scaleTarget": 50}
    query = " + ".join(f'sum(vllm:num_requests_{state}{{model_name="{key}"}})' for state in ("running", "waiting"))
    external = {
        "metric": {"backend": "prometheus", "serverAddress": settings.kserve_prometheus_url, "query": query},
        "target": {"type": "Value", "value": str(_REQUESTS_FOR_A_REPLICA)},
    }
    return "keda", replicas | {"autoScaling": {"metrics": [{"type": "External", "external": external}]}}
