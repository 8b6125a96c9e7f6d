package org.puzzlemill.solver.core;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * How puzzles are solved. Apart from timings, a result depends on the puzzle and on these alone.
 *
 * <pre>{@code Settings.DEFAULT.with(Settings.BP, "max-product").with(Settings.SAT, "sat4j")}</pre>
 */
public record Settings(Options options) {
  /** What is asked of each puzzle. */
  public enum Goal {
    CLASSIFY,
    SOLVE
  }

  /** The form of belief propagation that runs first. */
  public enum BpMethod {
    BOOLEAN,
    MAX_PRODUCT,
    SUM_PRODUCT,
    NONE,
    FRACTIONAL,
    SURVEY
  }

  /** The order in which weighted BP updates its factors. */
  public enum Schedule {
    PARALLEL,
    SEQUENTIAL
  }

  /** What weighted BP takes as its priors. */
  public enum Start {
    GIVENS,
    BOOLEAN
  }

  /**
   * What takes the puzzles that BP leaves open: one of the constants, or else an outside solver.
   */
  public record SatMethod(String name) {
    public static final SatMethod AUTO = new SatMethod("auto");
    public static final SatMethod SAT4J = new SatMethod("sat4j");
    public static final SatMethod NONE = new SatMethod("none");

    public static SatMethod named(String text) {
      String name = text.strip().toLowerCase(Locale.ROOT);
      if (!name.matches("[a-z][a-z\\d._-]{0,31}") || name.matches("bp|dpll|guided|outside")) {
        throw new BadInputException(
            "expected auto, sat4j, none, or the name of an outside solver, such as cadical");
      }
      return new SatMethod(name);
    }

    public boolean is(SatMethod other) {
      return name.equals(other.name);
    }

    public boolean isOutside() {
      return !is(AUTO) && !is(SAT4J) && !is(NONE);
    }
  }

  public static final Option<Goal> GOAL =
      Option.choice(
          "goal", Goal.class, Goal.CLASSIFY, "Prove each verdict, or stop at one solution.");
  public static final Option<BpMethod> BP =
      Option.choice(
          "bp", BpMethod.class, BpMethod.BOOLEAN, "The belief propagation that runs first.");
  public static final Option<Double> FRACTION =
      Option.share(
          "bp-fraction",
          "Fractional BP: 0 is Sinkhorn balancing, 1 is sum-product; by default it goes by the size.");
  public static final Option<Boolean> DECIMATE =
      Option.flag(
          "decimate", "Weighted BP: fix the surest value and go on, without ever taking one back.");
  public static final Option<Double> DAMPING =
      Option.fraction("damping", "0.5", "Weighted BP: the share of the old message that is kept.");
  public static final Option<Long> MAX_ITERATIONS =
      Option.whole("max-iterations", "200", 1, 100_000, "Weighted BP: when to give up.");
  public static final Option<Double> TOLERANCE =
      Option.fraction("tolerance", "1e-10", "Weighted BP: the residual that counts as converged.");
  public static final Option<Schedule> SCHEDULE =
      Option.choice(
          "bp-schedule",
          Schedule.class,
          Schedule.PARALLEL,
          "Weighted BP: update all factors at once, or one after another.");
  public static final Option<Start> START =
      Option.choice(
          "bp-start",
          Start.class,
          Start.GIVENS,
          "Weighted BP: start from the givens, or from Boolean BP's fixed point.");
  public static final Option<Boolean> EARLY_STOP =
      Option.flag("early-stop", "Weighted BP: stop as soon as the best values pass the checker.");
  public static final Option<SatMethod> SAT =
      new Option<>(
          "sat",
          "auto|sat4j|none|NAME",
          "auto",
          "What takes the puzzles that BP leaves open; auto tries the fast searches before Sat4j, and NAME is an outside solver.",
          SatMethod::named);
  public static final Option<Duration> TIME_LIMIT =
      Option.duration("time-limit", "10s", "The time that one puzzle may take.");
  public static final Option<Long> COUNT =
      Option.whole("count", null, 1, 1_000_000, "Count each puzzle's solutions, up to N.");
  public static final Option<Boolean> MINIMAL =
      Option.flag(
          "minimal",
          "Say whether a unique puzzle needs every one of its clues, and which it can lose.");

  public static final List<Option<?>> OPTIONS =
      List.of(
          GOAL,
          BP,
          FRACTION,
          DECIMATE,
          DAMPING,
          MAX_ITERATIONS,
          TOLERANCE,
          SCHEDULE,
          START,
          EARLY_STOP,
          SAT,
          TIME_LIMIT,
          COUNT,
          MINIMAL);

  public static final Settings DEFAULT = new Settings(Options.NONE);

  /** Keeps the solving options, with their defaults filled in, and drops all others. */
  public Settings {
    options = Options.parse(OPTIONS, options.spelledOut(OPTIONS));
  }

  public Settings with(Option<?> option, String text) {
    return new Settings(options.with(option, text));
  }

  public <T> T get(Option<T> option) {
    return options.get(option);
  }

  public Map<String, String> asText() {
    return options.spelledOut(OPTIONS);
  }

  /** The N of {@code --count}, or 0 when solutions are not counted. */
  public int countLimit() {
    return options.find(COUNT).orElse(0L).intValue();
  }

  /** The number of solutions at which a search may stop. */
  public int solutionsWanted() {
    return Math.max(countLimit(), get(GOAL) == Goal.CLASSIFY || get(MINIMAL) ? 2 : 1);
  }

  public boolean usesBp() {
    return get(BP) != BpMethod.NONE;
  }

  public boolean usesWeightedBp() {
    return usesBp() && get(BP) != BpMethod.BOOLEAN;
  }

  /** Whether the method is max-product or sum-product. */
  public boolean usesProductBp() {
    return get(BP) == BpMethod.MAX_PRODUCT || get(BP) == BpMethod.SUM_PRODUCT;
  }

  public boolean usesBooleanBp() {
    return get(BP) == BpMethod.BOOLEAN || (usesWeightedBp() && get(START) == Start.BOOLEAN);
  }
}
