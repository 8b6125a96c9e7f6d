package org.puzzlemill.cli.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.puzzlemill.formats.study.Sweep;
import org.puzzlemill.solver.batch.outside.OutsideSolvers;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;

/**
 * A command's declaration.
 *
 * @param jobOptions the options that belong to one job
 * @param serviceOptions the options that describe a deployment, which the environment may give
 */
public record Command(
    String name,
    String summary,
    String example,
    Operands operands,
    List<Option<?>> jobOptions,
    List<Option<?>> serviceOptions,
    Action action) {

  static final Option<Long> THREADS =
      Option.whole("threads", null, 1, 1024, "The solving threads; by default one for each core.");

  /** What a command takes besides options. */
  public record Operands(int least, int most, String label, String help) {
    private static final int MANY = Integer.MAX_VALUE;

    public static final Operands NONE = new Operands(0, 0, "", "");
    public static final Operands INPUTS =
        new Operands(
            1, MANY, "INPUT", "A file, a folder, s3://bucket/key, or - for standard input.");
    public static final Operands OPTIONAL_INPUTS =
        new Operands(
            0,
            MANY,
            "INPUT",
            "A file, a folder, s3://bucket/key, or - for standard input, which is the default.");

    public static final Operands FILE = new Operands(1, 1, "FILE", "The file to write.");
    public static final Operands RUN =
        new Operands(
            1,
            1,
            "RUN",
            "A run's id, the start of one, its name, or 'latest'; NAME~1 is the one before.");
    public static final Operands RUNS = new Operands(2, MANY, "RUN", RUN.help);
  }

  /** Does the work, and returns the exit status. */
  @FunctionalInterface
  public interface Action {
    int run(Invocation call) throws IOException, InterruptedException;
  }

  /** A command that solves by itself must have each solver that it is to use. */
  public int run(Invocation call) throws IOException, InterruptedException {
    Options given = call.options();
    if (serviceOptions.contains(OutsideSolvers.OPTION) && given.has(Settings.SAT)) {
      OutsideSolvers solvers = new OutsideSolvers(given);
      Sweep.of(given).forEach(run -> solvers.require(run.options()));
    }
    return action.run(call);
  }

  public List<Option<?>> options() {
    return join(jobOptions, serviceOptions);
  }

  @SafeVarargs
  static List<Option<?>> join(List<? extends Option<?>>... lists) {
    List<Option<?>> all = new ArrayList<>();
    for (List<? extends Option<?>> list : lists) {
      all.addAll(list);
    }
    return all;
  }
}
