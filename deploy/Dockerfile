# From the project's top folder: docker build -f deploy/Dockerfile -t wildclash .
# In an unpacked release, add --target prebuilt, which compiles nothing.

FROM rust:1-bookworm AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo build --profile dist --locked && cp target/dist/wildclash /wildclash

# The program carries its own SQLite, certificate authorities and pictures.
FROM debian:bookworm-slim AS runtime
RUN useradd --uid 10001 --user-group --home-dir /data --shell /usr/sbin/nologin wildclash \
    && install -d -m 700 -o wildclash -g wildclash /data
COPY --chmod=755 deploy/wildclash-backup /usr/local/bin/
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["wildclash"]
CMD ["serve"]

FROM runtime AS prebuilt
COPY --chmod=755 wildclash /usr/local/bin/

FROM runtime AS source
COPY --from=build /wildclash /usr/local/bin/
