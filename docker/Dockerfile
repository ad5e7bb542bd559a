# Build from the repository's root: docker build -f docker/Dockerfile .
FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN scripts/install /opt/tailwatch '.[celery]'

FROM python:3.11-slim-bookworm
# The owner of the workspace on the host, so that both sides can write to it.
ARG OWNER_UID=1000
RUN useradd --uid "$OWNER_UID" --create-home tailwatch && install -d -o tailwatch /workspace /airflow
COPY --from=build /opt/tailwatch /opt/tailwatch
ENV PATH=/opt/tailwatch/bin:$PATH \
    TAILWATCH_HOME=/workspace \
    AIRFLOW_HOME=/airflow \
    AIRFLOW__CORE__DAGS_FOLDER=/opt/tailwatch/lib/python3.11/site-packages/tailwatch/_bundled/dags \
    AIRFLOW__CORE__LOAD_EXAMPLES=False \
    OMP_NUM_THREADS=1
USER tailwatch
WORKDIR /workspace
CMD ["tailwatch", "--help"]
