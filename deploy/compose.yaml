# The whole pipeline on one host:
#   PUZZLEMILL_TOKEN=... docker compose -f deploy/compose.yaml up --build --scale worker=4
name: puzzlemill

x-service: &service
  image: puzzlemill:2.0.0
  pull_policy: never
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on: [kafka, ingest]
  environment:
    PUZZLEMILL_BOOTSTRAP_SERVERS: kafka:9092
    PUZZLEMILL_HOST: 0.0.0.0
    PUZZLEMILL_TOKEN: ${PUZZLEMILL_TOKEN:?choose a token}
    # Where runs with --results may read and write: /shared, s3://bucket/prefix, or several with commas.
    PUZZLEMILL_ALLOW_LOCATION: ${PUZZLEMILL_ALLOW_LOCATION:-/shared}
    # These are passed on if they are set.
    AWS_ENDPOINT_URL:
    AWS_REGION:
    AWS_ACCESS_KEY_ID:
    AWS_SECRET_ACCESS_KEY:
  volumes: ["shared:/shared"]

services:
  # Kafka has no published port: only this file's containers reach it.
  kafka:
    image: apache/kafka:4.4.0
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://0.0.0.0:9092,CONTROLLER://127.0.0.1:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@127.0.0.1:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      # A lone broker has no replica, so what it acknowledges must be on disk.
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: "1"
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ["kafka:/var/lib/kafka/data"]

  # This one builds the image for all three, as builds of one tag at the same time fail.
  ingest:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    pull_policy: build
    depends_on: [kafka]
    command: [ingest, --port, "8081"]
    ports: ["127.0.0.1:8081:8081"]

  worker:
    <<: *service
    command: [worker, --port, "8082"]

  aggregator:
    <<: *service
    command: [aggregator, --port, "8080", --data-dir, /data, --ingest, "http://ingest:8081"]
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["store:/data", "shared:/shared"]

  prometheus:
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    volumes: ["./prometheus:/etc/prometheus:ro", "prometheus:/prometheus"]
    secrets: [token]
    ports: ["127.0.0.1:9090:9090"]

  # Sign in as admin, with the token for a password.
  grafana:
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    environment:
      GF_SECURITY_ADMIN_PASSWORD__FILE: /run/secrets/token
    volumes: ["./grafana:/etc/grafana/provisioning:ro"]
    secrets: [token]
    ports: ["127.0.0.1:3000:3000"]

secrets:
  token:
    environment: PUZZLEMILL_TOKEN

volumes:
  kafka:
  store:
  shared:
  prometheus:
