package org.puzzlemill.cli.pipeline;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.SplitProgress;
import org.puzzlemill.cli.io.Progress;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.formats.summary.Figures;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.protocol.message.RunAttempt;
import org.puzzlemill.protocol.service.HttpError;

/**
 * Shows a run's progress until it stops running.
 *
 * @param check throws if there is no point in waiting on
 */
public record Follower(Runs runs, Terminal terminal, Runnable check) {
  /** An aggregator may be restarted while a run is followed. */
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  /**
   * Looks get rarer as a run goes on: the pause is the time so far over this, within the bounds.
   */
  private static final int LOOKS = 50;

  /** The same for an aggregator, to which a look costs more than a part does. */
  private static final int REMOTE_LOOKS = 10;

  private static final long MOST_PAUSE_MILLIS = 2_000;

  public Run follow(String id) throws IOException, InterruptedException {
    return follow(new RunAttempt(id, 0));
  }

  /**
   * A run by splits shows the end of its last attempt until the aggregator has taken up this one.
   */
  public Run follow(RunAttempt attempt) throws IOException, InterruptedException {
    Instant start = Instant.now();
    try (Progress progress = new Progress(terminal, true)) {
      for (Instant heard = start; ; Thread.sleep(pauseMillis(start))) {
        check.run();
        try {
          Run run = runs.get(attempt.run());
          boolean isStale =
              run.splits().filter(splits -> splits.attempt() < attempt.number()).isPresent();
          if (run.state() == Run.State.CANCELLED
              || (run.state() != Run.State.RUNNING && !isStale)) {
            return run;
          }
          show(run, progress);
          heard = Instant.now();
        } catch (IOException | HttpError e) {
          if (Instant.now().isAfter(heard.plus(PATIENCE))) {
            throw e;
          }
        }
      }
    }
  }

  private long pauseMillis(Instant start) {
    long share =
        Duration.between(start, Instant.now()).toMillis()
            / (runs instanceof RemoteRuns ? REMOTE_LOOKS : LOOKS);
    return Math.max(ServiceLoop.TICK.toMillis(), Math.min(share, MOST_PAUSE_MILLIS));
  }

  private static void show(Run run, Progress progress) {
    progress.expect(run.total());
    progress.done(run.tally().total());
    progress.prepare(
        run.splits()
            .filter(SplitProgress::isCounting)
            .map(
                splits ->
                    Figures.format(
                        "counting: %,d of %,d splits", splits.counted(), splits.splits()))
            .orElse(""));
  }
}
