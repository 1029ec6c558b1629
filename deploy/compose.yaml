# From the project's top folder, with the token in .env:
#   docker compose -f deploy/compose.yaml up -d --build
name: wildclash

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      # A release's copy of this file says "prebuilt" here.
      target: source
    env_file: ../.env
    environment:
      DATABASE_URL: sqlite:///data/wildclash.db
    # For /healthz and /metrics, set METRICS_ADDR=0.0.0.0:9184 in .env and uncomment this.
    # ports: ["127.0.0.1:9184:9184"]
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
