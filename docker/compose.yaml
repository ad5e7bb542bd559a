# Run docker/configure first: no secret has a default.
name: tailwatch

x-airflow: &airflow
  image: tailwatch:local
  pull_policy: never
  init: true
  restart: unless-stopped
  environment: &environment
    TAILWATCH_DATABASE_URL: postgresql://tailwatch:${POSTGRES_PASSWORD:?run docker/configure}@postgres/tailwatch
    AIRFLOW__DATABASE__SQL_ALCHEMY_CONN: postgresql://tailwatch:${POSTGRES_PASSWORD:?}@postgres/airflow
    AIRFLOW__API__SECRET_KEY: ${API_SECRET:?run docker/configure}
    AIRFLOW__API_AUTH__JWT_SECRET: ${JWT_SECRET:?run docker/configure}
    AIRFLOW__CORE__FERNET_KEY: ${FERNET_KEY:?run docker/configure}
    AIRFLOW__CORE__EXECUTOR: LocalExecutor
    AIRFLOW__CORE__PARALLELISM: ${PARALLELISM:-4}
    AIRFLOW__CORE__DAGS_ARE_PAUSED_AT_CREATION: "False"
    AIRFLOW__CORE__EXECUTION_API_SERVER_URL: http://api-server:8080/execution/
  volumes:
    - airflow:/airflow
    - {type: bind, source: "${WORKSPACE:?run docker/configure}", target: /workspace}
  depends_on:
    migrate: {condition: service_completed_successfully}

x-health: &health
  interval: 30s
  timeout: 30s
  retries: 5
  start_period: 60s

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tailwatch
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    ports: ["127.0.0.1:${POSTGRES_PORT:-5433}:5432"]
    volumes: ["postgres:/var/lib/postgresql/data"]
    configs:
      - {source: airflow-database, target: /docker-entrypoint-initdb.d/airflow.sql}
    healthcheck:
      # Over TCP, because the image's first, temporary server listens on a socket only.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tailwatch]
      interval: 5s
      retries: 20

  migrate:
    <<: *airflow
    build:
      context: ..
      dockerfile: docker/Dockerfile
      args: {OWNER_UID: "${OWNER_UID:?run docker/configure}"}
    restart: "no"
    command: [airflow, db, migrate]
    depends_on:
      postgres: {condition: service_healthy}

  api-server:
    <<: *airflow
    environment:
      <<: *environment
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:?run docker/configure}
      AIRFLOW__CORE__SIMPLE_AUTH_MANAGER_PASSWORDS_FILE: /airflow/users.json
    command:
      - sh
      - -c
      - (umask 077; printf '{"admin":"%s"}' "$$ADMIN_PASSWORD" >/airflow/users.json) && exec airflow api-server
    ports: ["127.0.0.1:${AIRFLOW_PORT:-8080}:8080"]
    healthcheck:
      <<: *health
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8080/api/v2/version')"]

  scheduler:
    <<: *airflow
    command: [airflow, scheduler, --skip-serve-logs]
    depends_on:
      api-server: {condition: service_healthy}
    healthcheck:
      <<: *health
      test: [CMD, airflow, jobs, check, --job-type, SchedulerJob, --local]

  dag-processor:
    <<: *airflow
    command: [airflow, dag-processor]
    healthcheck:
      <<: *health
      test: [CMD, airflow, jobs, check, --job-type, DagProcessorJob, --local]

configs:
  airflow-database:
    content: CREATE DATABASE airflow;

volumes:
  airflow:
  postgres:
