package org.puzzlemill.ingest;

import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.protocol.message.RunIds;
import org.puzzlemill.solver.audits.duplicates.SharedSolutions;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/**
 * A run to be published.
 *
 * @param fingerprint names a command's input; empty for an upload
 * @param isStored tells the batches, by number, that a resumed run already has
 */
public record Submission(
    String run, String name, Options options, String fingerprint, LongPredicate isStored) {
  /** The options that say how a run is read and solved. */
  public static final List<Option<?>> OPTIONS =
      Stream.concat(Plan.OPTIONS.stream(), ReadOptions.OPTIONS.stream()).toList();

  public static final Option<String> NAME =
      Option.text("name", "TEXT", null, "The run's name; by default that of its input.");

  private static final int MAX_NAME_LENGTH = 200;

  public Submission {
    options = new Options(SharedSolutions.withImplied(options).spelledOut(OPTIONS));
  }

  /**
   * The name that the options give, without white space around it; none if nothing else is left.
   */
  public static Optional<String> name(Options options) {
    Optional<String> name = options.find(NAME).map(String::strip).filter(text -> !text.isEmpty());
    if (name.orElse("").length() > MAX_NAME_LENGTH) {
      throw new BadInputException("a run's name may have " + MAX_NAME_LENGTH + " characters");
    }
    return name;
  }

  /** A new run, with a random id. */
  public static Submission of(String name, Options options, String fingerprint) {
    return new Submission(RunIds.random(), name, options, fingerprint, batch -> false);
  }
}
