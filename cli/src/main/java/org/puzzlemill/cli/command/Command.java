package org.puzzlemill.cli.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.puzzlemill.solver.core.Option;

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
  public enum Operands {
    NONE(0, 0, "", ""),
    INPUTS(1, Integer.MAX_VALUE, "INPUT", "A file, a folder, or - for standard input."),
    OPTIONAL_INPUTS(
        0,
        Integer.MAX_VALUE,
        "INPUT",
        "A file, a folder, or - for standard input, which is the default."),
    INPUT(1, 1, "INPUT", "A file with one puzzle, or - for standard input."),
    FILE(1, 1, "FILE", "The file to write."),
    RUN(
        1,
        1,
        "RUN",
        "A run's id, the start of one, its name, or 'latest'; NAME~1 is the one before."),
    RUNS(2, Integer.MAX_VALUE, "RUN", RUN.help);

    private final int least;
    private final int most;
    private final String label;
    private final String help;

    Operands(int least, int most, String label, String help) {
      this.least = least;
      this.most = most;
      this.label = label;
      this.help = help;
    }

    public int least() {
      return least;
    }

    public int most() {
      return most;
    }

    public String label() {
      return label;
    }

    public String help() {
      return help;
    }
  }

  /** Does the work, and returns the exit status. */
  @FunctionalInterface
  public interface Action {
    int run(Invocation call) throws IOException, InterruptedException;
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
