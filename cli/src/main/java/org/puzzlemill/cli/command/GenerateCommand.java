package org.puzzlemill.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.cli.io.Progress;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.generate.Recipe;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Generator;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Makes a corpus: 9×9 Sudokus with a chosen mix of verdicts, or puzzles to an {@link Order}. */
final class GenerateCommand {
  private static final int CHUNK = 2048;
  private static final List<Verdict> PROVABLE =
      List.of(Verdict.UNIQUE, Verdict.MULTIPLE, Verdict.UNSAT);
  private static final Option<Long> COUNT =
      Option.whole("count", "1000", 1, 1L << 40, "The number of puzzles.");
  private static final Option<Long> SEED =
      Option.whole(
          "seed", "1", Long.MIN_VALUE, Long.MAX_VALUE, "The same seed gives the same corpus.");
  private static final Option<List<Integer>> MIX =
      new Option<>(
          "mix",
          "VERDICT=SHARE,...",
          "unique=80,multiple=10,unsat=10",
          "The shares of the verdicts.",
          GenerateCommand::parseMix);

  private GenerateCommand() {}

  static Command declare() {
    return new Command(
        "generate",
        "Make a corpus of Sudokus, one a line, or of random 3-SAT formulas.",
        "generate --count 100000 --seed 7 --output corpus.txt",
        Command.Operands.NONE,
        Command.join(List.of(COUNT, SEED, MIX, Output.FILE), Order.OPTIONS),
        List.of(Command.THREADS),
        GenerateCommand::run);
  }

  private static int run(Invocation call) throws IOException {
    try (Output output = Output.openForText(call.options(), Inputs.NONE, call.terminal());
        Progress progress = new Progress(call.terminal(), !output.isOnScreen())) {
      Order order = new Order(call.options());
      if (order.isGiven()) {
        makeToOrder(order, call, output, progress);
      } else {
        makeMix(call, output, progress);
      }
      output.commit();
    }
    return 0;
  }

  private static void makeToOrder(Order order, Invocation call, Output output, Progress progress)
      throws IOException {
    Options options = call.options();
    if (options.has(MIX)
        && !(order.isForUnique() && options.get(MIX).subList(1, 3).equals(List.of(0, 0)))) {
      throw new BadInputException("--mix is for 9x9 Sudokus of which nothing else is asked");
    }
    List<Recipe> recipes = order.recipes();
    boolean withSolutions = options.get(Order.WITH_SOLUTIONS);
    AtomicLong written = new AtomicLong();
    if (withSolutions && options.get(Order.SIZE) == Boxes.MAX_SIZE) {
      // Spaces set its cells apart, so only in a table does a comma end the puzzle.
      output.write("puzzle,solution\n".getBytes(UTF_8));
    }
    progress.expect(recipes.size() * options.get(COUNT));
    try (Workshop workshop =
        new Workshop(
            options.get(SEED),
            call.threads(),
            made -> {
              String key =
                  made.solution()
                      .filter(any -> withSolutions)
                      .map(solution -> "," + made.puzzle().format(solution))
                      .orElse("");
              output.write(
                  (made.puzzle() instanceof Cnf cnf
                          ? cnf.dimacs()
                          : made.puzzle().line() + key + "\n")
                      .getBytes(UTF_8));
              progress.done(written.incrementAndGet());
            })) {
      recipes.forEach(recipe -> workshop.make(recipe, options.get(COUNT)));
    }
  }

  private static void makeMix(Invocation call, Output output, Progress progress) {
    long count = call.options().get(COUNT);
    SplittableRandom seeds = new SplittableRandom(call.options().get(SEED));
    Mix mix = new Mix(call.options().get(MIX));
    AtomicLong written = new AtomicLong();
    try (OrderedPool<Solver, List<Sudoku>> pool =
        new OrderedPool<>(
            call.threads(),
            () -> new Solver(Settings.DEFAULT),
            puzzles -> {
              output.write(
                  puzzles.stream()
                      .map(Sudoku::line)
                      .collect(joining("\n", "", "\n"))
                      .getBytes(UTF_8));
              progress.done(written.addAndGet(puzzles.size()));
            })) {
      progress.expect(count);
      for (long first = 0; first < count; first += CHUNK) {
        List<Verdict> verdicts =
            Stream.generate(mix::next)
                .limit(Math.min(CHUNK, count - first))
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(verdicts, new Random(seeds.nextLong()));
        long seed = seeds.nextLong();
        pool.submit(solver -> new Generator(seed, solver::solve).generate(verdicts));
      }
      pool.finish();
    }
  }

  private static List<Integer> parseMix(String text) {
    Integer[] shares = {0, 0, 0};
    for (String part : text.split(",", -1)) {
      Matcher share =
          Pattern.compile(" *(unique|multiple|unsat)(?:[=:](\\d{1,6}))? *").matcher(part);
      if (!share.matches()) {
        throw new BadInputException("expected shares such as unique=80,multiple=10,unsat=10");
      }
      shares[PROVABLE.indexOf(Labels.parse(Verdict.class, share.group(1)))] =
          share.group(2) == null ? 1 : Integer.parseInt(share.group(2));
    }
    if (Arrays.stream(shares).allMatch(share -> share == 0)) {
      throw new BadInputException("expected a share above 0");
    }
    return List.of(shares);
  }

  /** Deals out verdicts so that the shares hold as exactly as they can at every count. */
  private static final class Mix {
    private final List<Integer> shares;
    private final long[] owed = new long[PROVABLE.size()];

    Mix(List<Integer> shares) {
      this.shares = shares;
    }

    Verdict next() {
      int most = 0;
      for (int i = 0; i < owed.length; i++) {
        owed[i] += shares.get(i);
        most = owed[i] > owed[most] ? i : most;
      }
      owed[most] -= shares.stream().mapToLong(share -> share).sum();
      return PROVABLE.get(most);
    }
  }
}
