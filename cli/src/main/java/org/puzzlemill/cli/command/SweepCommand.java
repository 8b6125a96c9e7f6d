package org.puzzlemill.cli.command;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.cli.io.StudyFiles;
import org.puzzlemill.cli.pipeline.EarlierRuns;
import org.puzzlemill.cli.pipeline.Pipeline;
import org.puzzlemill.cli.pipeline.RunDriver;
import org.puzzlemill.cli.pipeline.StoredRuns;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.study.Study;
import org.puzzlemill.formats.study.Sweep;
import org.puzzlemill.formats.summary.Breakdown;
import org.puzzlemill.formats.summary.Figures;
import org.puzzlemill.formats.summary.Grouping;
import org.puzzlemill.formats.summary.Measure;
import org.puzzlemill.ingest.Submission;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;

/** A run for each combination of some settings, and a table of how BP did. */
final class SweepCommand {
  private SweepCommand() {}

  static Command declare() {
    List<Option<?>> others =
        Submission.OPTIONS.stream().filter(option -> !Settings.OPTIONS.contains(option)).toList();
    return new Command(
        "sweep",
        "Make a run for each combination of settings, which take lists here; resumes if interrupted.",
        "sweep puzzles.txt --bp sum-product,max-product --damping 0,0.5",
        Command.Operands.INPUTS,
        Command.join(StudyFiles.OPTIONS, RunCommand.OPTIONS, Sweep.OPTIONS, others),
        ServiceCommands.allInOneOptions(),
        Shutdown.interrupting(SweepCommand::run));
  }

  private static int run(Invocation call) throws IOException {
    Options options = call.options();
    List<Sweep.Combination> combinations = Sweep.of(options);
    Grouping grouping = Grouping.of(options);
    combinations.forEach(each -> grouping.fields(Output.columnsBefore(each.options())));
    Inputs inputs = call.inputsToSolve();
    try (StudyFiles files = new StudyFiles(options, inputs, call.terminal());
        Pipeline pipeline = new Pipeline(options, true)) {
      inputs.keepPipes();
      List<Run> runs = classify(call, combinations, inputs, pipeline);
      StoredRuns stored = new StoredRuns(pipeline.store());
      Study study = study(grouping, combinations, runs, stored);
      files.write(study.text(options.get(Measure.OPTION)), study);
      RowFilter invalid = new RowFilter(List.of(), Set.of(Verdict.INVALID), false, List.of());
      List<String> unreadable = stored.describe(runs.get(0), invalid, 1);
      if (!unreadable.isEmpty()) {
        String count = Figures.count(runs.get(0).tally().count(Verdict.INVALID));
        call.say(
            "The rates leave out the unreadable records, %s in all. The first is %s"
                .formatted(count, unreadable.get(0)));
      }
      Optional<String> problem = runs.get(0).summary().problem();
      problem.ifPresent(call::say);
      RunCommand.end(call, pipeline);
      return unreadable.isEmpty() && problem.isEmpty() ? 0 : 1;
    }
  }

  private static List<Run> classify(
      Invocation call, List<Sweep.Combination> combinations, Inputs inputs, Pipeline pipeline)
      throws IOException {
    EarlierRuns earlier = new EarlierRuns(pipeline.store(), inputs, call.terminal());
    List<Submission> submissions = new ArrayList<>();
    for (Sweep.Combination combination : combinations) {
      submissions.add(earlier.submission(combination.options(), combination.title()));
    }
    RunDriver driver = new RunDriver(pipeline, inputs, call.options(), call.terminal());
    boolean keepOpen = call.options().get(RunCommand.KEEP_OPEN);
    if (keepOpen || pipeline.hasLeftovers() || !submissions.stream().allMatch(driver::isDone)) {
      String ids = submissions.stream().map(Submission::run).collect(joining("/"));
      call.say("Dashboard: " + pipeline.url() + "/#/compare/" + ids);
      pipeline.start(call.threads(), keepOpen, driver.needsOf(submissions));
    }
    List<Run> runs = new ArrayList<>();
    for (Submission submission : submissions) {
      boolean isDone = driver.isDone(submission);
      String place = "Run " + (runs.size() + 1) + " of " + submissions.size();
      String name = submission.run() + " " + combinations.get(runs.size()).title();
      call.say((place + (isDone ? " is already done: " : ": ") + name).strip());
      if (!isDone) {
        driver.follow(submission, () -> {});
      }
      runs.add(pipeline.store().run(submission.run()).orElseThrow());
    }
    return runs;
  }

  private static Study study(
      Grouping grouping, List<Sweep.Combination> combinations, List<Run> runs, StoredRuns source) {
    List<Study.Line> lines = new ArrayList<>();
    Grouping names = grouping;
    for (int i = 0; i < runs.size(); i++) {
      Run run = runs.get(i);
      Sweep.Combination settings = combinations.get(i);
      Breakdown breakdown = source.breakDown(run, grouping);
      names = breakdown.columns();
      lines.addAll(
          Study.linesOf(
              new Study.Entrant(run.id(), settings.title(), settings.varied(), run.hasBp()),
              run.summary(),
              breakdown));
    }
    return new Study(names, lines);
  }
}
