package org.puzzlemill.cli.pipeline;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.puzzlemill.aggregator.store.Ending;
import org.puzzlemill.aggregator.store.Origin;
import org.puzzlemill.aggregator.store.Origin.Fingerprint;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.ingest.Submission;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.splits.submit.SplitRequest;

/**
 * Finds the run that an earlier command made of the same files and options.
 *
 * <p>Files are compared by their {@link Fingerprint}. Options are compared as they are stored, with
 * the defaults of newer ones filled in, so a new option orphans no run.
 */
public record EarlierRuns(Store store, Inputs inputs, Terminal terminal) {

  /**
   * The newest earlier run that this version can export or resume, or else a new one. A name that
   * is given must be the same too. Unfinished runs that the chosen one replaces are cancelled.
   */
  public Submission submission(Options given) throws IOException {
    return submission(given, "");
  }

  /** The same, with some words after the run's name. */
  public Submission submission(Options given, String suffix) throws IOException {
    String name = (Submission.name(given).orElse(inputs.name()) + " " + suffix).strip();
    Options options = new Options(given.spelledOut(Submission.OPTIONS));
    Optional<String> digest = inputs.digest();
    if (digest.isEmpty()) {
      return Submission.of(name, options, new Origin.Unrepeatable().text());
    }
    List<Run> earlier =
        store.runs().stream()
            .filter(
                run ->
                    run.origin() instanceof Fingerprint files
                        && files.digest().equals(digest.get()))
            .filter(run -> Submission.name(given).isEmpty() || run.name().equals(name))
            .filter(run -> hasOptions(run, options) && !store.isEnded(run.id()))
            .toList();
    Submission chosen =
        earlier.stream()
            .filter(run -> !given.get(SplitRequest.FRESH) && isUsable(run))
            .findFirst()
            .map(run -> resume(run, options))
            .orElseGet(() -> Submission.of(name, options, Fingerprint.of(digest.get()).text()));
    earlier.stream()
        .filter(run -> run.state() != Run.State.DONE && !run.id().equals(chosen.run()))
        .forEach(run -> cancelIfReplaced(run, chosen));
    return chosen;
  }

  private static boolean hasOptions(Run run, Options options) {
    Map<String, String> stored = new HashMap<>(Options.NONE.spelledOut(Submission.OPTIONS));
    stored.putAll(run.options().given());
    return stored.equals(options.given());
  }

  /** How a run was cut into batches matters only while some are missing. */
  private static boolean isUsable(Run run) {
    return run.state() == Run.State.DONE
        ? run.origin() instanceof Fingerprint files && files.readers() == CorpusReader.VERSION
        : run.origin().isResumable();
  }

  private Submission resume(Run run, Options options) {
    return new Submission(
        run.id(), run.name(), options, run.origin().text(), store.rows(run.id())::hasBatch);
  }

  /** An interrupted run of another name stays, since {@code --name} still finds it. */
  private void cancelIfReplaced(Run run, Submission chosen) {
    if (!run.origin().isResumable()) {
      cancel(run, chosen, "was begun by another version, so this one starts anew");
    } else if (run.state() == Run.State.INTERRUPTED && run.name().equals(chosen.name())) {
      cancel(run, chosen, "was interrupted, and run " + chosen.run() + " replaces it");
    }
  }

  private void cancel(Run run, Submission chosen, String reason) {
    store.end(run.id(), Ending.REPLACED, "run " + chosen.run() + " replaced it");
    terminal.say("Run " + run.id() + " " + reason + ". It is cancelled, and keeps its results.");
  }
}
