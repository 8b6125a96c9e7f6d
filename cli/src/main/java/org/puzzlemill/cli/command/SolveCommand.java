package org.puzzlemill.cli.command;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.puzzlemill.cli.io.BlockSpool;
import org.puzzlemill.cli.io.Destination;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.MarginalsFile;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.cli.io.Progress;
import org.puzzlemill.cli.io.ProofFolder;
import org.puzzlemill.cli.io.Report;
import org.puzzlemill.formats.intake.Intake;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.summary.Breakdown;
import org.puzzlemill.formats.summary.Grouping;
import org.puzzlemill.formats.summary.Summary;
import org.puzzlemill.formats.write.Findings;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.batching.OrderedPool;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.batch.outside.OutsideSolvers;
import org.puzzlemill.solver.batch.solving.Fault;
import org.puzzlemill.solver.batch.solving.GuardedSolver;
import org.puzzlemill.solver.batch.solving.Heap;
import org.puzzlemill.solver.core.Options;

/** The pipeline's results without the pipeline: a Unix filter. */
final class SolveCommand {
  private final Invocation call;
  private final Options options;
  private final Inputs inputs;
  private final Output output;
  private final MarginalsFile marginals;
  private final Optional<ProofFolder> proofs;
  private final Tally tally = new Tally();
  private final List<String> problems = new ArrayList<>();

  // Blocks and texts go round, so that a long job allocates none. The solving threads take
  // texts and give blocks back; the reading thread does the opposite.
  private final Deque<Block> spareBlocks = new ConcurrentLinkedDeque<>();
  private final Deque<ByteList> spareTexts = new ConcurrentLinkedDeque<>();

  private record Solved(
      ByteList text, ByteList beliefs, Tally tally, List<String> problems, List<String> faults) {}

  private SolveCommand(
      Invocation call, Options options, Inputs inputs, Output output, MarginalsFile marginals)
      throws IOException {
    proofs =
        options.has(ProofFolder.OPTION) ? Optional.of(new ProofFolder(options)) : Optional.empty();
    this.call = call;
    this.options = options;
    this.inputs = inputs;
    this.output = output;
    this.marginals = marginals;
  }

  static Command declare() {
    return new Command(
        "solve",
        "Classify a corpus without a broker or a store; writes CSV to standard output.",
        "solve puzzles.csv --only unique --output clean.txt",
        Command.Operands.OPTIONAL_INPUTS,
        Command.join(
            Output.OPTIONS,
            Report.OPTIONS,
            List.of(MarginalsFile.OPTION, ProofFolder.OPTION),
            Plan.OPTIONS,
            ReadOptions.OPTIONS),
        List.of(Command.THREADS, OutsideSolvers.OPTION),
        SolveCommand::run);
  }

  private static int run(Invocation call) throws IOException {
    Options options = Output.withNeeds(call.options());
    Columns columns = Output.columnsBefore(options);
    Inputs inputs = call.inputsToSolve();
    Report report = new Report(options, columns, inputs, call.terminal());
    try (Output output = Output.open(options, columns, inputs, call.terminal());
        MarginalsFile marginals = new MarginalsFile(options, inputs)) {
      long start = System.nanoTime();
      SolveCommand job = new SolveCommand(call, options, inputs, output, marginals);
      Optional<Breakdown> breakdown = Optional.empty();
      if (output.isStreamed() && !options.has(Report.BY)) {
        job.solveInto(output, report.problems(columns));
      } else {
        breakdown = job.solveThenExport(report);
      }
      marginals.commit();
      output.commit();
      job.proofs.map(ProofFolder::summary).ifPresent(call::say);
      Duration time = Duration.ofNanos(System.nanoTime() - start);
      return report.conclude(new Summary(job.tally, columns.plan(), time), breakdown, job.problems);
    }
  }

  /** Nothing is written before the last record has had its say on the columns and the layout. */
  private Optional<Breakdown> solveThenExport(Report report) throws IOException {
    try (BlockSpool spool = output.spool()) {
      solveInto(spool, RowFilter.NONE);
      Findings findings = new Findings(options, tally, spool);
      problems.addAll(findings.describe(report.problems(findings.columns()), Report.SHOWN));
      Optional<Breakdown> breakdown =
          options.find(Report.BY).map(column -> Breakdown.of(findings, new Grouping(column, "")));
      output.export(findings);
      return breakdown;
    }
  }

  private void solveInto(Destination destination, RowFilter areProblems) throws IOException {
    Plan plan = new Plan(options);
    OutsideSolvers solvers = new OutsideSolvers(options);
    int proofCost = proofs.isPresent() ? ProofFolder.CLASSIC_COST : 0;
    try (Progress progress = new Progress(call.terminal(), !output.isOnScreen());
        OrderedPool<GuardedSolver, Solved> pool =
            new OrderedPool<>(
                call.threads(),
                () -> new GuardedSolver(plan, solvers),
                solved -> progress.done(deliver(solved, destination)))) {
      CorpusReader reader = CorpusReader.onThreads(ReadOptions.of(options), call.threads());
      Intake intake =
          new Intake(reader, plan, plan.classicCost() + marginals.classicCost() + proofCost);
      UnaryOperator<Block> sink =
          block -> {
            progress.expect(inputs.estimateTotal(block.firstIndex() - 1 + block.size()));
            offTheHeap(
                () ->
                    pool.submit(
                        (solver, isNext) ->
                            solve(block, solver, isNext, destination, areProblems)));
            return Objects.requireNonNullElseGet(spareBlocks.poll(), Block::new);
          };
      Consumer<Runnable> onPause =
          flush -> {
            pool.workHere(flush);
            offTheHeap(pool::finish);
          };
      Corpus corpus = output.isLive() && !options.has(Report.BY) ? inputs.withPauses() : inputs;
      // Reading takes its turn on the heap too, except while it waits for the pool.
      Heap.enter();
      try {
        progress.expect(intake.read(corpus, sink, onPause));
      } finally {
        Heap.leave();
      }
      pool.finish();
    }
  }

  private static void offTheHeap(Runnable waiting) {
    Heap.leave();
    try {
      waiting.run();
    } finally {
      Heap.enter();
    }
  }

  /** A block whose turn has come is written at once, which saves its text a trip through memory. */
  private Solved solve(
      Block block,
      GuardedSolver solver,
      BooleanSupplier isNext,
      Destination destination,
      RowFilter areProblems) {
    List<Fault> faults = new ArrayList<>(solver.solve(block));
    proofs.ifPresent(folder -> faults.addAll(folder.prove(block)));
    ByteList text = Objects.requireNonNullElseGet(spareTexts.poll(), ByteList::new);
    Solved solved =
        Heap.shareOrRetry(() -> present(block, text, solver.tally(block), faults, areProblems));
    if (isNext.getAsBoolean()) {
      destination.write(block, text);
      text.clear();
    } else {
      Heap.shareOrRetry(() -> destination.render(block, text));
    }
    spareBlocks.push(block);
    return solved;
  }

  private Solved present(
      Block block, ByteList text, Tally share, List<Fault> faults, RowFilter areProblems) {
    List<String> found =
        areProblems.mayMatch(share)
            ? areProblems.select(block).stream()
                .limit(Report.SHOWN)
                .mapToObj(row -> Prose.describe(new Row(block, row)))
                .toList()
            : List.of();

    List<String> failed =
        faults.stream().map(fault -> Prose.describe(new Row(block, fault.row()))).toList();
    return new Solved(text, marginals.render(block, faults), share, found, failed);
  }

  /** Returns the number of records so far. */
  private long deliver(Solved solved, Destination destination) {
    if (solved.text().size() > 0) {
      destination.write(solved.text());
    }
    marginals.write(solved.beliefs());
    spareTexts.push(solved.text());
    tally.add(solved.tally());
    solved.faults().forEach(fault -> call.say("puzzlemill: " + fault));
    solved.problems().stream().limit(Report.SHOWN - problems.size()).forEach(problems::add);
    return tally.total();
  }
}
