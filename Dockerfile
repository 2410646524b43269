FROM python:3.13-slim
# For Chinese, Japanese and Korean names in PDFs.
RUN apt-get update && apt-get install -y --no-install-recommends fonts-noto-cjk && rm -rf /var/lib/apt/lists/*
COPY . /source
RUN pip install --no-cache-dir /source && rm -r /source && useradd kinroll && install -d -o kinroll /data
USER kinroll
ENV KINROLL_DATA_DIR=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["kinroll", "serve", "--host", "0.0.0.0"]
