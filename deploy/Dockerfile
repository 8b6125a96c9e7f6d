# Build from the repository's root: docker build -f deploy/Dockerfile -t puzzlemill:2.0.0 .
FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /source
COPY . .
# The profile adds the list of third-party licences and their standard texts.
RUN mvn -B -q -Dquick -Parchives -Dmaven.test.skip -pl cli -am package

FROM eclipse-temurin:25-jre
COPY --from=build /source/cli/target/dist/puzzlemill /opt/puzzlemill
RUN /opt/puzzlemill/bin/puzzlemill prepare \
    && useradd --uid 10001 --home-dir /data --create-home puzzlemill \
    && chmod 700 /data \
    && install -d -o puzzlemill /shared
USER 10001
WORKDIR /data
ENTRYPOINT ["/opt/puzzlemill/bin/puzzlemill"]
CMD ["--help"]
