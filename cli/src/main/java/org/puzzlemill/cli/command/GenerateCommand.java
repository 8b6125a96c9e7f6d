package org.puzzlemill.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;
import org.puzzlemill.cli.generate.GenerateRequest;
import org.puzzlemill.cli.generate.MadeCorpus;
import org.puzzlemill.cli.generate.Product;
import org.puzzlemill.cli.generate.VerdictMix;
import org.puzzlemill.cli.generate.Workshop;
import org.puzzlemill.cli.io.FileType;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.cli.io.Progress;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.formats.write.Subject;
import org.puzzlemill.solver.audits.generate.Recipe;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.sudoku.Boxes;

/**
 * Makes a corpus: 9×9 Sudokus with a chosen mix of verdicts, or the puzzles of a {@link
 * GenerateRequest}.
 */
final class GenerateCommand {
  private static final Option<Long> COUNT =
      Option.whole("count", "1000", 1, 1L << 40, "The number of puzzles.");
  private static final Option<Long> SEED =
      Option.whole(
          "seed",
          "1",
          Long.MIN_VALUE,
          Long.MAX_VALUE,
          "The same seed and options give the same corpus.");
  private static final Option<VerdictMix> MIX =
      new Option<>(
          "mix",
          "VERDICT=SHARE,...",
          "unique=80,multiple=10,unsat=10",
          "The shares of the verdicts.",
          VerdictMix::parse);

  private static final Option<Duration> TIME_LIMIT =
      Option.duration("time-limit", "60s", "Give up if no new puzzle is found for so long.");

  private GenerateCommand() {}

  static Command declare() {
    return new Command(
        "generate",
        "Make unique puzzles of any genre, Sudokus with a mix of verdicts, or random 3-SAT formulas.",
        "generate --kind kakuro --size 8x8 --difficulty 2 --count 100 --output kakuro.csv",
        Command.Operands.NONE,
        Command.join(
            List.of(COUNT, SEED, MIX, Output.FILE, Output.FORMAT, Subject.OPTION),
            GenerateRequest.OPTIONS,
            List.of(TIME_LIMIT)),
        List.of(Command.THREADS),
        GenerateCommand::run);
  }

  private static int run(Invocation call) throws IOException {
    Options options = call.options();
    GenerateRequest request = new GenerateRequest(options);
    if (request.isGiven()
        && options.has(MIX)
        && !(request.isForUnique() && options.get(MIX).isAllUnique())) {
      throw new BadInputException("--mix is for 9x9 Sudokus of which nothing else is asked");
    }
    boolean isOrdered = request.isGiven() || (request.namesBoard() && !options.has(MIX));
    List<Recipe> recipes = isOrdered ? request.recipes() : List.of();
    boolean isGraded = isOrdered && request.isForUnique();
    FileType type =
        options.get(GenerateRequest.KIND) == Kind.CNF ? FileType.DIMACS : FileType.PUZZLE_LINES;
    try (Output output = Output.openForCorpus(options, type, isGraded, call.terminal());
        Progress progress = new Progress(call.terminal(), !output.isOnScreen())) {
      progress.expect(Math.max(1, recipes.size()) * options.get(COUNT));
      AtomicLong written = new AtomicLong();
      boolean withSolutions = options.get(GenerateRequest.WITH_SOLUTIONS);
      // Only a Sudoku's line without spaces is read with a solution after it. Any other needs a
      // table.
      boolean needsHeader =
          withSolutions
              && (options.get(GenerateRequest.KIND) != Kind.SUDOKU
                  || options.has(GenerateRequest.RULES)
                  || request.side() == Boxes.MAX_SIZE);
      MadeCorpus.Source source =
          out -> {
            Consumer<List<Product>> counted =
                out.andThen(made -> progress.done(written.addAndGet(made.size())));
            if (recipes.isEmpty()) {
              makeMix(call, counted);
            } else {
              Uncheck.run(
                  () ->
                      follow(
                          recipes,
                          isGraded && output.format() != OutputFormat.LINES,
                          call,
                          counted));
            }
          };
      new MadeCorpus(output, isGraded, withSolutions, needsHeader).write(source);
      output.commit();
    }
    return 0;
  }

  /**
   * Two requests must not draw the same grids, or one corpus would give away the other's answers.
   */
  private static SplittableRandom randomFor(String request, Options options) {
    return new SplittableRandom(
        new SplittableRandom(options.get(SEED)).nextLong()
            ^ UUID.nameUUIDFromBytes(request.getBytes(UTF_8)).getLeastSignificantBits());
  }

  private static void follow(
      List<Recipe> recipes, boolean rates, Invocation call, Consumer<List<Product>> out)
      throws IOException {
    try (Workshop workshop =
        new Workshop(
            call.threads(),
            call.options().get(TIME_LIMIT),
            rates,
            made -> out.accept(List.of(made)))) {
      for (Recipe recipe : recipes) {
        workshop.make(recipe, call.options().get(COUNT), randomFor(recipe.name(), call.options()));
      }
    }
  }

  private static void makeMix(Invocation call, Consumer<List<Product>> out) {
    Options options = call.options();
    VerdictMix mix = options.get(MIX);
    SplittableRandom seeds =
        mix.equals(Options.NONE.get(MIX))
            ? new SplittableRandom(options.get(SEED))
            : randomFor("mix " + mix.shares(), options);
    mix.make(options.get(COUNT), seeds, call.threads(), out);
  }
}
