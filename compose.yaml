# Kinroll on PostgreSQL, behind Caddy, which gets its own HTTPS certificate. See docs/hosting.md.
services:
  kinroll:
    build: .
    restart: unless-stopped
    environment:
      DATABASE_URL: postgres://kinroll:${POSTGRES_PASSWORD:?set it in .env}@postgres/kinroll
      KINROLL_URL: https://${KINROLL_DOMAIN:?set it in .env}
      KINROLL_SIGN_UP: ${KINROLL_SIGN_UP:-invited}
      KINROLL_SMTP_URL: ${KINROLL_SMTP_URL:-}
      KINROLL_MAIL_FROM: ${KINROLL_MAIL_FROM:-}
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
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${KINROLL_DOMAIN} --to kinroll:8000
    ports: ["80:80", "443:443"]
    volumes: [caddy:/data]

volumes: {kinroll: {}, postgres: {}, caddy: {}}
