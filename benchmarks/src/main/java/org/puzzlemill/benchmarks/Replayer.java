package org.puzzlemill.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.function.Uncheck;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.message.RunAttempt;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.splits.message.PartSample;
import org.puzzlemill.splits.message.SplitJob;
import org.puzzlemill.splits.message.SplitRecords;
import org.puzzlemill.splits.message.SplitReport;
import org.puzzlemill.splits.plan.PartRange;
import org.puzzlemill.splits.plan.Split;
import org.puzzlemill.splits.plan.SplitOptions;
import org.puzzlemill.splits.results.ResultsLocation;
import org.puzzlemill.splits.work.SplitWorker;
import org.puzzlemill.storage.Locations;

/**
 * Stands in for any number of workers. It does the two jobs of a run's first split, and answers
 * every other job at once with the same report. Their parts are empty files.
 */
final class Replayer implements AutoCloseable {
  private final Cluster cluster;
  private final KafkaConsumer<String, byte[]> jobs;
  private final KafkaProducer<String, byte[]> reports;
  private final ServiceLoop thread;

  /** Jobs that came before the first split's. */
  private final Queue<ConsumerRecord<String, byte[]>> waiting = new ArrayDeque<>();

  private SplitReport.@Nullable Counted counted;
  private SplitReport.@Nullable Written written;

  // Written by the thread, and read when the run is done.
  private final AtomicLong parts = new AtomicLong();
  private final AtomicLong nanosOfASplit = new AtomicLong();

  Replayer(String broker) {
    cluster =
        Cluster.connect(
            Options.NONE.with(Cluster.BOOTSTRAP_SERVERS, broker), Duration.ofMinutes(1));
    jobs = cluster.reader("replay");
    jobs.assign(cluster.topics().partitions(Topic.JOBS, Topic.FIRST_JOBS));
    jobs.seekToBeginning(jobs.assignment());
    reports = cluster.producer("replay", Duration.ofMinutes(5));
    thread = ServiceLoop.start("replay", this::step, jobs::close);
  }

  long parts() {
    return parts.get();
  }

  double secondsOfASplit() {
    return nanosOfASplit.get() / 1e9;
  }

  private void step() {
    jobs.poll(ServiceLoop.TICK).forEach(waiting::add);
    waiting.removeIf(
        record ->
            SplitRecords.attemptOf(record)
                .map(attempt -> answer(attempt, record.value()))
                .orElse(true));
  }

  /** Returns false if the job must wait. */
  @SuppressWarnings("FutureReturnValueIgnored") // Without the report, the run never ends.
  private boolean answer(RunAttempt attempt, byte[] message) {
    SplitJob job = SplitJob.decode(message);
    SplitReport report = null;
    if (job instanceof SplitJob.Count count) {
      Split split = count.split();
      counted = split.number() == 0 ? (SplitReport.Counted) work(attempt, message) : counted;
      report =
          counted == null
              ? null
              : new SplitReport.Counted(split.number(), split.reach(), counted.count());
    } else if (job instanceof SplitJob.Solve solve) {
      written =
          solve.placed().split().number() == 0
              ? (SplitReport.Written) work(attempt, message)
              : written;
      report = written == null ? null : replay(attempt, solve, written.sample());
    }
    if (report != null) {
      reports.send(SplitRecords.of(cluster.name(Topic.RESULTS), null, attempt, report.encode()));
    }
    return report != null;
  }

  private SplitReport replay(RunAttempt attempt, SplitJob.Solve job, PartSample sample) {
    Bench.agree(job.parts().size(), 1);
    PartRange part = job.parts().get(0);
    SplitOptions options = new SplitOptions(job.options());
    Path file =
        Path.of(
            job.options().get(SplitOptions.RESULTS),
            ResultsLocation.nameOf(attempt.run(), part, options.format()));
    Uncheck.get(() -> Files.write(file, new byte[0]));
    parts.incrementAndGet();
    List<Long> indexes =
        sample.indexes().stream().map(index -> index + part.firstIndex() - 1).toList();
    return new SplitReport.Written(
        part, part.records(), 0, new PartSample(sample.statistics(), indexes, sample.packedRows()));
  }

  /** Does a job as a worker would. It is timed the third time, once the JIT has seen it. */
  private SplitReport work(RunAttempt attempt, byte[] job) {
    List<SplitReport> sent = new ArrayList<>();
    Map<Plan, BlockSolver> solvers = new HashMap<>();
    SplitWorker.Solving solving =
        (plan, run, block) -> {
          BlockSolver solver = solvers.computeIfAbsent(plan, BlockSolver::new);
          solver.solve(block);
          return solver.tally(block);
        };
    SplitWorker worker = new SplitWorker("replay", Locations.ANY, solving, Runnable::run);
    var assignment =
        new SplitWorker.Assignment(
            attempt.run(),
            () -> false,
            report -> CompletableFuture.completedFuture(sent.add(report)));
    double seconds = 0;
    for (int round = 0; round < 3; round++) {
      seconds = Bench.time(() -> worker.work(assignment, job).join());
    }
    nanosOfASplit.addAndGet((long) (1e9 * seconds));
    return sent.get(0);
  }

  @Override
  public void close() {
    thread.stop();
    reports.close();
    cluster.close();
  }
}
