package org.puzzlemill.protocol;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.RoundRobinAssignor;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.InvalidReplicationFactorException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.protocol.service.Loop;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One deployment's place on a Kafka cluster: its topics, and clients that lose nothing.
 *
 * <p>The settings of {@code --kafka-config} override the tuning here, but not the settings that
 * delivery depends on. Safe for all threads.
 */
public final class Cluster implements AutoCloseable {
  public static final Option<String> BOOTSTRAP_SERVERS =
      Option.text("bootstrap-servers", "HOST:PORT", null, "The Kafka brokers to use.");
  public static final Option<Path> KAFKA_CONFIG =
      Option.path(
          "kafka-config",
          "FILE",
          null,
          "Properties for every Kafka client, such as TLS and SASL settings.");
  public static final Option<String> TOPIC_PREFIX =
      new Option<>(
          "topic-prefix",
          "NAME",
          null,
          "What the names of topics and groups start with: puzzlemill, or for run and serve a name of their store's own.",
          Cluster::checkPrefix);
  public static final Option<Long> PARTITIONS =
      Option.whole(
          "partitions",
          "48",
          1,
          10_000,
          "The partitions of a new jobs topic; no more workers than this get work.");
  public static final Option<Long> REPLICATION =
      Option.whole(
          "replication",
          null,
          1,
          9,
          "The replicas of a new topic; by default as many as there are brokers, up to 3.");
  public static final List<Option<?>> OPTIONS =
      List.of(BOOTSTRAP_SERVERS, KAFKA_CONFIG, TOPIC_PREFIX, PARTITIONS, REPLICATION);

  /** Room for the largest puzzle with its label and two solutions. */
  static final int MAX_MESSAGE_BYTES = 32 << 20;

  private static final Duration CALL_TIMEOUT = Duration.ofSeconds(5);
  private static final Logger LOG = LoggerFactory.getLogger(Cluster.class);

  private final String servers;
  private final String prefix;
  private final Map<String, Object> custom = new HashMap<>();
  private @Nullable Admin admin;

  private Cluster(Options options) {
    options.find(KAFKA_CONFIG).map(PropertiesFile::read).ifPresent(custom::putAll);
    servers =
        options
            .find(BOOTSTRAP_SERVERS)
            .orElse(custom.getOrDefault("bootstrap.servers", "127.0.0.1:9092").toString());
    prefix = options.find(TOPIC_PREFIX).orElse("puzzlemill");
  }

  /**
   * Connects, and creates the topics that are missing. Waits for Kafka as long as it is allowed.
   */
  public static Cluster connect(Options options, Duration patience) {
    Instant giveUp = Instant.now().plus(patience);
    Cluster cluster = new Cluster(options);
    for (Instant nextWord = Instant.MIN; ; Loop.pause(Duration.ofMillis(500))) {
      try {
        TopicPlan.createMissing(cluster, options);
        return cluster;
      } catch (UnavailableException e) {
        Throwable cause = e.getCause();
        // In a container network, a broker's name exists only once the broker does.
        boolean isAway =
            cause instanceof RetriableException
                || cause instanceof TimeoutException
                || String.valueOf(e.getMessage()).contains("No resolvable bootstrap");
        if (!(isAway || cause instanceof InvalidReplicationFactorException)
            || Instant.now().isAfter(giveUp)) {
          cluster.close();
          throw isAway
              ? new UnavailableException("no Kafka broker answers at " + cluster.servers)
              : e;
        }
        if (Instant.now().isAfter(nextWord)) {
          LOG.info(
              "Waiting for Kafka at {}{}",
              cluster.servers,
              isAway ? "" : " to have enough brokers");
          nextWord = Instant.now().plusSeconds(30);
        }
      }
    }
  }

  public String name(Topic topic) {
    return prefix + "." + Labels.of(topic);
  }

  public String workerGroup() {
    return prefix + ".workers";
  }

  public synchronized Admin admin() {
    try {
      admin = admin != null ? admin : Admin.create(config("admin", Map.of(), Map.of()));
      return admin;
    } catch (KafkaException e) {
      throw new UnavailableException("cannot use Kafka at " + servers, e);
    }
  }

  public boolean isReachable() {
    try {
      await(admin().describeCluster(new DescribeClusterOptions().timeoutMs(2_000)).nodes());
      return true;
    } catch (UnavailableException e) {
      return false;
    }
  }

  /** The outcome of an administrative call, within a few seconds. */
  public <T> T await(KafkaFuture<T> call) {
    try {
      return call.get(CALL_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      throw new UnavailableException("Kafka at " + servers, requireNonNull(e.getCause()));
    } catch (TimeoutException e) {
      throw new UnavailableException("Kafka at " + servers, new TimeoutException("no answer"));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new UnavailableException("Kafka at " + servers, e);
    }
  }

  /** Waits until the broker has acknowledged a record, or its producer has lost patience. */
  public static <T> T awaitDelivery(Future<T> delivery) {
    try {
      return delivery.get();
    } catch (ExecutionException e) {
      throw new UnavailableException("Kafka did not take the data", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new UnavailableException("the service was stopped");
    }
  }

  /** A producer that retries, without doubling anything, for as long as it is patient. */
  public KafkaProducer<String, byte[]> producer(String client, Duration patience) {
    Map<String, Object> tuning =
        Map.of(
            "linger.ms",
            0,
            "max.request.size",
            MAX_MESSAGE_BYTES,
            "buffer.memory",
            MAX_MESSAGE_BYTES + (1L << 20),
            "send.buffer.bytes",
            -1,
            "delivery.timeout.ms",
            (int) patience.toMillis(),
            "max.block.ms",
            patience.toMillis());
    return new KafkaProducer<>(
        config(client, tuning, Map.of("acks", "all", "enable.idempotence", true)),
        new StringSerializer(),
        new ByteArraySerializer());
  }

  /** A consumer outside any group, for {@code assign} and {@code seek}. */
  public KafkaConsumer<String, byte[]> reader(String client) {
    return consumer(client, Map.of("max.poll.records", 64), Map.of());
  }

  /**
   * A member of the workers' group. A permanent one takes over from its dead predecessor at once.
   */
  public KafkaConsumer<String, byte[]> groupMember(String client, boolean permanent) {
    Map<String, Object> tuning =
        Map.of(
            "session.timeout.ms",
            8_000,
            "heartbeat.interval.ms",
            1_000,
            "max.poll.records",
            1,
            // A fetch that waits on the empty topic holds up the fetches of the one that is resumed
            // meanwhile.
            "fetch.max.wait.ms",
            permanent ? 50 : 150,
            // It spreads each topic evenly, where the sticky assignors only balance the total.
            "partition.assignment.strategy",
            RoundRobinAssignor.class.getName());
    return consumer(
        client,
        tuning,
        permanent
            ? Map.of("group.id", workerGroup(), "group.instance.id", "local")
            : Map.of("group.id", workerGroup()));
  }

  private KafkaConsumer<String, byte[]> consumer(
      String client, Map<String, Object> own, Map<String, Object> identity) {
    Map<String, Object> tuning = new HashMap<>(own);
    tuning.putAll(
        Map.of(
            "fetch.max.bytes",
            16 << 20,
            "max.partition.fetch.bytes",
            4 << 20,
            "receive.buffer.bytes",
            -1));
    Map<String, Object> required = new HashMap<>(identity);
    required.putAll(
        Map.of(
            "enable.auto.commit",
            false,
            "auto.offset.reset",
            "earliest",
            "allow.auto.create.topics",
            false));
    return new KafkaConsumer<>(
        config(client, tuning, required), new StringDeserializer(), new ByteArrayDeserializer());
  }

  private Map<String, Object> config(
      String client, Map<String, Object> tuning, Map<String, Object> required) {
    Map<String, Object> config = new HashMap<>(tuning);
    config.putAll(
        Map.of("metric.reporters", "", "enable.metrics.push", false, "retry.backoff.ms", 50));
    config.putAll(custom);
    config.remove("group.id");
    config.putAll(required);
    config.putAll(Map.of("bootstrap.servers", servers, "client.id", client));
    return config;
  }

  private static String checkPrefix(String prefix) {
    if (!prefix.matches("[\\w.-]{1,200}")) {
      throw new BadInputException("expected letters, digits, '.', '_' and '-'");
    }
    return prefix;
  }

  @Override
  public synchronized void close() {
    if (admin != null) {
      admin.close(Duration.ZERO);
    }
  }
}
