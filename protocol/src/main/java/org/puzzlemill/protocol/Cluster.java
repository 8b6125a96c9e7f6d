package org.puzzlemill.protocol;

import static java.util.Objects.requireNonNull;

import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.DisconnectException;
import org.apache.kafka.common.errors.InvalidReplicationFactorException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One deployment's place on a Kafka cluster: its topics, and clients that lose nothing. While it is
 * open it watches the topics, and makes again any that were deleted. Safe for all threads.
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

  /** Two topics have so many, and Kafka makes fewer than 10,000 partitions in one request. */
  public static final Option<Long> PARTITIONS =
      Option.whole(
          "partitions",
          "48",
          1,
          4_900,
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
  public static final int MAX_MESSAGE_BYTES = 32 << 20;

  private static final Duration CALL_TIMEOUT = Duration.ofSeconds(5);
  private static final Duration EMBEDDED_CALL_TIMEOUT = Duration.ofMinutes(1);
  private static final Duration WATCH_PERIOD = Duration.ofSeconds(3);
  private static final Logger LOG = LoggerFactory.getLogger(Cluster.class);

  private final ClientSettings clients;
  private final boolean isEmbedded;
  private final Duration callTimeout;
  private final String prefix;
  private final TopicPlan plan;
  private @Nullable Admin admin;
  private @Nullable ServiceLoop watch;

  /** Written by whichever thread looked last, read by any. */
  private volatile Topics topics = new Topics(Map.of());

  private Cluster(Options options, Map<String, String> custom, boolean isEmbedded) {
    this.isEmbedded = isEmbedded;
    callTimeout = isEmbedded ? EMBEDDED_CALL_TIMEOUT : CALL_TIMEOUT;
    String usualServers = custom.getOrDefault("bootstrap.servers", "127.0.0.1:9092");
    clients = new ClientSettings(options.find(BOOTSTRAP_SERVERS).orElse(usualServers), custom);
    prefix = options.find(TOPIC_PREFIX).orElse("puzzlemill");
    plan = new TopicPlan(this, options);
  }

  /**
   * Connects, and creates the topics that are missing. Waits for Kafka as long as it is allowed.
   */
  public static Cluster connect(Options options, Duration patience) {
    return connectWithoutTopics(options).open(patience);
  }

  /** For administration. Topics are made only by a {@link #look}. */
  public static Cluster connectWithoutTopics(Options options) {
    Map<String, String> custom =
        options.find(KAFKA_CONFIG).map(PropertiesFile::read).orElse(Map.of());
    return new Cluster(options, custom, false);
  }

  /**
   * Connects to a broker in this process. That broker cannot be absent, only slow on a busy
   * machine, so every call waits much longer for it.
   */
  public static Cluster connectToEmbedded(Options options, Map<String, String> clientSettings) {
    return new Cluster(options, clientSettings, true).open(EMBEDDED_CALL_TIMEOUT);
  }

  private Cluster open(Duration patience) {
    try {
      awaitTopics(patience);
    } catch (UnavailableException e) {
      close();
      throw e;
    }
    watch = ServiceLoop.every(WATCH_PERIOD, "watching Kafka", this::look);
    return this;
  }

  /** Whether the broker is this process's own, so that there are no other workers. */
  public boolean isEmbedded() {
    return isEmbedded;
  }

  /** How long one administrative call may take. */
  Duration callTimeout() {
    return callTimeout;
  }

  /** Returns once Kafka answers and has all the topics. */
  public void awaitTopics(Duration patience) {
    persist(patience, this::look);
  }

  /** Tries again for as long as a failure may only mean that Kafka is not there yet. */
  <T> T persist(Duration patience, Supplier<T> work) {
    Instant start = Instant.now();
    for (Instant nextWord = start.plusSeconds(2); ; ) {
      try {
        return work.get();
      } catch (UnavailableException e) {
        boolean isAway = isAway(e);
        boolean mayPass =
            isAway
                || e.isFrom(RetriableException.class)
                || e.isFrom(InvalidReplicationFactorException.class);
        if (!mayPass || Instant.now().isAfter(start.plus(patience))) {
          throw isAway
              ? new UnavailableException("no Kafka broker answers at " + clients.servers())
              : e;
        }
        if (Instant.now().isAfter(nextWord)) {
          LOG.info(
              "Waiting for Kafka at {}{}",
              clients.servers(),
              e.isFrom(InvalidReplicationFactorException.class) ? " to have enough brokers" : "");
          nextWord = Instant.now().plusSeconds(30);
        }
        // A new topic shows within moments.
        ServiceLoop.pause(
            Duration.ofMillis(e.isFrom(UnknownTopicOrPartitionException.class) ? 20 : 500));
      }
    }
  }

  /** In a container network, a broker's name exists only once the broker does. */
  private static boolean isAway(UnavailableException failure) {
    return failure.isFrom(UnknownHostException.class)
        || failure.isFrom(TimeoutException.class)
        || failure.isFrom(org.apache.kafka.common.errors.TimeoutException.class)
        || failure.isFrom(DisconnectException.class);
  }

  /** The topics as they are now, after making any that are missing. */
  public Topics look() {
    Topics found = plan.complete();
    topics = found;
    return found;
  }

  /** The topics as they were at the last look, which is seconds ago while Kafka answers. */
  public Topics topics() {
    return topics;
  }

  /** Why the last look at Kafka failed, if it did. */
  public Optional<String> problem() {
    return Optional.ofNullable(watch)
        .flatMap(ServiceLoop::problem)
        .map(cause -> "Kafka cannot be reached: " + cause);
  }

  /** A topic's settings as they are now. None are known without the right to describe them. */
  public TopicSettings settings(Topic topic) {
    ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, name(topic));
    try {
      return TopicSettings.of(
          requireNonNull(await(admin().describeConfigs(List.of(resource)).all()).get(resource)));
    } catch (UnavailableException e) {
      if (e.isFrom(AuthorizationException.class)) {
        return TopicSettings.UNKNOWN;
      }
      throw e;
    }
  }

  public String name(Topic topic) {
    return prefix + "." + Labels.of(topic);
  }

  /** Whether the brokers have no topics but this deployment's. */
  public boolean isAlone() {
    return Stream.of(Topic.values())
        .map(this::name)
        .toList()
        .containsAll(await(admin().listTopics().names()));
  }

  public String workerGroup() {
    return prefix + ".workers";
  }

  public synchronized Admin admin() {
    admin = admin != null ? admin : clients.admin();
    return admin;
  }

  /** The outcome of an administrative call, within the call timeout. */
  public <T> T await(KafkaFuture<T> call) {
    return await(call, callTimeout);
  }

  <T> T await(KafkaFuture<T> call, Duration patience) {
    String servers = clients.servers();
    try {
      return call.get(patience.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      throw new UnavailableException("Kafka at " + servers, requireNonNull(e.getCause()));
    } catch (TimeoutException e) {
      throw new UnavailableException("Kafka at " + servers, new TimeoutException("no answer"));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new UnavailableException("interrupted");
    }
  }

  /** Waits until the broker has acknowledged a record, or its producer has lost patience. */
  public static <T> T awaitDelivery(Future<T> delivery) {
    return awaitDelivery(delivery, Duration.ofMillis(Long.MAX_VALUE));
  }

  /** The same, for a caller with less patience. The record may yet arrive. */
  public static <T> T awaitDelivery(Future<T> delivery, Duration patience) {
    try {
      return delivery.get(patience.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw new UnavailableException(
          "Kafka did not take the data within " + patience.toSeconds() + " s");
    } catch (ExecutionException e) {
      throw new UnavailableException("Kafka did not take the data", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new UnavailableException("the service was stopped");
    }
  }

  /** A producer that retries, without doubling anything, for as long as it is patient. */
  public KafkaProducer<String, byte[]> producer(String client, Duration patience) {
    return clients.producer(client, patience);
  }

  /** A consumer outside any group, for {@code assign} and {@code seek}. */
  public KafkaConsumer<String, byte[]> reader(String client) {
    return clients.reader(client, ServiceLoop.LONG_TICK);
  }

  /** The same for a single partition, whose fetch can wait long as it holds up no other. */
  public KafkaConsumer<String, byte[]> follower(String client) {
    return clients.reader(client, CALL_TIMEOUT);
  }

  /**
   * A member of the workers' group. A permanent one takes over from its dead predecessor at once.
   */
  public KafkaConsumer<String, byte[]> groupMember(String client, boolean permanent) {
    return clients.groupMember(client, workerGroup(), permanent);
  }

  private static String checkPrefix(String prefix) {
    if (!prefix.matches("[\\w.-]{1,200}")) {
      throw new BadInputException("expected letters, digits, '.', '_' and '-'");
    }
    return prefix;
  }

  @Override
  public synchronized void close() {
    if (watch != null) {
      watch.stop();
    }
    if (admin != null) {
      admin.close(Duration.ZERO);
    }
  }
}
