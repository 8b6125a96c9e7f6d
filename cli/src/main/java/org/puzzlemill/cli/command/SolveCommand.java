package org.puzzlemill.cli.command;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.cli.io.Progress;
import org.puzzlemill.cli.io.Report;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.formats.write.Summary;
import org.puzzlemill.solver.analysis.Plan;
import org.puzzlemill.solver.block.Block;
import org.puzzlemill.solver.block.ByteList;
import org.puzzlemill.solver.corpus.Batcher;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.corpus.Tally;
import org.puzzlemill.solver.pipeline.BlockSolver;

/** The pipeline's results without the pipeline: a Unix filter. */
final class SolveCommand {
  private final Plan plan;
  private final Report report;
  private final Output output;
  private final Tally tally = new Tally();
  private final List<String> problems = new ArrayList<>();

  // Blocks and texts go round, so that a long job allocates none. The solving threads take
  // texts and give blocks back; the reading thread does the opposite.
  private final Deque<Block> spareBlocks = new ConcurrentLinkedDeque<>();
  private final Deque<ByteList> spareTexts = new ConcurrentLinkedDeque<>();

  private record Solved(ByteList text, Tally tally, List<String> problems) {}

  private SolveCommand(Plan plan, Report report, Output output) {
    this.plan = plan;
    this.report = report;
    this.output = output;
  }

  static Command declare() {
    return new Command(
        "solve",
        "Classify a corpus without a broker or a store; writes CSV to standard output.",
        "solve puzzles.csv --only unique --output clean.txt",
        Command.Operands.OPTIONAL_INPUTS,
        Command.join(Output.OPTIONS, Report.OPTIONS, Plan.OPTIONS, ReadOptions.OPTIONS),
        List.of(Command.THREADS),
        SolveCommand::run);
  }

  private static int run(Invocation call) throws IOException {
    Plan plan = new Plan(call.options());
    Inputs inputs = call.inputsToSolve();
    Report report = new Report(call.options(), plan, inputs, call.terminal());
    try (Output output = Output.open(call.options(), plan, inputs, call.terminal())) {
      return new SolveCommand(plan, report, output).solve(call, inputs);
    }
  }

  private int solve(Invocation call, Inputs inputs) throws IOException {
    long start = System.nanoTime();
    try (Progress progress = new Progress(call.terminal(), !output.isOnScreen());
        OrderedPool<BlockSolver, Solved> pool =
            new OrderedPool<>(
                call.threads(),
                () -> new BlockSolver(plan),
                solved -> progress.done(deliver(solved)))) {
      Batcher batcher =
          new Batcher(
              plan.classicCost(),
              block -> {
                progress.expect(inputs.estimateTotal(block.firstIndex() - 1 + block.size()));
                pool.submit(solver -> solve(block, solver));
                return Objects.requireNonNullElseGet(spareBlocks.poll(), Block::new);
              });
      new CorpusReader(ReadOptions.of(call.options())).read(inputs, batcher);
      progress.expect(batcher.finish());
      pool.finish();
    }
    output.commit();
    return report.conclude(
        new Summary(tally, plan, Duration.ofNanos(System.nanoTime() - start)), problems);
  }

  private Solved solve(Block block, BlockSolver solver) {
    solver.solve(block);
    Tally share = solver.tally(block);
    List<String> found =
        report.problems().mayMatch(share)
            ? report.problems().select(block).stream()
                .limit(Report.SHOWN)
                .mapToObj(row -> Prose.describe(new Row(block, row)))
                .toList()
            : List.of();
    ByteList text =
        output.render(block, Objects.requireNonNullElseGet(spareTexts.poll(), ByteList::new));
    spareBlocks.push(block);
    return new Solved(text, share, found);
  }

  /** Returns the number of records so far. */
  private long deliver(Solved solved) {
    output.write(solved.text());
    spareTexts.push(solved.text());
    tally.add(solved.tally());
    solved.problems().stream().limit(Report.SHOWN - problems.size()).forEach(problems::add);
    return tally.total();
  }
}
