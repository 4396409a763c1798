"""What this process has counted and timed, for Prometheus."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

REQUESTS = Histogram(
    "tiltyard_request_seconds",
    "Time to answer an HTTP request, to its last byte.",
    ["method", "route", "status"],
    buckets=(0.01, 0.05, 0.25, 1, 2, 3.7, 6, 12, 30, 120),
    registry=REGISTRY,
)
STAGES = Histogram(
    "tiltyard_stage_seconds",
    "Time that a stage took in this process.",
    ["stage", "outcome"],
    buckets=(1, 5, 15, 60, 180, 600, 1800, 3600, 14_400),
    registry=REGISTRY,
)
VOTES = Counter("tiltyard_votes", "People's votes that this process has counted.", registry=REGISTRY)

# These are read from the records at each scrape, so every process reports the same.
SUBMISSIONS = Gauge("tiltyard_submissions", "Submissions with each status.", ["status"], registry=REGISTRY)
QUEUES = Gauge("tiltyard_stages", "Stages that are waiting or running.", ["stage", "state"], registry=REGISTRY)
WORKERS = Gauge("tiltyard_workers", "Processes that run the pipeline.", registry=REGISTRY)
