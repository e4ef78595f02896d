# From the repository's root: docker build -f deploy/Dockerfile -t snakeladder:0.1.0 .

FROM docker.io/library/rust:1.95-slim-trixie AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo build --release --locked && \
    install -D --strip target/release/snakeladder /out/bin/snakeladder && \
    mkdir /out/data

# Pictures need these for Arabic, Hindi, Chinese and emoji. They are set in bold.
FROM docker.io/library/debian:bookworm-slim AS fonts
RUN apt-get update && \
    apt-get install --yes --no-install-recommends \
        fonts-noto-color-emoji fonts-noto-core fonts-wqy-microhei && \
    mkdir /out && cp --parents -t /out /usr/share/doc/fonts-*/copyright \
        /usr/share/fonts/truetype/noto/NotoColorEmoji.ttf \
        /usr/share/fonts/truetype/noto/NotoSansArabic-Bold.ttf \
        /usr/share/fonts/truetype/noto/NotoSansDevanagari-Bold.ttf \
        /usr/share/fonts/truetype/wqy/wqy-microhei.ttc

# The C library and the public certificate authorities. No shell, and no package manager.
FROM gcr.io/distroless/cc-debian13:nonroot
COPY --from=fonts /out /
COPY --from=build /out/bin/snakeladder /usr/local/bin/snakeladder
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
ENV SNAKELADDER_LISTEN=0.0.0.0:50051 \
    SNAKELADDER_METRICS_LISTEN=0.0.0.0:9090
EXPOSE 50051 9090
ENTRYPOINT ["/usr/local/bin/snakeladder"]
CMD ["serve"]
