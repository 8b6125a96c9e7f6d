package org.puzzlemill.system.splits;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.system.Deployment;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.S3Object;

/** A SeaweedFS server on loopback, with one bucket. The test is skipped without the program. */
final class ObjectStore implements AutoCloseable {
  static final String BUCKET = "s3://books";

  private static final String IDENTITIES =
      """
      {"identities": [
        {"name": "writer", "actions": ["Admin", "Read", "List", "Write"],
         "credentials": [{"accessKey": "writer", "secretKey": "writer-secret"}]},
        {"name": "reader", "actions": ["Read", "List"],
         "credentials": [{"accessKey": "reader", "secretKey": "reader-secret"}]}]}
      """;

  private final Path folder;
  private final List<String> command;
  private final String endpoint;
  private final S3Client client;
  private Launched server;

  ObjectStore(Path parent) throws IOException {
    Path weed = Cli.program("weed");
    folder = Files.createTempDirectory(parent, "store");
    int port = Deployment.freePort();
    endpoint = "http://127.0.0.1:" + port;
    command =
        Cli.words(
            weed,
            "server",
            "-dir=" + folder,
            "-ip=127.0.0.1",
            "-ip.bind=127.0.0.1",
            "-master.telemetry=false",
            "-master.peers=none",
            "-master.volumeSizeLimitMB=256",
            "-volume.max=64",
            "-s3",
            "-s3.port=" + port,
            "-s3.port.iceberg=0",
            "-s3.config=" + Files.writeString(folder.resolve("identities.json"), IDENTITIES),
            "-s3.localSocket=s3.sock",
            "-filer.localSocket=filer.sock",
            Stream.of(
                    "s3.port.grpc",
                    "master.port",
                    "master.port.grpc",
                    "volume.port",
                    "volume.port.grpc",
                    "filer.port",
                    "filer.port.grpc")
                .map(name -> "-" + name + "=" + Deployment.freePort())
                .toList());
    client =
        S3Client.builder()
            .endpointOverride(URI.create(endpoint))
            .region(Region.US_EAST_1)
            .credentialsProvider(() -> AwsBasicCredentials.create("writer", "writer-secret"))
            .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
            .forcePathStyle(true)
            .build();
    start();
  }

  void start() {
    server = new Launched(folder, Map.of(), command);
    Path probe = folder.resolve("identities.json");
    Cli.await(
        "the store takes objects",
        () -> {
          if (client.listBuckets().buckets().isEmpty()) {
            client.createBucket(it -> it.bucket("books"));
          }
          return !put("probe", probe).isEmpty();
        });
  }

  void stop() {
    server.close();
  }

  /** What a process needs to use the store as {@code writer} or as {@code reader}. */
  Map<String, String> environment(String user) {
    return Map.of(
        "AWS_ENDPOINT_URL",
        endpoint,
        "AWS_REGION",
        "us-east-1",
        "AWS_ACCESS_KEY_ID",
        user,
        "AWS_SECRET_ACCESS_KEY",
        user + "-secret");
  }

  /** Returns the object's address. */
  String put(String key, Path file) {
    client.putObject(it -> it.bucket("books").key(key), file);
    return BUCKET + "/" + key;
  }

  void delete(String key) {
    client.deleteObject(it -> it.bucket("books").key(key));
  }

  /** The names of the objects below a prefix. */
  List<String> names(String prefix) {
    return client
        .listObjectsV2Paginator(it -> it.bucket("books").prefix(prefix + "/"))
        .contents()
        .stream()
        .map(S3Object::key)
        .map(key -> key.substring(prefix.length() + 1))
        .toList();
  }

  /** Copies the objects below a prefix into a new folder. */
  Path download(String prefix) throws IOException {
    Path copy = Files.createTempDirectory(folder.getParent(), "copy");
    names(prefix)
        .forEach(
            name ->
                client.getObject(
                    it -> it.bucket("books").key(prefix + "/" + name), copy.resolve(name)));
    return copy;
  }

  @Override
  public void close() {
    client.close();
    stop();
  }
}
