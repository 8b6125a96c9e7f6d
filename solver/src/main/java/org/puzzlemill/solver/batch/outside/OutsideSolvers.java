package org.puzzlemill.solver.batch.outside;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.scratch.Scratch;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Settings.SatMethod;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.Disagreement;
import org.puzzlemill.solver.engine.evidence.StageClock;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.stages.Dimacs;
import org.puzzlemill.solver.engine.stages.Rules;
import org.puzzlemill.solver.engine.stages.StageRunner;
import org.puzzlemill.solver.puzzles.catalog.Genres;

/**
 * The outside solvers that one process has been given. They are never part of a plan, so a request
 * or a message can name one but not say what it runs. For any number of threads.
 */
public final class OutsideSolvers {
  public static final Option<List<String>> OPTION =
      Option.repeatable(
          "solver",
          "NAME=COMMAND",
          "Define an outside SAT solver for --sat NAME, such as 'cadical=cadical -q'.",
          text -> {
            define(text, new HashMap<>());
            return text;
          });

  public static final OutsideSolvers NONE = new OutsideSolvers(Options.NONE);

  /**
   * For how long our own stages look for a solution where an outside solver has said there is none.
   */
  private static final Duration SECOND_OPINION = Duration.ofSeconds(1);

  private final Map<String, Program> programs = new HashMap<>();
  private @Nullable Path folder;

  public OutsideSolvers(Options options) {
    options.find(OPTION).orElse(List.of()).forEach(text -> define(text, programs));
  }

  private static void define(String text, Map<String, Program> programs) {
    String[] parts = text.split("=", 2);
    if (parts.length < 2 || !SatMethod.named(parts[0]).isOutside()) {
      throw new BadInputException("expected NAME=COMMAND, with a name of your own");
    }
    programs.put(SatMethod.named(parts[0]).name(), Program.parse(parts[1]));
  }

  /** Refuses options whose {@code --sat} names a solver that is not among these. */
  public void require(Options options) {
    SatMethod method = options.get(Settings.SAT);
    if (method.isOutside() && !programs.containsKey(method.name())) {
      throw new BadInputException(
          "--sat cannot be '%s': expected one of auto, sat4j, none, or a solver that --solver NAME=COMMAND defines"
              .formatted(method.name()));
    }
  }

  /**
   * Has a solver look for further solutions until the attempt is settled. A failure is the row's
   * message.
   */
  public void search(String name, Attempt<?> attempt, StageClock clock) {
    Program program = programs.get(name);
    if (program == null) {
      attempt.say("the solver " + name + " is not defined here; a worker needs --solver for it");
      return;
    }
    Rules rules = Genres.rulesOf(attempt.puzzle());
    attempt.withinTime(
        deadline -> {
          try {
            enumerate(program, new Dimacs(rules, deadline), attempt, deadline, clock);
            if (attempt.found() < attempt.wanted()) {
              doubt(attempt, rules, deadline);
              attempt.noMore(Stage.OUTSIDE);
            }
          } catch (Program.Failure e) {
            attempt.say("the solver " + name + " " + e.getMessage());
          } catch (IOException | UncheckedIOException e) {
            deadline.check();
            attempt.say("the solver " + name + " could not be run: " + e.getMessage());
          }
        });
  }

  /** Ends with as many solutions as are wanted, or when the solver says that there is no other. */
  private void enumerate(
      Program program, Dimacs dimacs, Attempt<?> attempt, Deadline deadline, StageClock clock)
      throws IOException, Program.Failure {
    attempt.solutions().forEach(dimacs::block);
    for (int count = attempt.solutions().size(); count < attempt.wanted(); ) {
      long start = System.nanoTime();
      Optional<BitSet> model;
      try {
        model = program.solve(dimacs, folder(), deadline);
      } finally {
        long nanos = System.nanoTime() - start;
        attempt.addSatNanos(nanos);
        clock.add(Stage.OUTSIDE, nanos);
      }
      if (model.isEmpty()) {
        return;
      }
      Solution solution = checked(model.get(), dimacs, attempt);
      dimacs.block(solution);
      attempt.add(solution, Stage.OUTSIDE);
      attempt.counted(++count);
    }
  }

  /** A model that meets the clauses and not the checker is our own fault. */
  private static Solution checked(BitSet model, Dimacs dimacs, Attempt<?> attempt)
      throws Program.Failure {
    AtomicBoolean breaksClause = new AtomicBoolean();
    dimacs.forEachClause(
        clause -> {
          if (Arrays.stream(clause)
              .noneMatch(literal -> model.get(Math.abs(literal)) == (literal > 0))) {
            breaksClause.set(true);
          }
        });
    if (breaksClause.get()) {
      throw new Program.Failure("gave a model that breaks a clause");
    }
    Solution solution = dimacs.read(model::get);
    if (!attempt.isSolution(solution)) {
      throw new Disagreement();
    }
    return solution;
  }

  /** The claim of no further solution comes without a proof. It stands unless one is found soon. */
  private static void doubt(Attempt<?> attempt, Rules rules, Deadline deadline)
      throws Program.Failure {
    long nanos = Math.min(SECOND_OPINION.toNanos(), deadline.nanosLeft());
    Attempt<?> own = new Attempt<>(attempt.puzzle(), attempt.found() + 1, nanos);
    new StageRunner(Settings.DEFAULT, new StageClock(), own, rules).run();
    if (own.found() > attempt.found()) {
      throw new Program.Failure("said that there is no further solution, but there is one");
    }
  }

  /** It is empty between puzzles, and goes when the JVM ends. */
  private synchronized Path folder() throws IOException {
    if (folder == null || !Files.isDirectory(folder)) {
      folder = Scratch.folder().path();
    }
    return folder;
  }
}
