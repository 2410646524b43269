# Kinroll on PostgreSQL, behind Caddy, which gets its own HTTPS certificate. See docs/hosting.md.
services:
  kinroll:
    build: .
    restart: unless-stopped
    # As process 1, Kinroll would ignore a stop until it was serving, and nothing would reap a killed process's children.
    init: true
    # It stops within a few seconds. This leaves room on a busy server, where Docker would kill it after 10.
    stop_grace_period: 30s
    environment:
      DATABASE_URL: postgres://kinroll:${POSTGRES_PASSWORD:?set it in .env}@postgres/kinroll
      KINROLL_URL: https://${KINROLL_DOMAIN:?set it in .env}
      # Each of these is passed on only if .env has it.
      KINROLL_SIGN_UP:
      KINROLL_SMTP_URL:
      KINROLL_MAIL_FROM:
      KINROLL_SECRET_KEY:
      KINROLL_DISCORD_CLIENT_ID:
      KINROLL_DISCORD_CLIENT_SECRET:
    volumes: [kinroll:/data]
    depends_on:
      postgres: {condition: service_healthy}

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: kinroll
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, kinroll]
      interval: 5s
      retries: 20

  caddy:
    # No depends_on: Caddy waits for open streams when it stops, so Kinroll must stop at the same time and end them.
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${KINROLL_DOMAIN} --to kinroll:8000
    ports: ["80:80", "443:443"]
    volumes: [caddy:/data]

volumes: {kinroll: {}, postgres: {}, caddy: {}}
