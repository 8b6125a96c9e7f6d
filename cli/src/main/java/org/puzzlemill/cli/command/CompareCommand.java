package org.puzzlemill.cli.command;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Progress;
import org.puzzlemill.cli.io.StudyFiles;
import org.puzzlemill.cli.pipeline.Runs;
import org.puzzlemill.formats.select.Watcher;
import org.puzzlemill.formats.study.Comparison;
import org.puzzlemill.formats.study.Study;
import org.puzzlemill.formats.summary.Figures;
import org.puzzlemill.formats.summary.Grouping;
import org.puzzlemill.formats.summary.Measure;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Verdict;

/**
 * Sets stored runs beside each other, and fails a nightly job if a later one is worse than the
 * first.
 */
final class CompareCommand {
  private static final Option<BigDecimal> MAX_DROP =
      new Option<>(
          "max-drop",
          "POINTS",
          null,
          "Exit with status 1 if BP's success in a later run is so many points below the first one's.",
          CompareCommand::parsePoints);

  private CompareCommand() {}

  static Command declare() {
    return StoreCommands.declare(
        "compare",
        "Compare runs on the puzzles that they share.",
        "compare nightly~1 nightly --max-drop 1%",
        Command.Operands.RUNS,
        Command.join(List.of(MAX_DROP), StudyFiles.OPTIONS),
        CompareCommand::run);
  }

  /** A bare 0.5 might mean half a point or half of all. */
  private static BigDecimal parsePoints(String text) {
    if (!text.strip().matches("0|(100|\\d{1,2}|\\d{0,2}\\.\\d{1,12}) ?%")) {
      throw new BadInputException(
          "expected points from 0% to 100%, with the sign, such as 1% or 0.5%");
    }
    return new BigDecimal(text.replace("%", "").strip());
  }

  private static int run(Invocation call) throws IOException {
    Runs source = StoreCommands.source(call);
    List<Run> runs = new ArrayList<>();
    for (String operand : call.operands()) {
      runs.add(StoreCommands.find(source, operand));
    }
    Comparison comparison;
    try (StudyFiles files = new StudyFiles(call.options(), Inputs.NONE, call.terminal())) {
      comparison = compare(source, runs, call);
      ComparisonText text =
          new ComparisonText(runs, comparison, call.options().get(Measure.OPTION));
      if (comparison.shared() == 0) {
        call.terminal().print(text.text());
        throw new BadInputException("the runs share no puzzle");
      }
      files.write(text.text(), Study.of(text.subjects(), comparison));
    }
    return judge(runs, comparison, call);
  }

  private static Comparison compare(Runs source, List<Run> runs, Invocation call)
      throws IOException {
    try (Progress progress = new Progress(call.terminal(), true)) {
      Watcher watcher =
          (done, total) -> {
            progress.expect(total);
            progress.done(done);
          };
      return source.compare(runs, Grouping.of(call.options()), watcher);
    }
  }

  /** Returns the exit status. */
  private static int judge(List<Run> runs, Comparison comparison, Invocation call) {
    if (comparison.conflicts().count() > 0) {
      call.say("Proven verdicts differ.");
      return 1;
    }
    Optional<BigDecimal> allowed = call.options().find(MAX_DROP);
    if (allowed.isPresent() && comparison.dropsBy(allowed.get())) {
      call.say("BP's success has dropped, and has reached --max-drop " + allowed.get() + "%.");
      return 1;
    }
    String consequence = allowed.isPresent() ? ", so it cannot pass --max-drop" : "";
    if (allowed.isPresent()) {
      runs.forEach(run -> StoreCommands.requireDone(run, consequence));
    }
    List<Run> partlyRead =
        runs.stream().filter(run -> run.tally().count(Verdict.INVALID) > 0).toList();
    for (Run run : partlyRead) {
      String count = Figures.count(run.tally().count(Verdict.INVALID));
      call.say(
          "The rates leave out the unreadable records of run %s, %s in all%s."
              .formatted(run.id(), count, consequence));
    }
    return allowed.isPresent() && !partlyRead.isEmpty() ? 1 : 0;
  }
}
