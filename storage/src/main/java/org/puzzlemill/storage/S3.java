package org.puzzlemill.storage;

import static java.util.Objects.requireNonNullElse;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.exception.AwsErrorDetails;
import software.amazon.awssdk.core.ResponseInputStream;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.ContentStreamProvider;
import software.amazon.awssdk.http.apache5.Apache5HttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Request;
import software.amazon.awssdk.services.s3.model.S3Exception;
import software.amazon.awssdk.services.s3.model.S3Object;

/**
 * The only class that touches the AWS SDK, which is therefore loaded only when a bucket is used.
 * The SDK finds the endpoint, the region and the credentials in the process's environment.
 */
final class S3 {
  private static final Duration CONNECT_TIME = Duration.ofSeconds(5);
  private static final Duration SILENCE = Duration.ofSeconds(15);
  private static final int MOST_CONNECTIONS = 2048;
  private static final int TRIES_WITHOUT_A_BYTE = 3;

  /** An upload that is slower than this on average counts as stalled. */
  private static final int LEAST_BYTES_A_SECOND = 1 << 19;

  private static final String BINARY = "application/octet-stream";

  private static @Nullable S3 instance;

  private final S3Client client;

  private S3(S3Client client) {
    this.client = client;
  }

  static synchronized S3 get() {
    if (instance == null) {
      instance = new S3(call("S3", "used", S3::connect));
    }
    return instance;
  }

  /**
   * Other stores than Amazon's seldom have a host name for each bucket, a region, or its new
   * checksums.
   */
  private static S3Client connect() {
    S3ClientBuilder builder =
        S3Client.builder()
            .httpClientBuilder(
                Apache5HttpClient.builder()
                    .connectionTimeout(CONNECT_TIME)
                    .socketTimeout(SILENCE)
                    .maxConnections(MOST_CONNECTIONS));
    if (!isSet("aws.endpointUrl", "AWS_ENDPOINT_URL", "AWS_ENDPOINT_URL_S3")) {
      return builder.crossRegionAccessEnabled(true).build();
    }
    if (!isSet("aws.region", "AWS_REGION", "AWS_PROFILE")) {
      builder.region(Region.US_EAST_1);
    }
    return builder
        .forcePathStyle(true)
        .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
        .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
        .build();
  }

  private static boolean isSet(String property, String... variables) {
    return System.getProperty(property) != null
        || Stream.of(variables).anyMatch(System.getenv()::containsKey);
  }

  Optional<Stamp> head(S3Location object) {
    return unlessMissing(
        object,
        () -> {
          HeadObjectResponse head =
              client.headObject(it -> it.bucket(object.bucket()).key(object.key()));
          return new Stamp(head.contentLength(), head.eTag());
        });
  }

  Optional<byte[]> read(S3Location object) {
    return unlessMissing(
        object,
        () ->
            client
                .getObjectAsBytes(it -> it.bucket(object.bucket()).key(object.key()))
                .asByteArrayUnsafe());
  }

  private static <T> Optional<T> unlessMissing(S3Location object, Supplier<T> request) {
    try {
      return Optional.of(call(object.address(), "read", request));
    } catch (StorageException e) {
      if (status(e) == 404) {
        return Optional.empty();
      }
      throw e;
    }
  }

  /** Hands over each object below a folder, by the rest of its key. */
  void list(S3Location folder, boolean isDeep, BiConsumer<String, Stamp> visitor) {
    ListObjectsV2Request request =
        ListObjectsV2Request.builder()
            .bucket(folder.bucket())
            .prefix(folder.prefix())
            .delimiter(isDeep ? null : "/")
            .build();
    call(
        folder.address(),
        "listed",
        () -> {
          for (S3Object object : client.listObjectsV2Paginator(request).contents()) {
            if (!object.key().endsWith("/")) {
              String rest = object.key().substring(folder.prefix().length());
              visitor.accept(rest, new Stamp(object.size(), object.eTag()));
            }
          }
          return true;
        });
  }

  /** A store drops a connection whose reader is slow, so the stream asks again from where it is. */
  InputStream open(S3Location object, Stamp stamp, long from, long to) {
    return new RangeStream(from, to) {
      private @Nullable ResponseInputStream<GetObjectResponse> answer;
      private boolean isAtEnd;

      @Override
      int readAt(long position, byte[] into, int start, int length) {
        for (int tries = 1; ; tries++) {
          answer = answer != null ? answer : request(object, stamp, position, to);
          try {
            int count = answer.read(into, start, length);
            if (count < 0) {
              throw new EOFException("the answer ends early");
            }
            isAtEnd = position + count == to;
            return count;
          } catch (IOException | SdkException e) {
            close();
            if (tries == TRIES_WITHOUT_A_BYTE) {
              throw away(object.address(), "read", e);
            }
          }
        }
      }

      /** Closing an answer would read the rest of it. */
      @Override
      public void close() {
        if (answer != null && !isAtEnd) {
          answer.abort();
        }
        IOUtils.closeQuietly(answer);
        answer = null;
      }
    };
  }

  private ResponseInputStream<GetObjectResponse> request(
      S3Location object, Stamp stamp, long from, long to) {
    String range = "bytes=" + from + "-" + (to - 1);
    try {
      ResponseInputStream<GetObjectResponse> answer =
          call(
              object.address(),
              "read",
              () ->
                  client.getObject(
                      it ->
                          it.bucket(object.bucket())
                              .key(object.key())
                              .range(range)
                              .ifMatch(stamp.version())));
      // Not every store heeds the condition.
      if (!unquoted(answer.response().eTag()).equals(unquoted(stamp.version()))) {
        answer.abort();
        throw StorageException.changed(object.address());
      }
      return answer;
    } catch (StorageException e) {
      throw switch (status(e)) {
        case 404 -> StorageException.gone(object.address());
        case 412, 416 ->
            head(object).isPresent()
                ? StorageException.changed(object.address())
                : StorageException.gone(object.address());
        default -> e;
      };
    }
  }

  private static String unquoted(@Nullable String tag) {
    return String.valueOf(tag).replace("\"", "");
  }

  /** One request writes an object whole or not at all, up to 5 GB. */
  void put(S3Location object, FileChannel content) throws IOException {
    long size = content.size();
    ContentStreamProvider bytes =
        () ->
            CloseShieldInputStream.wrap(
                Channels.newInputStream(Uncheck.get(() -> content.position(0))));
    Duration limit = SILENCE.plusSeconds(size / LEAST_BYTES_A_SECOND);
    call(
        object.address(),
        "written",
        () ->
            client.putObject(
                it ->
                    it.bucket(object.bucket())
                        .key(object.key())
                        .overrideConfiguration(more -> more.apiCallAttemptTimeout(limit)),
                RequestBody.fromContentProvider(bytes, size, BINARY)));
  }

  boolean putIfAbsent(S3Location object, byte[] content) {
    try {
      call(
          object.address(),
          "written",
          () ->
              client.putObject(
                  it -> it.bucket(object.bucket()).key(object.key()).ifNoneMatch("*"),
                  RequestBody.fromBytes(content)));
      return true;
    } catch (StorageException e) {
      if (status(e) == 412 || status(e) == 409) {
        return false;
      }
      throw e;
    }
  }

  void delete(S3Location object) {
    call(
        object.address(),
        "deleted",
        () -> client.deleteObject(it -> it.bucket(object.bucket()).key(object.key())));
  }

  private static int status(StorageException failure) {
    return failure.getCause() instanceof S3Exception answer ? answer.statusCode() : 0;
  }

  private static <T> T call(String address, String done, Supplier<T> request) {
    try {
      return request.get();
    } catch (S3Exception e) {
      boolean mayPass =
          e.isThrottlingException() || (e.statusCode() >= 500 && e.statusCode() <= 504);
      AwsErrorDetails details = e.awsErrorDetails();
      String words =
          details == null || details.errorMessage() == null ? "" : ": " + details.errorMessage();
      throw new StorageException(
          mayPass ? StorageException.Trouble.AWAY : StorageException.Trouble.REFUSED,
          address + " cannot be " + done + ": the store answers " + e.statusCode() + words,
          e);
    } catch (SdkException e) {
      String words = String.valueOf(e.getMessage());
      if (words.startsWith("Unable to load")) {
        String missing =
            words.contains("load region")
                ? "no region is set; set AWS_REGION"
                : "no credentials were found; set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or give the process a role";
        throw new StorageException(
            StorageException.Trouble.REFUSED, address + " cannot be " + done + ": " + missing, e);
      }
      throw away(address, done, e);
    }
  }

  private static StorageException away(String address, String done, Exception cause) {
    Throwable inner = cause;
    while (inner.getCause() != null) {
      inner = inner.getCause();
    }
    String words = requireNonNullElse(inner.getMessage(), inner.toString());
    return new StorageException(
        StorageException.Trouble.AWAY,
        address + " cannot be " + done + ": the store does not answer (" + words + ")",
        cause);
  }
}
