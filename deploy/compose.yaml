# Two nodes, Redis and a TLS proxy. docs/operations.md says what goes in .env and tls/.
name: roundkeeper

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  # Standard output has the host's link, which must stay out of the logs.
  entrypoint: [sh, -c, exec roundkeeper serve >/dev/null]
  environment:
    ROUNDKEEPER_REDIS: redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379
    ROUNDKEEPER_HOST_KEY: ${HOST_KEY:?set it in .env}
    ROUNDKEEPER_PUBLIC_URL: ${PUBLIC_URL:?set it in .env}
  depends_on:
    redis:
      condition: service_healthy
  networks: [inside]
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 20s
  restart: unless-stopped

services:
  node-1: *node
  node-2: *node

  redis:
    image: redis:7.4
    command:
      - redis-server
      - /etc/redis/roundkeeper.conf
      - --bind
      - 0.0.0.0
      - --requirepass
      - ${REDIS_PASSWORD:?set it in .env}
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    volumes:
      - ./redis.conf:/etc/redis/roundkeeper.conf:ro
      - ./backup:/usr/local/bin/backup:ro
      - ./restore:/usr/local/bin/restore:ro
      - tables:/data
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 2s
      start_period: 5m
    networks: [inside]
    restart: unless-stopped

  proxy:
    image: nginx:stable
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ./tls:/etc/roundkeeper/tls:ro
    depends_on: [node-1, node-2]
    networks: [inside, outside]
    restart: unless-stopped

networks:
  inside:
    internal: true
  outside: {}

volumes:
  tables: {}
