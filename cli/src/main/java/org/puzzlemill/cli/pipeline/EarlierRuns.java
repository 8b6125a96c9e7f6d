package org.puzzlemill.cli.pipeline;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.ingest.Submission;
import org.puzzlemill.solver.batching.Batcher;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/**
 * Finds the run that an earlier {@code run} command made of the same files and options.
 *
 * <p>A run's fingerprint is {@code READERS.CUTS:DIGEST}: the versions of the readers and of the
 * batcher, and a digest of the files. Its options are compared as they are stored, with the
 * defaults of newer ones filled in, so a new option orphans no run. Format 1 has a bare digest,
 * which takes in the options too.
 */
public final class EarlierRuns {
  public static final Option<Boolean> FRESH =
      Option.flag(
          "fresh", "Make a new run, even if the store has one of the same input and options.");

  private static final String READERS = CorpusReader.VERSION + ".";
  private static final String VERSIONS = READERS + Batcher.VERSION + ":";
  private static final String FORMAT_ONE = "1.1:";

  private final Store store;
  private final Inputs inputs;
  private final Terminal terminal;
  private final Map<String, String> digests = new HashMap<>();

  public EarlierRuns(Store store, Inputs inputs, Terminal terminal) {
    this.store = store;
    this.inputs = inputs;
    this.terminal = terminal;
  }

  /**
   * The earlier run, if it read the files as this version does and is either done or has the same
   * batches; or else a new one. An unfinished run that cannot go on is cancelled. A name that is
   * given must be the same too.
   */
  public Submission submission(Options given) throws IOException {
    return submission(given, "");
  }

  /** The same, with some words after the run's name. */
  public Submission submission(Options given, String suffix) throws IOException {
    String name = (Submission.name(given).orElse(inputs.name()) + " " + suffix).strip();
    Predicate<Run> isNamedSo = run -> Submission.name(given).isEmpty() || run.name().equals(name);
    Options options = new Options(given.spelledOut(Submission.OPTIONS));
    if (!inputs.areRegular()) {
      return Submission.of(name, options, "");
    }
    String digest = digest("");
    Run earlier = given.get(FRESH) ? null : newest(options, digest, isNamedSo);
    if (earlier != null) {
      String versions = isFormatOne(earlier) ? FORMAT_ONE : earlier.fingerprint();
      boolean isDone = earlier.state() == Run.State.DONE;
      if (versions.startsWith(isDone ? READERS : VERSIONS)) {
        return new Submission(
            earlier.id(),
            earlier.name(),
            options,
            earlier.fingerprint(),
            store.rows(earlier.id())::hasBatch);
      }
      if (!isDone) {
        store.cancel(earlier.id());
        terminal.say(
            "Run "
                + earlier.id()
                + " was begun by another version; it is cancelled and keeps its results, and this one starts anew.");
      }
    }
    return Submission.of(name, options, VERSIONS + digest);
  }

  private @Nullable Run newest(Options options, String digest, Predicate<Run> isNamedSo)
      throws IOException {
    for (Run run : store.runs()) {
      if (run.resumable()
          && run.state() != Run.State.CANCELLED
          && isNamedSo.test(run)
          && hasOptions(run, options)
          && hasInput(run, digest)) {
        return run;
      }
    }
    return null;
  }

  private static boolean hasOptions(Run run, Options options) {
    Map<String, String> stored = new HashMap<>(Options.NONE.spelledOut(Submission.OPTIONS));
    stored.putAll(run.options().given());
    return stored.equals(options.given());
  }

  private boolean hasInput(Run run, String digest) throws IOException {
    if (!isFormatOne(run)) {
      return run.fingerprint().endsWith(":" + digest);
    }
    return run.fingerprint().equals(digest("1 " + new TreeMap<>(run.options().given())));
  }

  /** The files are read for each text once. */
  private String digest(String text) {
    return digests.computeIfAbsent(text, any -> Uncheck.get(() -> inputs.digest(text)));
  }

  private static boolean isFormatOne(Run run) {
    return !run.fingerprint().contains(":");
  }
}
