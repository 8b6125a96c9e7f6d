package org.puzzlemill.formats.study;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;

/** The runs that lists of values ask for: one for each combination. */
public final class Sweep {
  public static final Option<List<Option<?>>> BOTH_WAYS =
      new Option<>(
          "with-and-without",
          "FLAG,...",
          null,
          "Vary these flags of solving, such as early-stop,decimate.",
          Sweep::flags);

  /** The options of solving, of which all but the flags take lists here. */
  public static final List<Option<?>> OPTIONS =
      Stream.<Option<?>>concat(
              Settings.OPTIONS.stream()
                  .map(
                      option ->
                          option.isFlag() ? option : option.parsedBy(text -> values(option, text))),
              Stream.of(BOTH_WAYS))
          .toList();

  private Sweep() {}

  /**
   * One run's settings.
   *
   * @param varied the values that tell it from the others, by their options' names
   */
  public record Combination(Options options, Map<String, String> varied) {
    /** Such as {@code bp=survey damping=0}. */
    public String title() {
      return varied.entrySet().stream()
          .map(each -> each.getKey() + "=" + each.getValue())
          .collect(joining(" "));
    }

    private Combination with(Option<?> option, String value, boolean varies) {
      Map<String, String> more = new LinkedHashMap<>(varied);
      if (varies) {
        more.put(option.name(), value);
      }
      return new Combination(options.with(option, value), more);
    }
  }

  /** The last option varies fastest. */
  public static List<Combination> of(Options given) {
    List<Combination> all = List.of(new Combination(given, Map.of()));
    for (Option<?> option : Settings.OPTIONS) {
      boolean isBothWays = given.find(BOTH_WAYS).orElse(List.of()).contains(option);
      String list = isBothWays ? "false,true" : given.given().get(option.name());
      if (list == null) {
        continue;
      }
      List<String> values = values(option, list);
      if ((long) all.size() * values.size() > Comparison.MOST_RUNS) {
        throw new BadInputException(
            "a sweep may make " + Comparison.MOST_RUNS + " runs, and these lists ask for more");
      }
      boolean varies = values.size() > 1;
      all =
          all.stream()
              .flatMap(before -> values.stream().map(value -> before.with(option, value, varies)))
              .toList();
    }
    return all;
  }

  /** A value that stands twice, in whatever spelling, counts once. */
  private static List<String> values(Option<?> option, String list) {
    Map<Object, String> byMeaning = new LinkedHashMap<>();
    for (String value : list.split(",", -1)) {
      byMeaning.putIfAbsent(
          option.parser().apply(value.strip()), value.strip().toLowerCase(Locale.ROOT));
    }
    return List.copyOf(byMeaning.values());
  }

  private static List<Option<?>> flags(String list) {
    List<Option<?>> flags = Settings.OPTIONS.stream().filter(Option::isFlag).toList();
    List<String> names = flags.stream().map(Option::name).toList();
    List<String> asked = Stream.of(list.split(",", -1)).map(String::strip).toList();
    if (!names.containsAll(asked)) {
      throw new BadInputException("expected some of " + String.join(", ", names));
    }
    return flags.stream().filter(flag -> asked.contains(flag.name())).toList();
  }
}
