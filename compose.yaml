# The server with PostgreSQL: POSTGRES_PASSWORD=… docker compose up --detach
services:
  cheat:
    build: .
    ports:
      # Docker's ports pass the host's firewall, so only this machine is served unless you say so.
      - "${LISTEN_ON:-127.0.0.1}:${PORT:-8452}:8452"
    environment:
      DATABASE_URL: postgresql://cheat@database/cheat
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      IDOUBTIT_PUBLIC_URL:
      IDOUBTIT_TRUST_PROXY:
      IDOUBTIT_CLIENT_IP_HEADER:
      IDOUBTIT_METRICS_FROM:
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  database:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: cheat
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that first fills the folder listens only on a socket file.
      test: pg_isready --host 127.0.0.1 --username cheat
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  database:
