package org.puzzlemill.protocol;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/** A process's metrics. Those of the JVM and of Kafka's clients are bound at the first scrape. */
public final class Metrics {
  private final PrometheusMeterRegistry registry =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
  private final Queue<Supplier<MeterBinder>> unbound =
      new ConcurrentLinkedQueue<>(
          List.of(
              JvmMemoryMetrics::new,
              JvmGcMetrics::new,
              JvmThreadMetrics::new,
              ProcessorMetrics::new,
              UptimeMetrics::new));

  public MeterRegistry registry() {
    return registry;
  }

  /** Finds or makes the counter {@code puzzlemill.NAME}. The tags are names and values in turn. */
  public Counter counter(String name, String description, String... tags) {
    return Counter.builder("puzzlemill." + name)
        .description(description)
        .tags(tags)
        .register(registry);
  }

  public void gauge(String name, String description, Supplier<Number> value) {
    Gauge.builder("puzzlemill." + name, value).description(description).register(registry);
  }

  /** Binding takes long enough to slow a short job down, and most jobs are never scraped. */
  public void bindLater(Supplier<MeterBinder> binder) {
    unbound.add(binder);
  }

  public synchronized String scrape() {
    while (!unbound.isEmpty()) {
      unbound.remove().get().bindTo(registry);
    }
    return registry.scrape();
  }
}
