# The images of a trial and of the controller. `claw build-image` assembles the context and sets the arguments.
ARG BASE=python:3.12-slim-bookworm
ARG PULUMI=pulumi/pulumi-python:3.231.0

FROM ${BASE} AS sandbox-packages
COPY wheels/ /wheels/
COPY sandbox.lock /
ARG PIP_FLAGS
RUN python3 -m venv /tmp/pip && /tmp/pip/bin/pip install --no-cache-dir --require-hashes --no-deps --find-links /wheels \
    ${PIP_FLAGS} --target /opt/bundled -r /sandbox.lock

# The agent's shell, and foreign graders. Of this project it holds only the code that runs inside a sandbox.
FROM ${BASE} AS sandbox
RUN command -v curl || (apt-get update && apt-get install -y --no-install-recommends curl && rm -rf /var/lib/apt/lists/*)
RUN command -v python || ln -s "$(command -v python3)" /usr/local/bin/python
ARG MEDIA
RUN [ -z "${MEDIA}" ] || (apt-get update \
    && apt-get install -y --no-install-recommends chromium ffmpeg poppler-utils fonts-liberation fonts-noto-cjk fonts-noto-core \
    && python3 -m venv /tmp/pip \
    && /tmp/pip/bin/pip install --no-cache-dir --target /opt/packages matplotlib opencv-python-headless pdf2image pillow \
    && rm -rf /tmp/pip /var/lib/apt/lists/*)
COPY --from=sandbox-packages /opt/bundled /opt/bundled
COPY sandbox/ /opt/guest/
RUN python3 -m compileall -q /opt/guest "$(python3 -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')" >/dev/null; \
    python3 -c 'import sys; assert sys.version_info >= (3, 11), "BASE needs Python 3.11 or later"'
ARG CODE_DIGEST
ENV CLAW_CODE_DIGEST=${CODE_DIGEST}
USER 65532:65532

FROM ${BASE} AS interpreter
RUN python3 -m venv /opt/venv && echo /opt/claw > "$(echo /opt/venv/lib/python3*/site-packages)/claw.pth"
ENV PATH=/opt/venv/bin:/usr/local/bin:/usr/bin:/bin

# wheels/ is empty unless the build is offline.
FROM interpreter AS services-packages
COPY wheels/ /wheels/
COPY services.lock /
ARG PIP_FLAGS
RUN pip install --no-cache-dir --require-hashes --no-deps --find-links /wheels ${PIP_FLAGS} -r /services.lock

# The mock services, and the built-in phone. It holds no task, world or grader.
FROM interpreter AS services
COPY --from=services-packages /opt/venv /opt/venv
COPY services/ /opt/claw/
RUN python3 -m compileall -q /opt/claw "$(python3 -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')" >/dev/null; \
    python3 -I -c 'import claw.sandbox.hub, mock_services.app'
ARG CODE_DIGEST
ENV CLAW_CODE_DIGEST=${CODE_DIGEST}
USER 65532:65532

FROM ${PULUMI} AS pulumi

FROM services-packages AS controller-packages
COPY controller.lock /
ARG PIP_FLAGS
RUN pip install --no-cache-dir --require-hashes --no-deps --find-links /wheels ${PIP_FLAGS} -r /controller.lock

FROM interpreter AS controller
COPY --from=pulumi /pulumi/bin/ /usr/local/bin/
COPY --from=controller-packages /opt/venv /opt/venv
COPY controller/ /opt/claw/
RUN python3 -m compileall -q /opt/claw "$(python3 -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')" >/dev/null; \
    echo claw:x:65532:65532::/tmp:/bin/false >> /etc/passwd
USER 65532:65532
CMD ["python3", "-I", "-m", "infra.controller.server"]
