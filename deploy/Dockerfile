# From the top of the checkout: docker build -f deploy/Dockerfile -t roundkeeper .

FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY events events
COPY clients clients
COPY server server
RUN python -m venv /opt/roundkeeper
RUN /opt/roundkeeper/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home roundkeeper && install -d -o roundkeeper -m 700 /data
COPY --from=build /opt/roundkeeper /opt/roundkeeper
ENV PATH=/opt/roundkeeper/bin:$PATH
ENV ROUNDKEEPER_HOST=0.0.0.0 ROUNDKEEPER_PORT=8000 ROUNDKEEPER_DATA=/data
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['ROUNDKEEPER_PORT'])); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["roundkeeper"]
CMD ["serve"]
