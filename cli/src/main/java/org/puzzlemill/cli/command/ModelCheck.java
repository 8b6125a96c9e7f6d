package org.puzzlemill.cli.command;

import java.io.IOException;
import java.io.InputStream;
import java.util.BitSet;
import java.util.Optional;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.formats.read.detection.Utf8Text;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.batch.outside.ModelReader;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.stages.Dimacs;

/**
 * Checks another SAT solver's answer to a puzzle's clauses.
 *
 * @param isBlocked whether the clauses rule out one solution
 */
record ModelCheck(Puzzle puzzle, Dimacs dimacs, boolean isBlocked, Invocation call) {
  /** Returns the exit status. */
  int run(Inputs.Part answer, Output output) throws IOException {
    Optional<BitSet> model;
    try (InputStream bytes = answer.bytes().get()) {
      model = ModelReader.read(Utf8Text.decode(bytes), dimacs.variableCount());
    }
    if (model.isEmpty()) {
      return isBlocked ? checkUnique() : checkUnsat();
    }
    Solution solution = dimacs.read(model.get()::get);
    if (!puzzle.isSolvedBy(solution)) {
      call.say("The model does not solve this puzzle.");
      return 1;
    }
    output.write("# checked: " + puzzle.format(solution) + "\n" + puzzle.draw(solution));
    output.commit();
    return 0;
  }

  /** Looks for one solution. */
  static Result solve(Puzzle puzzle, Options options) {
    return new Solver(new Settings(options.with(Settings.GOAL, "solve"))).solve(puzzle);
  }

  /** The claim comes without a proof, so the puzzle is solved here. */
  private int checkUnsat() {
    Result result = solve(puzzle, call.options());
    call.say(
        switch (result.verdict()) {
          case UNSAT -> "The solver says unsat, and Puzzlemill agrees.";
          case UNKNOWN, INVALID ->
              "The solver says unsat, which could not be checked: %s; see --time-limit"
                  .formatted(result.message());
          case UNIQUE, MULTIPLE, SOLVED ->
              "The solver says unsat, but this is a solution: "
                  + puzzle.format(result.solutions().get(0));
        });
    return result.verdict() == Verdict.UNSAT ? 0 : 1;
  }

  /** With a solution blocked, unsat means that there is no further one. */
  private int checkUnique() {
    Verdict verdict = new Solver(new Settings(call.options())).solve(puzzle).verdict();
    call.say(
        "The solver says that there is no further solution, and Puzzlemill's verdict is %s."
            .formatted(Labels.of(verdict)));
    return verdict == Verdict.UNIQUE || verdict == Verdict.UNSAT ? 0 : 1;
  }
}
