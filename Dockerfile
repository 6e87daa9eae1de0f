# The server in a container. See "A container" in docs/hosting.md.
FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv --without-pip /opt/cheat \
    && pip --python /opt/cheat/bin/python install --no-cache-dir "/source[postgres]"

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home cheat && install --directory --owner cheat /data
COPY --from=build /opt/cheat /opt/cheat
ENV PATH=/opt/cheat/bin:$PATH XDG_DATA_HOME=/data PYTHONUNBUFFERED=1 RUN_AS=10001 HOME=/home/cheat
EXPOSE 8452

HEALTHCHECK --interval=30s --timeout=5s --start-period=20s \
    CMD python -c "import http.client, sys; c = http.client.HTTPConnection('127.0.0.1', int(sys.argv[1])); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)" "${PORT:-${IDOUBTIT_PORT:-8452}}"

# No USER: this starts as root, as a platform's volume may belong to root, and then becomes RUN_AS.
ENTRYPOINT ["python", "-m", "idoubtit.cli.container"]
CMD ["idoubtit", "serve", "--no-browser"]
