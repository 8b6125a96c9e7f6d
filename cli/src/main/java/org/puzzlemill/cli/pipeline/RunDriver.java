package org.puzzlemill.cli.pipeline;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.puzzlemill.aggregator.store.Ending;
import org.puzzlemill.aggregator.store.Origin;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Progress;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.formats.summary.Figures;
import org.puzzlemill.ingest.Submission;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.splits.submit.SplitRequest;
import org.puzzlemill.storage.StorageException;
import org.puzzlemill.worker.Needs;

/** Sees the runs of one input through the pipeline of this process, one after another. */
public final class RunDriver {
  /** How long the store may be unwritable, or Kafka away, before the job gives up. */
  public static final Duration PATIENCE = Duration.ofSeconds(15);

  /** How long a failed command waits for the store to hear of the failure. */
  private static final Duration LAST_WORDS = Duration.ofSeconds(5);

  private final Pipeline pipeline;
  private final Store store;
  private final Inputs inputs;
  private final Terminal terminal;
  private final String howToResume;
  private Instant lastSound = Instant.now();

  public RunDriver(Pipeline pipeline, Inputs inputs, Options options, Terminal terminal) {
    this.pipeline = pipeline;
    this.store = pipeline.store();
    this.inputs = inputs;
    this.terminal = terminal;
    howToResume = howToResume(options);
  }

  /** The end of a sentence. */
  public static String howToResume(Options options) {
    String without = options.get(SplitRequest.FRESH) ? " without --fresh" : "";
    return "; the same command" + without + " resumes the run";
  }

  public boolean isDone(Submission submission) {
    return store.run(submission.run()).filter(run -> run.state() == Run.State.DONE).isPresent();
  }

  /**
   * The broker may still hold jobs of interrupted commands. Those of these runs are needed unless
   * they are stored; those of other runs can wait until their command publishes them again.
   */
  public Needs needsOf(List<Submission> submissions) {
    Needs runs = pipeline.needsOf(submissions.stream().map(Submission::run).toList());
    return new Needs() {
      @Override
      public boolean includeRun(String run) {
        return runs.includeRun(run);
      }

      @Override
      public boolean includeBatch(BatchId batch) {
        return includeRun(batch.run())
            && submissions.stream()
                .noneMatch(
                    each -> batch.run().equals(each.run()) && each.isStored().test(batch.number()));
      }
    };
  }

  /**
   * Publishes the input and returns when its run is done. Something else may be done between its
   * looks at the store.
   */
  public void follow(Submission submission, Runnable meanwhile) throws IOException {
    String id = submission.run();
    store
        .run(id)
        .map(run -> Figures.count(run.tally().total()))
        .ifPresent(
            count -> terminal.say("Resuming run " + id + ", which has " + count + " results."));
    Closeable claim = store.claim(id);
    try (claim;
        Progress progress = new Progress(terminal, true)) {
      CompletableFuture<Long> published =
          pipeline.publish(
              submission, inputs, count -> progress.expect(inputs.estimateTotal(count)));
      for (Optional<Run> run = store.run(id); !isOver(id, run, published); run = store.run(id)) {
        run.ifPresent(stored -> progress.done(stored.tally().total()));
        meanwhile.run();
        pipeline.checkHealth(PATIENCE);
        Thread.sleep(ServiceLoop.TICK.toMillis());
      }
    } catch (InterruptedException e) {
      boolean isResumable = Origin.parse(submission.fingerprint()).isResumable();
      throw new UnavailableException("interrupted" + (isResumable ? howToResume : ""));
    }
  }

  /** Throws if the publishing has failed, once the store shows the run as failed too. */
  private boolean isPublished(String id, CompletableFuture<Long> published)
      throws InterruptedException {
    try {
      return published.getNow(-1L) >= 0;
    } catch (CompletionException e) {
      if (e.getCause() instanceof StorageException changed
          && changed.trouble() == StorageException.Trouble.CHANGED) {
        store.end(id, Ending.INPUT_CHANGED, String.valueOf(changed.getMessage()));
      }
      Instant limit = Instant.now().plus(LAST_WORDS);
      while (store.run(id).map(Run::state).orElse(Run.State.RUNNING) == Run.State.RUNNING
          && Instant.now().isBefore(limit)) {
        Thread.sleep(ServiceLoop.TICK.toMillis());
      }
      throw e;
    }
  }

  /** A resumed run may still show its old failure, so a failure counts only once it has lasted. */
  private boolean isOver(String id, Optional<Run> run, CompletableFuture<Long> published)
      throws InterruptedException {
    if (store.isEnded(id)) {
      throw new UnavailableException("run " + id + " was cancelled");
    }
    Run.State state =
        isPublished(id, published)
            ? run.map(Run::state).orElse(Run.State.FAILED)
            : Run.State.RUNNING;
    if (state != Run.State.FAILED) {
      lastSound = Instant.now();
    } else if (Instant.now().isAfter(lastSound.plus(PATIENCE))) {
      String cause = run.map(Run::message).orElse("Kafka has lost its notices");
      throw new UnavailableException("run " + id + " has failed: " + cause);
    }
    return state == Run.State.DONE;
  }
}
