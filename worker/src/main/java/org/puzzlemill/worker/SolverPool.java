package org.puzzlemill.worker;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Metrics;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.protocol.client.Sender;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.DeadLetter;
import org.puzzlemill.protocol.message.RunAttempt;
import org.puzzlemill.splits.message.SplitRecords;
import org.puzzlemill.splits.message.SplitReport;
import org.puzzlemill.splits.work.SplitWorker;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The solving threads, which take tasks, urgent ones first, and publish their outcomes. */
final class SolverPool implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(SolverPool.class);

  /** A result waits out any outage of the broker. */
  private static final Duration PATIENCE = Duration.ofMillis(Integer.MAX_VALUE);

  /**
   * The newest goes first, so a large run's first batches must not keep a later one from being
   * fetched.
   */
  private static final int MAX_URGENT = 16;

  private static final Duration EXPRESS_DELAY = Duration.ofSeconds(1);

  private final Cluster cluster;
  private final Sender sender;
  private final LinkedBlockingDeque<Task> waiting = new LinkedBlockingDeque<>();
  private final AtomicInteger urgentWaiting = new AtomicInteger();
  private final Set<Task> running = ConcurrentHashMap.newKeySet();
  private final Semaphore taken = new Semaphore(0);
  private final List<ServiceLoop> threads;
  private final ServiceLoop express;
  private final ExecutorService committers = Executors.newCachedThreadPool();
  private final Timer batchTime;
  private final Counter deadLetters;
  private final Counter rejected;

  /** The tasks that wait for another try, with the cause. Read by health checks. */
  private final Map<Task, String> refused = new ConcurrentHashMap<>();

  /** Written by the polling thread, read by the producer's. */
  private volatile boolean isClosed;

  /** What one thread works with. */
  private record Tools(JobSolver batches, SplitWorker splits) {}

  SolverPool(Cluster cluster, Metrics metrics, Worker.Setup setup) {
    this.cluster = cluster;
    sender = new Sender(cluster, metrics, setup.name(), PATIENCE);
    batchTime =
        Timer.builder("puzzlemill.worker.batch")
            .description("The time to solve a batch.")
            .serviceLevelObjectives(
                Stream.of(10, 100, 1_000, 10_000, 100_000)
                    .map(Duration::ofMillis)
                    .toArray(Duration[]::new))
            .register(metrics.registry());
    deadLetters = DeadLetter.counter(metrics, "worker");
    rejected =
        metrics.counter(
            "worker.rejected.solutions",
            "Puzzles for which the checker rejected a solver's solution.");
    metrics.gauge("worker.busy.threads", "Threads that are solving.", running::size);
    threads =
        IntStream.range(0, setup.threads()).mapToObj(i -> start("solver-" + i, setup)).toList();
    Tools spare = tools(setup);
    express = ServiceLoop.every(EXPRESS_DELAY, "express", () -> takeWaitingUrgent(spare));
  }

  private ServiceLoop start(String name, Worker.Setup setup) {
    Tools tools = tools(setup);
    return ServiceLoop.start(name, () -> next().ifPresent(task -> process(task, tools)), () -> {});
  }

  private Tools tools(Worker.Setup setup) {
    JobSolver solver = new JobSolver(setup.name(), setup.solve(), rejected::increment);
    return new Tools(solver, new SplitWorker(setup.name(), setup.locations(), solver, committers));
  }

  /** A batch can take minutes, and a new run should not have to wait for a thread that long. */
  private void takeWaitingUrgent(Tools tools) {
    Task first = waiting.peekFirst();
    if (first != null && first.isUrgent() && waiting.remove(first)) {
      process(first, tools);
    }
  }

  void add(Task task) {
    if (task.isUrgent()) {
      urgentWaiting.incrementAndGet();
      waiting.addFirst(task);
    } else {
      waiting.addLast(task);
    }
  }

  /** Two tasks a thread wait, so that none idles while the next is fetched. */
  boolean hasRoom(boolean urgent) {
    return urgent ? urgentWaiting.get() < MAX_URGENT : waiting.size() < 2 * threads.size();
  }

  /** Waits for a thread to take a task. */
  void awaitRoom(Duration patience) {
    ServiceLoop.await(taken, patience);
  }

  boolean hasOnlySplits() {
    return running.stream().allMatch(task -> task.attempt().isPresent());
  }

  boolean isRunning(Task task) {
    return running.contains(task);
  }

  Stream<Task> running() {
    return running.stream();
  }

  Optional<String> problem() {
    refused.keySet().removeIf(task -> task.isFinished() || task.isAbandoned());
    return refused.values().stream()
        .findAny()
        .or(sender::problem)
        .or(() -> ServiceLoop.problemOf(threads))
        .or(express::problem);
  }

  private Optional<Task> next() {
    try {
      return Optional.ofNullable(
          waiting.poll(ServiceLoop.LONG_TICK.toMillis(), TimeUnit.MILLISECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  private void process(Task task, Tools tools) {
    urgentWaiting.addAndGet(task.isUrgent() ? -1 : 0);
    running.add(task);
    taken.release();
    try {
      long start = System.nanoTime();
      Optional<CompletableFuture<?>> sent =
          task.attempt().isPresent()
              ? task.run(() -> workOnSplit(task, task.attempt().get(), tools.splits()))
              : task.run(() -> tools.batches().solve(task.id(), task.record().value()))
                  .map(solved -> publish(task, solved));
      if (sent.isPresent()) {
        batchTime.record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
        finishAfter(task, sent.get());
      }
    } catch (RuntimeException | Error e) {
      retryLater(task, e);
    } finally {
      running.remove(task);
    }
  }

  private CompletableFuture<?> workOnSplit(Task task, RunAttempt attempt, SplitWorker worker) {
    Function<SplitReport, CompletableFuture<?>> send =
        report ->
            sender.send(
                SplitRecords.of(cluster.name(Topic.RESULTS), null, attempt, report.encode()));
    return worker.work(
        new SplitWorker.Assignment(attempt.run(), task::isAbandoned, send), task.record().value());
  }

  private CompletableFuture<?> publish(Task task, JobSolver.Solved solved) {
    List<ProducerRecord<String, byte[]>> records = new ArrayList<>();
    if (solved.trouble() != null) {
      LOG.warn("Set aside a job from {}: {}", task.record().topic(), solved.trouble());
      deadLetters.increment();
      records.add(DeadLetter.of(cluster, task.record(), solved.trouble()));
    }
    if (solved.outcome() != null) {
      BatchId id = task.id().orElseThrow();
      records.add(id.record(cluster.name(Topic.RESULTS), null, solved.outcome().encode()));
    }
    return CompletableFuture.allOf(
        records.stream().map(sender::send).toArray(CompletableFuture<?>[]::new));
  }

  /** The task is finished once the broker has acknowledged all that it gave rise to. */
  @SuppressWarnings("FutureReturnValueIgnored") // The callback hears of failures.
  private void finishAfter(Task task, CompletableFuture<?> sent) {
    sent.whenComplete(
        (all, failure) -> {
          if (failure == null) {
            task.finish();
            refused.remove(task);
          } else {
            retryLater(task, failure);
          }
        });
  }

  /**
   * A refusal, such as a missing permission, is for an operator to fix; the batch is not dropped.
   */
  private void retryLater(Task task, Throwable failure) {
    if (task.isAbandoned() || isClosed) {
      return;
    }
    String cause =
        String.valueOf(
            new UnavailableException("a result could not be published", failure).getMessage());
    if (refused.isEmpty()) {
      LOG.error("A batch will be tried again, as {}", cause);
    }
    refused.put(task, cause);
    CompletableFuture.delayedExecutor(5, TimeUnit.SECONDS).execute(() -> add(task));
  }

  /** Abandons what is still being solved, and sends what has been. */
  @Override
  public void close() {
    isClosed = true;
    threads.forEach(ServiceLoop::stop);
    express.stop();
    waiting.forEach(Task::abandon);
    running.forEach(Task::abandon);
    committers.shutdown();
    try {
      committers.awaitTermination(5, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    sender.close(Duration.ofSeconds(5));
  }
}
