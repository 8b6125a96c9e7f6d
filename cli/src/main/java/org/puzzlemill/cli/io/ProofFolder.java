package org.puzzlemill.cli.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.puzzlemill.formats.summary.Figures;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.solving.Fault;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.evidence.Setback;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.TooLarge;
import org.puzzlemill.solver.engine.stages.Proof;
import org.puzzlemill.solver.puzzles.catalog.Genres;

/** The folder of {@code --proofs}. For any number of threads. */
public final class ProofFolder {
  public static final Option<Path> OPTION =
      Option.path(
          "proofs",
          "FOLDER",
          null,
          "Write INDEX.cnf and a DRAT proof INDEX.drat there, for each unique and each unsat puzzle.");

  /** What a proof adds to the cost of a 9×9 puzzle, for a {@link Batcher}. */
  public static final int CLASSIC_COST = 512;

  private final Path folder;
  private final NumberedFiles files;
  private final Duration timeLimit;
  private final AtomicLong written = new AtomicLong();
  private final AtomicLong missing = new AtomicLong();

  public ProofFolder(Options options) throws IOException {
    folder = options.get(OPTION);
    files = new NumberedFiles(folder);
    timeLimit = options.get(Settings.TIME_LIMIT);
  }

  /**
   * Proves the verdicts of a solved block. A row whose proof disagrees loses its verdict, and is
   * returned.
   */
  public List<Fault> prove(Block block) {
    List<Fault> faults = new ArrayList<>();
    for (Row row : Row.allOf(block).toList()) {
      if ((row.has(Fields.VERDICT, Verdict.UNIQUE) || row.has(Fields.VERDICT, Verdict.UNSAT))
          && !agrees(row)) {
        String verdict = row.word(Fields.VERDICT);
        row.put(
            Result.unknown(
                "internal error: a second solve, for the proof, contradicts the verdict "
                    + verdict));
        block.get(Fields.SETBACK).set(row.at(), Setback.REJECTED);
        faults.add(new Fault.Rejected(row.at()));
      }
    }
    return faults;
  }

  private boolean agrees(Row row) {
    try {
      return write(row);
    } catch (Deadline.Expired e) {
      row.say("no proof could be made within the time limit");
    } catch (TooLarge | OutOfMemoryError e) {
      row.say("no proof could be made, as the clauses are too large for the heap");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    missing.incrementAndGet();
    return true;
  }

  private boolean write(Row row) throws IOException {
    Puzzle puzzle = requireNonNull(row.puzzle());
    try (NumberedFiles.Draft cnf = files.begin(row.index(), "cnf");
        NumberedFiles.Draft drat = files.begin(row.index(), "drat")) {
      boolean agrees =
          Proof.write(
              CnfTitle.of(puzzle),
              Genres.rulesOf(puzzle),
              row.solutions().stream().findFirst(),
              Deadline.after(timeLimit.toNanos()),
              cnf.lines(),
              drat.lines());
      if (agrees) {
        cnf.commit();
        drat.commit();
        written.incrementAndGet();
      }
      return agrees;
    }
  }

  /** For the end of the job. */
  public String summary() {
    return "Proofs: %s in %s".formatted(Figures.count(written.get()), folder)
        + (missing.get() == 0
            ? ""
            : "; %s could not be made, as their rows say".formatted(Figures.count(missing.get())));
  }
}
