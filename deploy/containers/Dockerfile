# UNTESTED: this image has never been built.
# From the repository's root: docker build -f deploy/containers/Dockerfile -t roundkeeper .

FROM python:3.13-slim AS build
COPY . /source
# The build fetches its own Node for the screens.
RUN python -m venv /opt/roundkeeper && /opt/roundkeeper/bin/pip install --no-cache-dir /source

FROM python:3.13-slim
# For names in other scripts on the cards. Add fonts-noto-cjk for Chinese, Japanese and Korean.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-noto-core \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --create-home --home-dir /var/lib/roundkeeper roundkeeper
COPY --from=build /opt/roundkeeper /opt/roundkeeper
ENV PATH=/opt/roundkeeper/bin:$PATH
USER roundkeeper
EXPOSE 8642
ENTRYPOINT ["roundkeeper"]
CMD ["serve", "--data", "/var/lib/roundkeeper"]
