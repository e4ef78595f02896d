# The service on PostgreSQL, on this machine's loopback, with no keys:
#
#   POSTGRES_PASSWORD=... docker compose -f deploy/compose.yaml up --build
name: snakeladder

services:
  snakeladder:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      SNAKELADDER_STORE: postgres://snakeladder@postgres/snakeladder
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      # Give SNAKELADDER_API_KEYS instead before you publish a port beyond loopback.
      SNAKELADDER_ALLOW_ANONYMOUS: "true"
    ports:
      - 127.0.0.1:50051:50051
      - 127.0.0.1:9090:9090
    depends_on:
      postgres:
        condition: service_healthy
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 15s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: snakeladder
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the first start runs a server for a moment on the local socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, snakeladder]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  games:
