# The emulator of a task that has a browser: Chromium and ffmpeg, with the code of the services' image.
ARG BASE=python:3.12-slim-bookworm
ARG SERVICES

FROM ${SERVICES} AS services

FROM ${BASE}
RUN (command -v chromium && command -v ffmpeg) || (apt-get update \
    && apt-get install -y --no-install-recommends chromium ffmpeg fonts-dejavu-core fonts-noto-cjk \
    && rm -rf /var/lib/apt/lists/*)
COPY --from=services /opt/venv /opt/venv
COPY --from=services /opt/claw /opt/claw
ENV PATH=/opt/venv/bin:/usr/local/bin:/usr/bin:/bin CLAW_BROWSER_IMAGE=1
# The fonts that come as Python packages serve Chromium too.
RUN mkdir -p /usr/share/fonts/claw \
    && find /opt/venv \( -name 'Roboto*.ttf' -o -name 'NotoSansCJK*' \) -type f -exec ln -sf {} /usr/share/fonts/claw/ \; \
    && (fc-cache || true) && python3 -I -c 'import emulators.browser.device'
USER 65532:65532
