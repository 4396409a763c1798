# One GPU server: tiltyard, which runs vLLM itself, and PostgreSQL. See docs/reference/models.md.
name: tiltyard

services:
  tiltyard:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      target: gpu
    init: true
    restart: unless-stopped
    ports:
      - ${TILTYARD_LISTEN:-127.0.0.1:8642}:8642
    environment:
      TILTYARD_DATABASE_URL: postgresql://tiltyard:${POSTGRES_PASSWORD:?make one with openssl rand -hex 32}@postgres/tiltyard
      TILTYARD_SECRET_KEY: ${TILTYARD_SECRET_KEY:?make one with openssl rand -hex 32}
      TILTYARD_PUBLIC_URL: ${TILTYARD_PUBLIC_URL:-}
      TILTYARD_LOG_FORMAT: json
    volumes:
      - data:/data
    shm_size: 8gb
    deploy:
      resources:
        reservations:
          devices:
            - {driver: nvidia, count: all, capabilities: [gpu]}
    healthcheck:
      test: [CMD, python3, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8642/healthz')"]
      start_period: 2m
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tiltyard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - records:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tiltyard]
      interval: 5s

volumes:
  data:
  records:
