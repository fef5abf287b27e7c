# UNTESTED: these containers have never been run.
# Two hubs, two workers, Redis and nginx on one Linux machine. They share its network, so that
# nginx.conf serves as it is. Add REDIS_PASSWORD, as in REDIS_URL, to the environment file, and run:
#     docker compose --env-file /etc/roundkeeper/environment up --build --detach

name: roundkeeper

x-service: &service
  network_mode: host
  restart: unless-stopped
  ulimits:
    nofile: 65536

x-roundkeeper: &roundkeeper
  <<: *service
  build:
    context: ../..
    dockerfile: deploy/containers/Dockerfile
  init: true
  depends_on: [redis]
  environment:
    REDIS_URL: ${REDIS_URL:?}
    ROUNDKEEPER_ADMIN_KEY: ${ROUNDKEEPER_ADMIN_KEY:-}
    ROUNDKEEPER_METRICS_KEY: ${ROUNDKEEPER_METRICS_KEY:-}

services:
  redis:
    <<: *service
    image: redis:7
    command: [redis-server, /etc/roundkeeper.conf, --bind, 127.0.0.1, --requirepass, "${REDIS_PASSWORD:?}"]
    volumes:
      - ../redis.conf:/etc/roundkeeper.conf:ro
      - redis:/data

  hub-1:
    <<: *roundkeeper
    command: serve --host 127.0.0.1 --port 8651 --public-url ${PUBLIC_URL:?} --data /var/lib/roundkeeper
    stop_grace_period: 40s
    volumes: ["hub-1:/var/lib/roundkeeper"]

  hub-2:
    <<: *roundkeeper
    command: serve --host 127.0.0.1 --port 8652 --public-url ${PUBLIC_URL:?} --data /var/lib/roundkeeper
    stop_grace_period: 40s
    volumes: ["hub-2:/var/lib/roundkeeper"]

  worker:
    <<: *roundkeeper
    command: worker
    stop_grace_period: 200s
    deploy:
      replicas: 2

  nginx:
    <<: *service
    image: nginx:stable
    volumes:
      - ../nginx.conf:/etc/nginx/nginx.conf:ro
      - /etc/roundkeeper/tls:/etc/roundkeeper/tls:ro
      - /var/www/html:/var/www/html:ro

volumes:
  redis:
  hub-1:
  hub-2:
