# Longhand in its production shape. It needs LONGHAND_TOKEN in .env; docs/running.md has the other settings.
name: longhand

x-longhand: &longhand
  build: .
  init: true
  restart: unless-stopped
  volumes:
    - ${LONGHAND_COMPOSE_HOME:-home}:/var/lib/longhand
  # Lets OPENAI_BASE_URL name a model server on the machine itself, on Linux too.
  extra_hosts:
    - host.docker.internal:host-gateway
  depends_on:
    postgres:
      condition: service_healthy
    temporal-namespace:
      condition: service_completed_successfully

x-settings: &settings
  DATABASE_URL: postgres://longhand:${POSTGRES_PASSWORD:-longhand}@postgres:5432/longhand
  TEMPORAL_ADDRESS: temporal:7233
  TEMPORAL_NAMESPACE: default
  LONGHAND_HOME: /var/lib/longhand
  # Neither role starts without one. Insisting on it here would also break `down` and `logs`.
  LONGHAND_TOKEN: ${LONGHAND_TOKEN:-}
  LONGHAND_LOG_LEVEL: ${LONGHAND_LOG_LEVEL:-}
  OPENAI_API_KEY: ${OPENAI_API_KEY:-}
  OPENAI_BASE_URL: ${OPENAI_BASE_URL:-}
  LONGHAND_MODEL: ${LONGHAND_MODEL:-}
  HTTPS_PROXY: ${HTTPS_PROXY:-${https_proxy:-}}
  HTTP_PROXY: ${HTTP_PROXY:-${http_proxy:-}}
  NO_PROXY: temporal,host.docker.internal,${NO_PROXY:-${no_proxy:-}}

x-patience: &patience
  interval: 5s
  timeout: 5s
  retries: 12
  start_period: 60s

x-temporal-job: &temporal-job
  image: temporalio/admin-tools:1.31.0
  restart: on-failure:5
  entrypoint: ["/bin/sh"]
  volumes:
    - ./deploy:/deploy:ro

services:
  api:
    <<: *longhand
    command: ["api", "--host", "0.0.0.0", "--port", "3000", "--ui-port", "8233"]
    environment:
      <<: *settings
      LONGHAND_TEMPORAL_UI: http://127.0.0.1:8233
      LONGHAND_TEMPORAL_UI_UPSTREAM: http://temporal-ui:8080
    ports:
      - 127.0.0.1:3000:3000
      # The Web UI, behind LONGHAND_TOKEN.
      - 127.0.0.1:8233:8233
    healthcheck:
      <<: *patience
      test: ["CMD", "node", "-e", "fetch('http://127.0.0.1:3000/health').then((r) => process.exit(r.ok ? 0 : 1))"]

  worker:
    <<: *longhand
    command: ["worker", "--host", "0.0.0.0", "--port", "3001"]
    environment: *settings
    # The worker takes up to 30 s to wind down.
    stop_grace_period: 40s
    healthcheck:
      <<: *patience
      test: ["CMD", "node", "-e", "fetch('http://127.0.0.1:3001/health').then((r) => process.exit(r.ok ? 0 : 1))"]

  postgres:
    image: postgres:16
    restart: unless-stopped
    command: ["postgres", "-c", "max_connections=200"]
    shm_size: 256mb
    environment:
      POSTGRES_USER: longhand
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-longhand}
      POSTGRES_DB: longhand
      # As in the embedded database, so that text sorts and matches alike in both.
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      <<: *patience
      # Over TCP, because the temporary server of a first start answers on the socket.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=longhand"]

  temporal-schema:
    <<: *temporal-job
    command: ["/deploy/temporal-schema.sh"]
    environment:
      SQL_PASSWORD: ${POSTGRES_PASSWORD:-longhand}
    depends_on:
      postgres:
        condition: service_healthy

  temporal:
    image: temporalio/server:1.31.0
    restart: unless-stopped
    environment:
      DB: postgres12
      DB_PORT: "5432"
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: longhand
      POSTGRES_PWD: ${POSTGRES_PASSWORD:-longhand}
      BIND_ON_IP: 0.0.0.0
      DYNAMIC_CONFIG_FILE_PATH: /etc/temporal/config/dynamicconfig/longhand.yaml
    volumes:
      - ./deploy/temporal-config.yaml:/etc/temporal/config/dynamicconfig/longhand.yaml:ro
    ports:
      - 127.0.0.1:7233:7233
    depends_on:
      temporal-schema:
        condition: service_completed_successfully
    healthcheck:
      <<: *patience
      test: ["CMD", "nc", "-z", "127.0.0.1", "7233"]

  temporal-namespace:
    <<: *temporal-job
    command: ["/deploy/temporal-namespace.sh"]
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      TEMPORAL_NAMESPACE: default
    depends_on:
      temporal:
        condition: service_healthy

  temporal-ui:
    image: temporalio/ui:2.49.1
    restart: unless-stopped
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    depends_on:
      temporal:
        condition: service_healthy
    healthcheck:
      <<: *patience
      test: ["CMD", "wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8080/"]

volumes:
  home:
  postgres:
