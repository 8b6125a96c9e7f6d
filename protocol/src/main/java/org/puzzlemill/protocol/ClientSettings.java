package org.puzzlemill.protocol;

import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.RoundRobinAssignor;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.common.utils.Utils;
import org.puzzlemill.solver.batch.scratch.NativeLibraries;
import org.puzzlemill.solver.core.BadInputException;

/**
 * The settings of Kafka's clients. Those of the user override the tuning here, but not the settings
 * that delivery depends on.
 */
record ClientSettings(String servers, Map<String, String> custom) {
  private static final int USUAL_REQUEST_MILLIS = 30_000;

  /**
   * Settings that say who a client is. Clients that share an instance id or a transactional id
   * fence each other.
   */
  private static final List<String> IDENTITIES =
      List.of("group.id", "group.instance.id", "transactional.id");

  ClientSettings {
    List<String> refused = IDENTITIES.stream().filter(custom::containsKey).toList();
    if (!refused.isEmpty()) {
      throw new BadInputException(
          "--kafka-config must not set %s: Puzzlemill gives its clients their identities, and names the workers' group after --topic-prefix"
              .formatted(String.join(" or ", refused)));
    }
  }

  Admin admin() {
    // Kafka reports unknown names with the same exception as a wrong setting.
    if (Stream.of(servers.split(",", -1))
        .map(server -> Utils.getHost(server.strip()))
        .allMatch(host -> host != null && new InetSocketAddress(host, 0).isUnresolved())) {
      throw new UnavailableException(
          "Kafka at " + servers, new UnknownHostException("no such host"));
    }
    return checked(() -> Admin.create(config("admin", Map.of(), Map.of())));
  }

  KafkaProducer<String, byte[]> producer(String client, Duration patience) {
    // Kafka refuses a delivery timeout that is shorter than one attempt.
    long oneAttempt = millis("request.timeout.ms", USUAL_REQUEST_MILLIS) + millis("linger.ms", 0);
    Map<String, Object> tuning =
        Map.ofEntries(
            Map.entry("linger.ms", 0),
            Map.entry("max.request.size", Cluster.MAX_MESSAGE_BYTES),
            Map.entry("buffer.memory", Cluster.MAX_MESSAGE_BYTES + (1L << 20)),
            Map.entry("send.buffer.bytes", -1),
            Map.entry(
                "delivery.timeout.ms", Long.toString(Math.max(patience.toMillis(), oneAttempt))),
            Map.entry("max.block.ms", patience.toMillis()));
    Map<String, Object> config =
        config(client, tuning, Map.of("acks", "all", "enable.idempotence", true));
    return checked(
        () -> new KafkaProducer<>(config, new StringSerializer(), new ByteArraySerializer()));
  }

  KafkaConsumer<String, byte[]> reader(String client, Duration fetchWait) {
    return consumer(
        client,
        Map.of("max.poll.records", 64, "fetch.max.wait.ms", (int) fetchWait.toMillis()),
        Map.of("group.protocol", "classic"));
  }

  KafkaConsumer<String, byte[]> groupMember(String client, String group, boolean permanent) {
    Map<String, Object> tuning = new HashMap<>(Map.of("max.poll.records", 1));
    Map<String, Object> identity = new HashMap<>(Map.of("group.id", group));
    // A fetch that waits on the empty topic holds up the fetches of the one that is resumed
    // meanwhile.
    tuning.put("fetch.max.wait.ms", permanent ? 50 : 150);
    // Either assignor spreads each topic evenly, where the sticky ones only balance the total.
    if ("consumer".equalsIgnoreCase(custom.get("group.protocol"))) {
      // Under this protocol the broker sets the timing, and refuses a dead member's successor.
      tuning.put("group.remote.assignor", "range");
    } else {
      tuning.put("partition.assignment.strategy", RoundRobinAssignor.class.getName());
      tuning.put("session.timeout.ms", 8_000);
      // Heartbeats also tell of a rebalance, and a permanent member has none.
      tuning.put("heartbeat.interval.ms", permanent ? 2_500 : 1_000);
      // The heartbeat's thread wakes this often.
      tuning.put("retry.backoff.ms", 150);
      if (permanent) {
        identity.put("group.instance.id", "local");
      }
    }
    return consumer(client, tuning, identity);
  }

  private KafkaConsumer<String, byte[]> consumer(
      String client, Map<String, Object> own, Map<String, Object> identity) {
    Map<String, Object> tuning = new HashMap<>(own);
    tuning.put("fetch.max.bytes", 16 << 20);
    tuning.put("max.partition.fetch.bytes", 4 << 20);
    tuning.put("receive.buffer.bytes", -1);
    Map<String, Object> required = new HashMap<>(identity);
    required.put("enable.auto.commit", false);
    required.put("auto.offset.reset", "earliest");
    required.put("allow.auto.create.topics", false);
    Map<String, Object> config = config(client, tuning, required);
    if (!identity.containsKey("group.id")) {
      config.remove("group.remote.assignor");
    }
    return checked(
        () -> new KafkaConsumer<>(config, new StringDeserializer(), new ByteArrayDeserializer()));
  }

  private Map<String, Object> config(
      String client, Map<String, Object> tuning, Map<String, Object> required) {
    Map<String, Object> config =
        new HashMap<>(
            Map.of("metric.reporters", "", "enable.metrics.push", false, "retry.backoff.ms", 50));
    config.putAll(tuning);
    config.putAll(custom);
    config.putAll(required);
    config.putAll(Map.of("bootstrap.servers", servers, "client.id", client));
    return config;
  }

  /** What is no number is left for Kafka to complain of. */
  private long millis(String name, long usual) {
    String text = custom.getOrDefault(name, "");
    return text.matches("\\d{1,9}") ? Long.parseLong(text) : usual;
  }

  private <T> T checked(Supplier<T> client) {
    NativeLibraries.prepareFolder(); // For compressed messages.
    try {
      return client.get();
    } catch (KafkaException | IllegalArgumentException e) {
      throw new UnavailableException("cannot use Kafka at " + servers, e);
    }
  }
}
