package org.puzzlemill.cli.command;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.puzzlemill.cli.io.FileType;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ModelReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.stages.Dimacs;
import org.puzzlemill.solver.puzzles.catalog.Genres;

/** Hands one puzzle to another SAT solver, and takes its answer back. */
final class CnfCommand {
  private static final Option<Path> MODEL =
      Option.path(
          "model",
          "FILE",
          null,
          "A solver's answer to these clauses, or - for standard input: check it, and draw the board.");
  private static final int CHUNK = 1 << 16;

  private CnfCommand() {}

  static Command declare() {
    return new Command(
        "cnf",
        "Write one puzzle as DIMACS for another SAT solver, or check that solver's answer.",
        "cnf puzzle.sdk --output puzzle.cnf",
        Command.Operands.INPUT,
        Command.join(List.of(MODEL, Settings.TIME_LIMIT, Output.FILE), ReadOptions.OF_PUZZLES),
        List.of(),
        CnfCommand::run);
  }

  private static int run(Invocation call) throws IOException {
    Inputs inputs = Inputs.of(call.operands(), call.terminal());
    Puzzle puzzle = onlyPuzzle(inputs, ReadOptions.of(call.options()));
    Dimacs dimacs = new Dimacs(Genres.rulesOf(puzzle));
    Optional<Path> model = call.options().find(MODEL);
    Inputs all =
        model.isEmpty()
            ? inputs
            : Inputs.of(List.of(call.operand(), model.get().toString()), call.terminal());
    FileType type = model.isEmpty() ? FileType.DIMACS : FileType.PROSE;
    try (Output output = Output.openForText(call.options(), type, all, call.terminal())) {
      if (model.isPresent()) {
        return check(puzzle, dimacs, all.parts().get(all.parts().size() - 1), output, call);
      }
      StringBuilder text = new StringBuilder();
      dimacs.write(
          (Labels.of(puzzle.kind()) + " " + puzzle.line()).strip(),
          line -> {
            if (text.append(line).append('\n').length() > CHUNK) {
              output.write(text.toString());
              text.setLength(0);
            }
          });
      output.write(text.toString());
      output.commit();
      return 0;
    }
  }

  private static Puzzle onlyPuzzle(Inputs inputs, ReadOptions options) throws IOException {
    List<Puzzle> puzzles = new ArrayList<>();
    new CorpusReader(options)
        .read(
            inputs,
            entry -> {
              String place = "line " + entry.line() + ": ";
              if (entry.content() instanceof Entry.Unreadable bad) {
                throw new BadInputException(place + bad.cause());
              }
              if (!puzzles.isEmpty()) {
                throw new BadInputException(place + "a second puzzle, where cnf takes one");
              }
              puzzles.add(requireNonNull(entry.puzzle()));
            });
    return puzzles.get(0);
  }

  /** The claim comes without a proof, so the puzzle is solved here. */
  private static int checkUnsat(Puzzle puzzle, Invocation call) {
    Result result =
        new Solver(new Settings(call.options().with(Settings.GOAL, "solve"))).solve(puzzle);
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

  private static int check(
      Puzzle puzzle, Dimacs dimacs, Inputs.Part answer, Output output, Invocation call)
      throws IOException {

    Optional<BitSet> model;
    try (InputStream bytes = answer.bytes().get()) {
      model = ModelReader.read(bytes, dimacs.variableCount());
    }
    if (model.isEmpty()) {
      return checkUnsat(puzzle, call);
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
}
