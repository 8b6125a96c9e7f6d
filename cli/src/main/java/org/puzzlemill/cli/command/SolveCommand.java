package org.puzzlemill.cli.command;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.cli.io.Progress;
import org.puzzlemill.cli.io.Report;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.formats.write.Summary;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.corpus.Batch;
import org.puzzlemill.solver.corpus.Batcher;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.corpus.RowFilter;
import org.puzzlemill.solver.corpus.Tally;

/** The pipeline's results without the pipeline: a Unix filter. */
final class SolveCommand {
  private final Settings settings;
  private final Report report;
  private final Output output;
  private final Tally tally = new Tally();
  private final List<String> problems = new ArrayList<>();

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Solved(byte[] text, Tally tally, List<String> problems) {}

  private SolveCommand(Settings settings, Report report, Output output) {
    this.settings = settings;
    this.report = report;
    this.output = output;
  }

  static Command declare() {
    return new Command(
        "solve",
        "Classify a corpus without a broker or a store; writes CSV to standard output.",
        "solve puzzles.csv --only unique --output clean.txt",
        Command.Operands.OPTIONAL_INPUTS,
        Command.join(Output.OPTIONS, Report.OPTIONS, Settings.OPTIONS, ReadOptions.OPTIONS),
        List.of(Command.THREADS),
        SolveCommand::run);
  }

  private static int run(Invocation call) throws IOException {
    Settings settings = new Settings(call.options());
    Inputs inputs = call.inputsToSolve();
    Report report = new Report(call.options(), inputs, call.terminal());
    try (Output output = Output.open(call.options(), inputs, call.terminal())) {
      return new SolveCommand(settings, report, output).solve(call, inputs);
    }
  }

  private int solve(Invocation call, Inputs inputs) throws IOException {
    long start = System.nanoTime();
    try (Progress progress = new Progress(call.terminal(), !output.isOnScreen());
        OrderedPool<Solved> pool =
            new OrderedPool<>(call.threads(), settings, solved -> progress.done(deliver(solved)))) {
      Batcher batcher =
          new Batcher(
              settings,
              batch -> {
                progress.expect(
                    inputs.estimateTotal(batch.firstIndex() - 1 + batch.entries().size()));
                pool.submit(solver -> solve(batch, solver));
              });
      new CorpusReader(ReadOptions.of(call.options())).read(inputs, batcher);
      progress.expect(batcher.finish());
      pool.finish();
    }
    output.commit();
    return report.conclude(
        new Summary(tally, settings, Duration.ofNanos(System.nanoTime() - start)), problems);
  }

  private Solved solve(Batch batch, Solver solver) {
    List<Row> rows = batch.solveWith(solver::solve);
    Tally share = Tally.of(rows, solver.takeStageTimes());
    RowFilter isProblem = report.problems(settings);
    List<String> found =
        isProblem.matchesAnyOf(share)
            ? rows.stream()
                .filter(isProblem)
                .limit(Report.SHOWN)
                .map(OutputFormat::describe)
                .toList()
            : List.of();
    return new Solved(output.render(rows), share, found);
  }

  /** Returns the number of records so far. */
  private long deliver(Solved solved) {
    output.write(solved.text());
    tally.add(solved.tally());
    solved.problems().stream().limit(Report.SHOWN - problems.size()).forEach(problems::add);
    return tally.total();
  }
}
